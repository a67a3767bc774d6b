import json

import pytest
from typer.testing import CliRunner

from siftline.cli.main import app
from siftline.contract.errors import SetupError
from siftline.contract.event import Media, Question
from tests.client.answering import Answering
from tests.client.conftest import embedded

__all__ = ["embedded"]


def lines(cluster, *arguments):
    result = CliRunner().invoke(
        app, [*map(str, arguments), "--json"], env=cluster.flags, catch_exceptions=False
    )
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_small_files_go_inline_and_the_rest_by_reference(embedded, tmp_path):
    small, large = tmp_path / "small.jpg", tmp_path / "large.jpg"
    small.write_bytes(b"picture")
    large.write_bytes(bytes(300_000))
    signed = "https://user:password@cdn.example.com/1.jpg?signature=secret"
    flags = ["--service", "teen", "--text", "0.9", "--uploader", "u-7", "--question", "logo=Any logo?"]
    with Answering(embedded) as fleet:
        verdicts = lines(embedded, "submit", tmp_path, signed, "--wait", *flags)
    assert [each["id"] for each in verdicts] == [str(large), str(small), "https://cdn.example.com/1.jpg"]
    assert {(each["action"], each["uploader"]) for each in verdicts} == {("block", "u-7")}
    assert {event.media[0] for event in fleet.events} == {
        Media(data=b"picture"),
        Media(large.as_uri()),
        Media(signed),
    }
    assert fleet.events[0].questions == (Question("logo", "Any logo?"),)


def test_verdicts_shows_what_was_submitted_before_it_started(embedded):
    (submitted,) = lines(embedded, "submit", "s3://uploads/1.jpg")
    with Answering(embedded):
        (verdict,) = lines(embedded, "verdicts", "--limit", 1)
    assert {"id": verdict["id"], "source": verdict["source"]} == submitted
    assert lines(embedded, "verdicts", "--new", "--timeout", 0.3) == []


def test_nothing_is_submitted_when_one_path_is_wrong(embedded, tmp_path):
    with pytest.raises(SetupError, match="does not exist"):
        lines(embedded, "submit", "s3://uploads/1.jpg", tmp_path / "absent.jpg")
    with embedded.consumer(embedded.names.submitted) as consumer:
        assert consumer.poll(0.7) is None
