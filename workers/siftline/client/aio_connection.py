"""aiokafka's clients, set up the Siftline way, with their errors put in plain words."""

import asyncio
import inspect
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Any

from aiokafka import AIOKafkaConsumer, AIOKafkaProducer, ConsumerRecord, TopicPartition
from aiokafka.errors import KafkaError

from siftline.client.errors import ClientError, no_topic, not_readable, unreachable

# How often a reader looks for partitions that were added to its topic.
REFRESH_MS = 10_000

_POLL_MS = 100
_COMMIT_S = 1.0


class Reader:
    """A consumer of one topic. With no group it reads every partition; in one it commits what is `done`."""

    def __init__(self, consumer: AIOKafkaConsumer, topic: str, timeout_s: float, *, join: bool) -> None:
        self._consumer = consumer
        self._topic = topic
        self._timeout_s = timeout_s
        self._join = join
        self._next: dict[TopicPartition, int] = {}
        self._committed_at = time.monotonic()

    @property
    def assigned(self) -> bool:
        return bool(self._consumer.assignment())

    async def start(self, *, from_start: bool) -> None:
        if self._join:
            self._consumer.subscribe([self._topic])
            return
        # Until a partition of the topic is assigned, the consumer keeps no metadata about the others.
        self._consumer.assign([TopicPartition(self._topic, 0)])
        await self._consumer.end_offsets([TopicPartition(self._topic, 0)])
        if not from_start:
            self._next = await self._consumer.end_offsets(self._partitions())
        self._take_all()

    async def poll(self) -> ConsumerRecord | None:
        if self._join and time.monotonic() - self._committed_at > _COMMIT_S:
            await self.commit()
        elif not self._join and len(self._partitions()) > len(self._consumer.assignment()):
            self._take_all()
        batches = await self._consumer.getmany(timeout_ms=_POLL_MS, max_records=1)
        return next((records[0] for records in batches.values()), None)

    def done(self, record: ConsumerRecord) -> None:
        self._next[TopicPartition(record.topic, record.partition)] = record.offset + 1

    async def commit(self) -> None:
        """A commit that fails, as in a rebalance, only means that some verdicts may come again."""
        self._committed_at = time.monotonic()
        own = {where: offset for where, offset in self._next.items() if where in self._consumer.assignment()}
        if self._join and own:
            with suppress(KafkaError, TimeoutError):
                await asyncio.wait_for(self._consumer.commit(own), self._timeout_s)
                self._next.clear()

    def _partitions(self) -> list[TopicPartition]:
        numbers = self._consumer.partitions_for_topic(self._topic) or ()
        return [TopicPartition(self._topic, number) for number in numbers]

    def _take_all(self) -> None:
        """Assigning forgets every position. A partition that has none here starts at its beginning."""
        self._consumer.assign(self._partitions())
        for where, offset in self._next.items():
            self._consumer.seek(where, offset)


class Connection:
    """The user's `config` overrides the defaults, but not what a reader needs in order to be right."""

    def __init__(self, bootstrap: str, config: Mapping[str, object], timeout_s: float) -> None:
        if unknown := config.keys() - _keywords(AIOKafkaProducer) - _keywords(AIOKafkaConsumer):
            raise ClientError(f"aiokafka has no setting {min(unknown)}. Its names are like sasl_mechanism.")
        self.timeout_s = timeout_s
        self._bootstrap = bootstrap
        self._config = config

    def producer(self, topic: str) -> AbstractAsyncContextManager[AIOKafkaProducer]:
        return self._open(AIOKafkaProducer, topic, {"enable_idempotence": True}, {})

    @asynccontextmanager
    async def reader(self, topic: str, group: str | None, *, from_start: bool) -> AsyncIterator[Reader]:
        """The reader has found where to start by the time it is given."""
        defaults = {
            "isolation_level": "read_committed",
            "fetch_max_wait_ms": _POLL_MS,
            "metadata_max_age_ms": REFRESH_MS,
        }
        reset = "latest" if group and not from_start else "earliest"
        needs = {"group_id": group or None, "enable_auto_commit": False, "auto_offset_reset": reset}
        async with self._open(AIOKafkaConsumer, topic, defaults, needs) as consumer:
            reader = Reader(consumer, topic, self.timeout_s, join=bool(group))
            try:
                await asyncio.wait_for(reader.start(from_start=from_start), self.timeout_s)
                yield reader
            except (KafkaError, TimeoutError) as error:
                raise not_readable(topic, self.cause(error)) from None
            finally:
                await reader.commit()

    def cause(self, error: Exception) -> str:
        return f"no answer in {self.timeout_s:g} s" if isinstance(error, TimeoutError) else str(error)

    @asynccontextmanager
    async def _open(
        self, kind: type, topic: str, defaults: Mapping[str, object], needs: Mapping[str, object]
    ) -> AsyncIterator[Any]:
        own = {name: value for name, value in self._config.items() if name in _keywords(kind)}
        servers = [server.strip() for server in self._bootstrap.split(",")]
        try:
            client = kind(**{"bootstrap_servers": servers, **defaults, **own, **needs})
        except ValueError as error:
            raise ClientError(f"The Kafka settings are not valid: {error}.") from None
        try:
            if topic not in await self._start(client):
                raise no_topic(topic)
            yield client
        finally:
            # A producer would otherwise wait for ever to flush to a broker that has gone.
            with suppress(TimeoutError):
                await asyncio.wait_for(client.stop(), self.timeout_s)

    async def _start(self, client: Any) -> set[str]:
        """Connect, and return the cluster's topics."""
        try:
            async with asyncio.timeout(self.timeout_s):
                await client.start()
                if isinstance(client, AIOKafkaProducer):
                    return set((await client.client.fetch_all_metadata()).topics())
                return set(await client.topics())
        except (KafkaError, TimeoutError, ValueError) as error:
            raise unreachable(self._bootstrap, self.cause(error)) from None


def _keywords(kind: type) -> set[str]:
    return set(inspect.signature(kind).parameters)
