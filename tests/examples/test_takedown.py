import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from examples import takedown
from siftline.contract.verdict import Action
from tests.client.answering import verdict

AT = datetime(2026, 1, 1, tzinfo=UTC)
HISTORY = [
    verdict("replayed", Action.REVIEW, offset=1, submitted_at=AT),
    verdict("replayed", Action.ALLOW, offset=1, submitted_at=AT, revision=1),
    verdict("edited", Action.ALLOW, offset=2, submitted_at=AT, revision=3),
    verdict("edited", Action.BLOCK, offset=3, submitted_at=AT),
]


def hidden(database):
    return dict(database.execute("SELECT id, hidden FROM posts"))


@given(st.permutations(HISTORY * 2))
def test_the_latest_verdict_holds_in_any_order_and_however_often_it_comes(verdicts):
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(takedown.TABLE)
        for each in verdicts:
            takedown.apply(database, each)
        assert hidden(database) == {"replayed": False, "edited": True}
        assert not any(takedown.apply(database, each) for each in verdicts)


@pytest.mark.kafka
def test_reading_the_topic_a_second_time_changes_nothing(real, tmp_path, monkeypatch, capsys):
    real.publish(*HISTORY)
    flags = ["--bootstrap", real.bootstrap, "--prefix", real.prefix, "--database", str(tmp_path / "db")]
    for group, lines in (("first", 4), ("second", 0)):
        monkeypatch.setattr(sys, "argv", ["takedown", *flags, "--limit", "4", "--group", real.prefix + group])
        takedown.main()
        assert len(capsys.readouterr().out.splitlines()) == lines
    with closing(sqlite3.connect(tmp_path / "db")) as database:
        assert hidden(database) == {"replayed": False, "edited": True}
