"""The blocking client."""

import threading
import time
from collections import deque
from collections.abc import Generator, Iterable, Mapping
from contextlib import closing, suppress
from typing import NamedTuple, Self
from weakref import WeakSet

from confluent_kafka import KafkaError, KafkaException, Message, Producer

from siftline.client.connection import Connection, Reader
from siftline.client.errors import ClientError, VerdictTimeout, not_submitted
from siftline.client.records import Record, read_verdict, record_of
from siftline.client.waiting import Waiter, Waiters
from siftline.contract.event import Event
from siftline.contract.names import Names
from siftline.contract.verdict import Source, Verdict

# Short, so that Ctrl-C, a close and an acknowledgement that another thread took in are all seen soon.
_POLL_S = 0.05
_UNACKNOWLEDGED = 1000


class _Sent(NamedTuple):
    """`report` gains its one entry on delivery, from a callback that runs no Python: see `connection`."""

    record: Record
    report: dict[KafkaError | None, Message]


class _Pending(NamedTuple):
    sent: _Sent
    waiters: Waiters
    waiter: Waiter


class Client:
    """Submits events and reads verdicts. Make one and share it between threads; it connects on first use.

    `config` holds librdkafka settings, such as `security.protocol`. `timeout_s` bounds each wait for Kafka.
    Every call blocks, and raises `ClientError` when Kafka cannot be reached or refuses it.
    """

    def __init__(
        self,
        bootstrap: str = "127.0.0.1:9092",
        prefix: str = "",
        config: Mapping[str, object] | None = None,
        *,
        timeout_s: float = 10.0,
    ) -> None:
        self._names = Names(prefix)
        self._connection = Connection(bootstrap, config or {}, timeout_s)
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._producer: Producer | None = None
        self._topics: set[str] = set()
        self._listener: tuple[Waiters, threading.Thread] | None = None
        self._streams: WeakSet[Generator[Verdict, None, None]] = WeakSet()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def submit(
        self, event: Event, *, headers: Mapping[str, str] | None = None, backfill: bool = False
    ) -> Source:
        """Return once Kafka holds the event. Its verdict will carry the same `source`.

        `backfill` is for an event in no hurry. Raises `ValueError` for one that is not valid, or too large.
        """
        return self._wait(self._send(record_of(event, headers, backfill=backfill)))

    def submit_all(self, events: Iterable[Event], *, backfill: bool = False) -> list[Source]:
        """Submit many events in batches, and return once Kafka holds them all."""
        sources: list[Source] = []
        pending: deque[_Sent] = deque()
        for event in events:
            pending.append(self._send(record_of(event, None, backfill=backfill)))
            if len(pending) >= _UNACKNOWLEDGED:
                sources.append(self._wait(pending.popleft()))
        return sources + [self._wait(sent) for sent in pending]

    def moderate(
        self, event: Event, *, timeout_s: float = 60.0, headers: Mapping[str, str] | None = None
    ) -> Verdict:
        """Submit an event and return the verdict on this very submission. Raises `VerdictTimeout`."""
        return self._finish(self._start(record_of(event, headers)), timeout_s)

    def moderate_all(
        self, events: Iterable[Event], *, timeout_s: float = 60.0, in_flight: int = 64, backfill: bool = False
    ) -> Generator[Verdict, None, None]:
        """Yield the events' verdicts in order, with at most `in_flight` waiting. `timeout_s` is for each."""
        pending: deque[_Pending] = deque()
        try:
            for event in events:
                pending.append(self._start(record_of(event, None, backfill=backfill)))
                if len(pending) >= in_flight:
                    yield self._finish(pending.popleft(), timeout_s)
            while pending:
                yield self._finish(pending.popleft(), timeout_s)
        finally:
            for left in pending:
                left.waiters.remove(left.waiter)

    def verdicts(
        self,
        group: str | None = None,
        *,
        from_start: bool = True,
        limit: int | None = None,
        idle_s: float | None = None,
    ) -> Generator[Verdict, None, None]:
        """Yield verdicts until there have been `limit`, none has come for `idle_s`, or the client is closed.

        Members of a `group` share the verdicts, and carry on where it stopped. A verdict counts as handled
        when the next is asked for, so one whose handling fails comes again.
        """
        stream = self._stream(group, from_start, limit, idle_s)
        self._streams.add(stream)
        return stream

    def close(self) -> None:
        """Send what is still queued, and end every wait and stream. Any thread may call it."""
        with self._lock:
            self._closed.set()
            producer, self._producer = self._producer, None
        for stream in list(self._streams):
            # One that is running on another thread refuses, but sees the flag and closes its own reader.
            with suppress(ValueError):
                stream.close()
        if self._listener:
            self._listener[1].join()
        if producer is not None:
            producer.flush(self._connection.timeout_s)

    def _send(self, record: Record) -> _Sent:
        sent, topic = _Sent(record, {}), record.topic(self._names)
        try:
            self._connected(topic).produce(
                topic,
                record.value,
                record.key,
                headers=[*record.headers],
                on_delivery=sent.report.__setitem__,
            )
        except KafkaException as error:
            if error.args[0].code() == KafkaError.MSG_SIZE_TOO_LARGE:
                raise record.too_large() from None
            raise not_submitted(record.key.decode(), error.args[0].str()) from None
        except BufferError:
            raise not_submitted(record.key.decode(), "too many events are waiting to be sent") from None
        return sent

    def _wait(self, sent: _Sent) -> Source:
        while not sent.report:
            self._connected().poll(_POLL_S)
        ((error, message),) = sent.report.items()
        partition, offset = message.partition(), message.offset()
        if error is not None and error.code() == KafkaError.MSG_SIZE_TOO_LARGE:
            raise sent.record.too_large()
        if error is not None or partition is None or offset is None:
            cause = error.str() if error is not None else "it gave no offset, which needs acks"
            raise not_submitted(sent.record.key.decode(), cause)
        return Source(sent.record.topic(self._names), partition, offset)

    def _start(self, record: Record) -> _Pending:
        waiters = self._listening()
        waiter = waiters.add(record.key)
        try:
            return _Pending(self._send(record), waiters, waiter)
        except BaseException:
            waiters.remove(waiter)
            raise

    def _finish(self, pending: _Pending, timeout_s: float) -> Verdict:
        try:
            source = self._wait(pending.sent)
            pending.waiters.acknowledged(pending.waiter, source)
            return pending.waiter.verdict.result(timeout_s)
        except TimeoutError:
            raise VerdictTimeout(pending.sent.record.key.decode(), source, timeout_s) from None
        finally:
            pending.waiters.remove(pending.waiter)

    def _connected(self, topic: str | None = None) -> Producer:
        with self._lock:
            self._check_open()
            if self._producer is None:
                self._producer = self._connection.producer()
            if topic and topic not in self._topics:
                self._connection.partitions(self._producer, topic)
                self._topics.add(topic)
            return self._producer

    def _listening(self) -> Waiters:
        """One reader serves every wait. It starts at the topic's end, before the first submission."""
        with self._lock:
            self._check_open()
            if self._listener is None or self._listener[0].error:
                waiters, reader = Waiters(), self._reader(None, from_start=False)
                thread = threading.Thread(target=self._listen, args=(reader, waiters), daemon=True)
                thread.start()
                self._listener = waiters, thread
            return self._listener[0]

    def _listen(self, reader: Reader, waiters: Waiters) -> None:
        with closing(reader):
            try:
                while True:
                    self._check_open()
                    if (message := reader.poll(_POLL_S)) is not None:
                        waiters.offer(message.key(), message.value())
            except Exception as error:
                waiters.fail(error)

    def _stream(
        self, group: str | None, from_start: bool, limit: int | None, idle_s: float | None
    ) -> Generator[Verdict, None, None]:
        self._check_open()
        with closing(self._reader(group, from_start=from_start)) as reader:
            count, active_at = 0, time.monotonic()
            while count != limit and not self._closed.is_set():
                if (message := reader.poll(_POLL_S)) is not None:
                    if verdict := read_verdict(message.value()):
                        count += 1
                        yield verdict
                    reader.done(message)
                if message is not None or not reader.assigned:
                    active_at = time.monotonic()
                elif idle_s is not None and time.monotonic() - active_at > idle_s:
                    return

    def _reader(self, group: str | None, *, from_start: bool) -> Reader:
        # librdkafka wants a group's name even from a consumer that joins none.
        name = group or self._names.group("client")
        return Reader(self._connection, self._names.verdicts, name, join=bool(group), from_start=from_start)

    def _check_open(self) -> None:
        if self._closed.is_set():
            raise ClientError("The client is closed.")
