"""What a writer's commit means when the broker's answers go missing."""

import time
from contextlib import closing

import pytest
from msgspec.structs import replace

from siftline.stream.kafka.cluster import DEFAULT_MAX_BYTES
from siftline.stream.kafka.records import Output
from siftline.stream.kafka.writer import Landed, Writer
from tests.stream.rig import PATIENCE_S, Rig, until

pytestmark = pytest.mark.kafka

# The client gives up on an answer after a second, and then holds the record back for longer than we need.
_IMPATIENT = {"socket.timeout.ms": "1000", "retry.backoff.ms": "8000", "retry.backoff.max.ms": "8000"}


def test_a_record_that_was_stored_unanswered_and_aborted_does_not_swallow_the_next(kafka):
    with Rig(kafka.bootstrap, partitions=1) as rig:
        topic = rig.names.verdicts

        def stored():
            return rig.cluster.ends([(topic, 0)], settled=False)[topic, 0]

        def doomed():
            yield Output(topic, b"a", b"answered", [])
            until(lambda: stored() == 1)
            with kafka.frozen():
                yield Output(topic, b"a", b"unanswered", [])
                time.sleep(3)
            until(lambda: stored() == 2)
            raise BufferError("any cause of an abort")

        impatient = replace(rig.kafka, client=_IMPATIENT)
        with closing(Writer(impatient, f"{topic}.writer", {topic: DEFAULT_MAX_BYTES})) as writer:
            assert writer.open(PATIENCE_S)
            assert writer.commit(doomed()) is Landed.NOTHING
            assert writer.commit([Output(topic, b"a", b"next", [])]) is Landed.EVERYTHING
        until(lambda: rig.cluster.ends([(topic, 0)])[topic, 0] == stored())
        assert [record.value for record in rig.read(topic)] == [b"next"]
