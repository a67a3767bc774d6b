from collections import Counter

import msgspec
from typer.testing import CliRunner

from siftline.cli.main import app
from siftline.contract.event import Event
from siftline.desk.remoderation import events_again
from tests.client.conftest import embedded
from tests.desk.uploads import decide, record, upload

__all__ = ["embedded"]


def test_a_period_is_moderated_again_except_what_a_person_decided(small_desk):
    record(small_desk, "before", days_ago=9)
    record(small_desk, "edited", days_ago=2)
    record(small_desk, "edited", text="Newer", file=b"picture")
    decide(small_desk, record(small_desk, "decided"))
    start_s, left_out = upload(days_ago=5)[0].submitted_at.timestamp(), Counter()
    (event,) = events_again(small_desk, start_s, float("inf"), left_out, dry_run=False)
    assert (event.text, left_out) == ("Newer", {"submitted again since": 1, "decided by a person": 1})
    assert event.media[0].uri in map(small_desk.store.uri, small_desk.store.uploads_before(float("inf")))


def test_the_command_writes_to_the_backfill_topic_unless_it_is_a_dry_run(small_desk, embedded, tmp_path):
    record(small_desk, "again", file=b"picture")
    decide(small_desk, record(small_desk, "decided"))
    topic = embedded.names.backfill()
    folders = {
        "SIFTLINE_DESK_DATABASE": str(tmp_path / "desk.sqlite"),
        "SIFTLINE_MEDIA_STORE": str(tmp_path / "store"),
    }
    for flags, done in ((["--dry-run"], "Would submit"), ([], "Submitted")):
        command = ["desk", "remoderate", "--since", "2020-01-01", *flags]
        result = CliRunner().invoke(app, command, env=embedded.flags | folders, catch_exceptions=False)
        assert result.stdout == f"{done} 1 to {topic}.\nLeft out 1: decided by a person.\n"
    with embedded.consumer(topic) as consumer:
        messages = [consumer.poll(30), *consumer.consume(10, 0.5)]
    assert [msgspec.json.decode(each.value(), type=Event).id for each in messages] == ["again"]
