"""The one place where results and offsets are committed."""

import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import Any, cast

import structlog
from confluent_kafka import Consumer, KafkaError, KafkaException, Message, TopicPartition

from siftline.contract.errors import SetupError
from siftline.stream.kafka.clients import (
    TRANSACTION_TIMEOUT_S,
    error_of,
    explain,
    make_producer,
    refuse_if_denied,
)
from siftline.stream.kafka.cluster import DEFAULT_MAX_BYTES
from siftline.stream.kafka.records import Output
from siftline.stream.settings import KafkaSettings

log = structlog.get_logger()

# Room for the barest item or verdict, with the longest id.
_LEAST_MAX_BYTES = 32 * 1024
_LIBRDKAFKA_MAX_BYTES = 1_000_000_000
_FLUSH_S = 0.1
# A call that has not come back by now has overrun its own time-out, and never will.
_HUNG_S = TRANSACTION_TIMEOUT_S + 2
_TOO_LARGE = (KafkaError.MSG_SIZE_TOO_LARGE, KafkaError.RECORD_LIST_TOO_LARGE)
_NO_TRANSACTIONS = (KafkaError._UNSUPPORTED_FEATURE, KafkaError.UNSUPPORTED_VERSION)


class SessionLost(Exception):
    """What Kafka holds is no longer known. The way on is new clients, starting from the committed offsets."""


class Landed(Enum):
    NOTHING = auto()
    OUTPUTS = auto()
    """Only without transactions: the records were written, and the offsets were not."""
    EVERYTHING = auto()


