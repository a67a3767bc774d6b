"""A check that a worker reads the partitions that its group has given it.

Under the consumer protocol a new assignment is sent once, in the answer to a heartbeat. If that request times
out, librdkafka does not ask again, and the partitions go unread while the group looks healthy.
"""

from concurrent.futures import Future
from typing import Any

from siftline.stream.cluster import Cluster, Place
from siftline.stream.writer import SessionLost

INTERVAL_S = 10.0


class RollCall:
    def __init__(self, cluster: Cluster, group: str) -> None:
        self._cluster = cluster
        self._group = group
        self._answer: Future[Any] | None = None
        self._ask_at = 0.0
        self._disputed: set[Place] = set()

    def check(self, member: str, ours: set[Place], now: float) -> None:
        """Raises `SessionLost` if two answers running differ from `ours` on a partition. Never blocks."""
        if self._answer is None and now >= self._ask_at:
            self._answer = self._cluster.admin.describe_consumer_groups([self._group])[self._group]
        if self._answer is None or not self._answer.done():
            return
        answer, self._answer, self._ask_at = self._answer, None, now + INTERVAL_S
        before, self._disputed = self._disputed, set()
        for each in () if answer.exception() else answer.result().members:
            if each.member_id == member:
                self._disputed = ours ^ {(at.topic, at.partition) for at in each.assignment.topic_partitions}
        if lasting := before & self._disputed:
            raise SessionLost(f"the group and this worker disagree on {len(lasting)} of its partitions")
