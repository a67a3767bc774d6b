"""Matching verdicts to the submissions that wait for them. No I/O.

An `id` may be submitted many times, so only the `source` tells whose a verdict is. A fast fleet can answer
before Kafka's acknowledgement gives the source, so a waiter listens by `id` from before it submits.
"""

import threading
from concurrent.futures import Future

from siftline.client.records import read_verdict
from siftline.contract.verdict import Source, Verdict


class Waiter:
    def __init__(self, key: bytes) -> None:
        self.key = key
        self.source: Source | None = None
        self.early: list[Verdict] = []
        self.verdict: Future[Verdict] = Future()
        # A running future cannot be cancelled, so a time-out never races with its result.
        self.verdict.set_running_or_notify_cancel()

    def consider(self, verdict: Verdict) -> None:
        if self.source is None:
            self.early.append(verdict)
        elif verdict.source == self.source and not self.verdict.done():
            self.verdict.set_result(verdict)


class Waiters:
    """Everyone who waits on one reader of the verdicts. Any thread may call it."""

    def __init__(self) -> None:
        self._by_key: dict[bytes, list[Waiter]] = {}
        self._lock = threading.Lock()
        self.error: Exception | None = None

    def add(self, key: bytes) -> Waiter:
        """Call before submitting, and `remove` afterwards. Raises what `fail` was given."""
        waiter = Waiter(key)
        with self._lock:
            if self.error:
                raise self.error
            self._by_key.setdefault(key, []).append(waiter)
        return waiter

    def acknowledged(self, waiter: Waiter, source: Source) -> None:
        with self._lock:
            waiter.source = source
            for verdict in waiter.early:
                waiter.consider(verdict)

    def remove(self, waiter: Waiter) -> None:
        with self._lock:
            self._by_key[waiter.key].remove(waiter)
            if not self._by_key[waiter.key]:
                del self._by_key[waiter.key]

    def offer(self, key: bytes | None, value: bytes | None) -> None:
        """Take in a record of the verdicts topic. It is decoded only if someone waits for its key."""
        with self._lock:
            waiters = self._by_key.get(key or b"")
            if waiters and (verdict := read_verdict(value)):
                for waiter in waiters:
                    waiter.consider(verdict)

    def fail(self, error: Exception) -> None:
        """The reader has stopped for good."""
        with self._lock:
            self.error = error
            for waiters in self._by_key.values():
                for waiter in waiters:
                    if not waiter.verdict.done():
                        waiter.verdict.set_exception(error)