class Writer:
    """A producer. Each of its waits for Kafka ends soon after the transaction time-out."""

    def __init__(self, kafka: KafkaSettings, transactional_id: str, max_bytes: dict[str, int]) -> None:
        """`max_bytes` is each topic's largest record. It is lowered here when a topic proves it wrong."""
        self._transactional = kafka.delivery == "exactly_once"
        self._max_bytes = max_bytes
        self._refused: dict[str, KafkaError] = {}
        sizes = list(max_bytes.values())
        config = {
            "on_delivery": self._note_refusal,
            "message.max.bytes": min(max(sizes), _LIBRDKAFKA_MAX_BYTES),
            # A topic's limit holds for a whole batch too.
            "batch.size": min(*sizes, DEFAULT_MAX_BYTES) // 2,
        }
        self._make_producer = partial(make_producer, kafka, transactional_id, config)
        self._producer = self._make_producer()
        self._has_aborted = False

    def open(self, timeout_s: float) -> bool:
        """Fence this id's earlier producer, and settle its transaction. False means not yet: call again."""
        try:
            if self._transactional:
                self._producer.init_transactions(timeout_s)
        except KafkaException as exception:
            error = error_of(exception)
            if error.retriable():
                return False
            refuse_if_denied(error)
            unsupported = error.code() in _NO_TRANSACTIONS
            hint = " If it has none, set kafka.delivery to at_least_once." if unsupported else ""
            raise SetupError(f"Kafka cannot start transactions: {explain(error)}.{hint}") from None
        return True

    def commit(
        self,
        outputs: Iterable[Output],
        consumer: Consumer | None = None,
        offsets: list[TopicPartition] | None = None,
        membership: object = None,
    ) -> Landed:
        """Write records, and the offsets of what they came from. Raises `SessionLost` and `SetupError`."""
        if self._has_aborted:
            self._renew()
        self._refused.clear()
        try:
            # 1. Write. The broker refuses the offsets unless `membership` is still a member's.
            if self._transactional:
                self._producer.begin_transaction()
            for topic, key, value, headers in outputs:
                self._producer.produce(topic, value, key, headers=cast(Any, headers or None))
            if self._transactional and offsets:
                _bounded(self._producer.send_offsets_to_transaction, offsets, membership)
            self._flush()
        except (KafkaException, BufferError) as error:
            # 2. Nothing has been committed, so the same results can be offered again.
            self._abort(error)
            return Landed.NOTHING
        # 3. Commit. A failure from here on leaves it unknown whether the transaction counts.
        try:
            if self._transactional:
                _bounded(self._producer.commit_transaction)
            elif consumer and offsets:
                commits = consumer.commit(offsets=offsets, asynchronous=False)
                if error_in_part := next((commit.error for commit in commits if commit.error), None):
                    raise KafkaException(error_in_part)
        except KafkaException as error:
            refuse_if_denied(error_of(error))
            if self._transactional:
                raise SessionLost(explain(error)) from None
            log.warning("offsets not committed", cause=explain(error))
            return Landed.OUTPUTS
        return Landed.EVERYTHING

    def serve(self) -> None:
        """Pass on the client's log lines."""
        try:
            self._producer.poll(0)
        except KafkaException as error:
            raise SessionLost(explain(error)) from None

    def close(self) -> None:
        """Drop the producer. Its own `close` would wait for Kafka, which may be down."""
        with suppress(KafkaException):
            self._producer.purge()
            self._producer.poll(0)
        del self._producer

    def _renew(self) -> None:
        """A producer that has aborted can lose records in its next transaction, and report success.

        librdkafka gives the sequence numbers of the records that an abort dropped to the next ones. If the
        broker had stored those and its answer was lost, it takes the new ones for repeats. A new producer has
        a new epoch, in which no number has been used.
        """
        fresh = self._make_producer()
        self.close()
        self._producer = fresh
        if not self.open(TRANSACTION_TIMEOUT_S):
            raise SessionLost("Kafka's transaction coordinator does not answer")
        self._has_aborted = False

    def _flush(self) -> None:
        """Stop at the first refusal: the records behind it may never be acknowledged."""
        give_up_at = time.monotonic() + TRANSACTION_TIMEOUT_S
        while self._producer.flush(_FLUSH_S) and not self._refused:
            if time.monotonic() > give_up_at:
                raise SessionLost("Kafka did not acknowledge the records in time")
        if self._refused:
            raise KafkaException(next(iter(self._refused.values())))

    def _note_refusal(self, error: KafkaError | None, message: Message) -> None:
        if error and error.code() not in (KafkaError._PURGE_QUEUE, KafkaError._PURGE_INFLIGHT):
            self._refused.setdefault(cast(str, message.topic()), error)

    def _abort(self, cause: KafkaException | BufferError) -> None:
        self.serve()
        if isinstance(cause, KafkaException):
            refuse_if_denied(error_of(cause))
        if too_small := [topic for topic, error in self._refused.items() if error.code() in _TOO_LARGE]:
            self._lower_limits(too_small)
            raise SessionLost(f"{too_small[0]} refused a record as too large")
        try:
            if self._transactional:
                self._has_aborted = True
                _bounded(self._producer.abort_transaction)
            else:
                self._producer.flush(TRANSACTION_TIMEOUT_S)
        except KafkaException as error:
            raise SessionLost(f"{explain(cause)}; then {explain(error)}") from None
        log.warning("commit failed", cause=explain(cause))

    def _lower_limits(self, topics: list[str]) -> None:
        for topic in topics:
            if self._max_bytes[topic] <= _LEAST_MAX_BYTES:
                raise SetupError(
                    f"{topic} refuses records of {_LEAST_MAX_BYTES} bytes. Raise its max.message.bytes."
                )
            self._max_bytes[topic] = max(
                min(self._max_bytes[topic], DEFAULT_MAX_BYTES * 2) // 2, _LEAST_MAX_BYTES
            )


def _bounded(call: Callable[..., None], *arguments: object) -> None:
    """Make a transaction's call, which librdkafka may never end if the broker dies meanwhile.

    A producer that hangs stays behind with its thread. The next one with its id fences it.
    """
    outcome: Future[None] = Future()

    def run() -> None:
        try:
            call(*arguments, TRANSACTION_TIMEOUT_S)
            outcome.set_result(None)
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="transaction", daemon=True).start()
    try:
        outcome.result(_HUNG_S)
    except TimeoutError:
        raise SessionLost("the Kafka client hung inside a transaction") from None
