"""confluent-kafka's clients, set up the Siftline way, with their errors put in plain words.

Their callbacks are methods of built-in containers, which run no Python code. A Ctrl-C that came during a wait
would be raised in such code, and on Python 3.11 confluent-kafka turns it into a `SystemError`.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from typing import Any, TypeVar

from confluent_kafka import (
    OFFSET_BEGINNING,
    Consumer,
    KafkaError,
    KafkaException,
    Message,
    Producer,
    TopicPartition,
)

from siftline.client.errors import ClientError, no_topic, not_readable, unreachable
from siftline.stream.kafka.leaving import leave_and_close

T = TypeVar("T")

# How often a reader with no group looks for partitions that were added to its topic.
REFRESH_S = 10.0

_ERRORS_KEPT = 16
_REFUSALS = (
    KafkaError.TOPIC_AUTHORIZATION_FAILED,
    KafkaError.GROUP_AUTHORIZATION_FAILED,
    KafkaError.INCONSISTENT_GROUP_PROTOCOL,
)


class Connection:
    """The user's `config` overrides the defaults, but not what a reader needs in order to be right."""

    def __init__(self, bootstrap: str, config: Mapping[str, object], timeout_s: float) -> None:
        self.timeout_s = timeout_s
        self._bootstrap = bootstrap
        self._config = config
        self._errors: deque[KafkaError] = deque(maxlen=_ERRORS_KEPT)

    def producer(self) -> Producer:
        defaults = {
            "enable.idempotence": True,
            # A request sent behind a refused one is out of order. librdkafka then takes a new epoch, in which
            # the broker stores again what it had stored without acknowledging.
            "max.in.flight.requests.per.connection": 1,
            "partitioner": "murmur2_random",
            "delivery.timeout.ms": max(1000, round(self.timeout_s * 1000)),
        }
        return self._make(Producer, {**defaults, **self._config})

    def consumer(self, needs: Mapping[str, object]) -> Consumer:
        defaults = {"isolation.level": "read_committed", "fetch.wait.max.ms": 100}
        return self._make(Consumer, {**defaults, **self._config, **needs})

    def partitions(self, client: Producer | Consumer, topic: str) -> list[int]:
        """Blocks. Raises `ClientError`."""
        try:
            found = client.list_topics(topic, self.timeout_s).topics[topic]
        except KafkaException:
            client.poll(0)
            raise unreachable(self._bootstrap, self._last_trouble()) from None
        if found.error and found.error.code() == KafkaError.UNKNOWN_TOPIC_OR_PART:
            raise no_topic(topic)
        if found.error:
            raise ClientError(f"Kafka refused the topic {topic}: {found.error.str()}.")
        return sorted(found.partitions)

    def _make(self, kind: Callable[[dict[str, Any]], T], config: Mapping[str, object]) -> T:
        basics = {"bootstrap.servers": self._bootstrap, "log_level": 0, "error_cb": self._errors.append}
        try:
            return kind({**basics, **config})
        except KafkaException as error:
            raise ClientError(f"The Kafka settings are not valid: {error.args[0].str()}.") from None

    def _last_trouble(self) -> str:
        for error in reversed(self._errors.copy()):
            if error.code() != KafkaError._ALL_BROKERS_DOWN:
                return error.str().split(": ", 1)[-1].partition(" (after ")[0]
        return f"no answer in {self.timeout_s:g} s"


class Reader:
    """A consumer of one topic, for one thread. It has found where to start by the time it is built.

    With no group it reads every partition and commits nothing. In a group it commits what is marked `done`.
    """

    def __init__(
        self, connection: Connection, topic: str, group: str, *, join: bool, from_start: bool
    ) -> None:
        self._connection = connection
        self._topic = topic
        self._join = join
        self._known: set[int] = set()
        self._ended: set[int | None] = set()
        self._refreshed_at = time.monotonic()
        self._assignments: dict[Consumer, list[TopicPartition]] = {}
        self._consumer = connection.consumer(
            {
                "group.id": group,
                "enable.auto.commit": join,
                "enable.auto.offset.store": False,
                "enable.partition.eof": True,
                "auto.offset.reset": "latest" if join and not from_start else "earliest",
            }
        )
        try:
            partitions = connection.partitions(self._consumer, topic)
            if join:
                self._consumer.subscribe([topic], on_assign=self._assignments.__setitem__)
            else:
                self._take(
                    {number: OFFSET_BEGINNING if from_start else self._end(number) for number in partitions}
                )
        except BaseException:
            self.close()
            raise

    @property
    def assigned(self) -> bool:
        """Whether it has been given its partitions, which in a group may be none."""
        return not self._join or bool(self._assignments)

    @property
    def caught_up(self) -> bool:
        """Whether a reader with no group has been at the end of every partition."""
        return self._known <= self._ended

    def poll(self, timeout_s: float) -> Message | None:
        """Waits out trouble that can pass, and raises `ClientError` for the rest."""
        if not self._join and time.monotonic() - self._refreshed_at > REFRESH_S:
            self._take_new_partitions()
        message = self._consumer.poll(timeout_s)
        error = message.error() if message is not None else None
        if message is not None and error is not None and error.code() == KafkaError._PARTITION_EOF:
            self._ended.add(message.partition())
        if error is not None and (error.fatal() or error.code() in _REFUSALS):
            raise not_readable(self._topic, error.str())
        return message if error is None else None

    def done(self, message: Message) -> None:
        if self._join:
            self._consumer.store_offsets(message)

    def close(self) -> None:
        if self._join:
            leave_and_close(self._consumer)
        else:
            self._consumer.close()

    def _end(self, partition: int) -> int:
        where = TopicPartition(self._topic, partition)
        try:
            return self._consumer.get_watermark_offsets(where, self._connection.timeout_s)[1]
        except KafkaException as error:
            raise not_readable(self._topic, error.args[0].str()) from None

    def _take(self, offsets: Mapping[int, int]) -> None:
        self._known.update(offsets)
        self._consumer.incremental_assign([TopicPartition(self._topic, *pair) for pair in offsets.items()])

    def _take_new_partitions(self) -> None:
        try:
            partitions = set(self._consumer.list_topics(self._topic, 1).topics[self._topic].partitions)
        except KafkaException:
            partitions = set()
        self._refreshed_at = time.monotonic()
        if added := partitions - self._known:
            self._take(dict.fromkeys(added, OFFSET_BEGINNING))


def read_to_end(connection: Connection, topic: str, group: str) -> Iterator[Message]:
    """Yield what a topic holds, and stop even though more is being written. Raises `ClientError`."""
    with closing(Reader(connection, topic, group, join=False, from_start=True)) as reader:
        heard_at = time.monotonic()
        while not reader.caught_up:
            if (message := reader.poll(0.1)) is not None:
                yield message
                heard_at = time.monotonic()
            elif time.monotonic() - heard_at > connection.timeout_s:
                raise not_readable(topic, f"no answer in {connection.timeout_s:g} s")
