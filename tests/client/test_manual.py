"""docs/integrating.md against the product."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest

from siftline.contract.codec import EventLimits, admit
from tests.client.answering import Answering

PAGE = (Path(__file__).parents[2] / "docs" / "integrating.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL), ids=["sync", "aio"])
def test_a_python_example_prints_its_verdict(code, embedded, capsys):
    with Answering(embedded):
        exec(code.replace("127.0.0.1:9092", embedded.bootstrap), {})
    assert "allow" in capsys.readouterr().out


def test_the_example_event_is_admitted():
    (text,) = re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)
    item = admit(text.encode(), None, None, datetime.now(UTC), EventLimits())
    assert (item.error, item.event.questions[0].id) == (None, "logo")
