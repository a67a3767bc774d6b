"""Model outputs kept on disk with what they cost, so that measuring again runs no model."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from siftline.contract.errors import SetupError

FILE_NAME = "outputs-v1.sqlite"
_LOCK_WAIT_S = 60.0

Value = TypeVar("Value")


class Cost(NamedTuple):
    """Time on the clock, and this process's CPU time, which leaves out a GPU's or a server's work."""

    wall_s: float = 0.0
    cpu_s: float = 0.0

    def plus(self, other: "Cost", times: float = 1.0) -> "Cost":
        return Cost(self.wall_s + other.wall_s * times, self.cpu_s + other.cpu_s * times)


def _now() -> Cost:
    return Cost(time.perf_counter(), time.process_time())


class Meter:
    """Shares time equally among the calls in flight, so that waiting for a batch is not counted twice."""

    def __init__(self, clock: Callable[[], Cost] = _now) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._calls = 0
        self._read_at = clock()
        self._each = Cost()

    def time(self, work: Callable[[], Value]) -> tuple[Value, Cost]:
        start = self._tick(+1)
        try:
            value = work()
        finally:
            end = self._tick(-1)
        return value, end.plus(start, -1)

    def _tick(self, change: int) -> Cost:
        with self._lock:
            now = self._clock()
            if self._calls:
                self._each = self._each.plus(now.plus(self._read_at, -1), 1 / self._calls)
            self._calls += change
            self._read_at = now
            return self._each


class Outputs:
    """Any thread may use it, and several processes may share the file. Raises `SetupError`.

    Each output is saved at once, so a run that is interrupted loses nothing. With no `path`, none outlives
    the process. `spent` adds up what the outputs that were asked for cost when they were first computed.
    """

    def __init__(self, path: Path | None) -> None:
        self.spent = Cost()
        self._path = path
        self._meter = Meter()
        self._lock = threading.Lock()
        with self._guarded():
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                # It holds the text that OCR read in users' pictures.
                path.touch(0o600)
            self._db = sqlite3.connect(
                path or ":memory:", _LOCK_WAIT_S, isolation_level=None, check_same_thread=False
            )
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                "CREATE TABLE IF NOT EXISTS outputs"
                " (model TEXT, key BLOB, value BLOB, wall_s REAL, cpu_s REAL, PRIMARY KEY (model, key))"
            )

    def get(
        self,
        model: str,
        keys: Sequence[bytes],
        kind: type[Value],
        compute: Callable[[list[int]], Sequence[Value]],
        *,
        ready: Callable[[], object] = lambda: None,
        one_call: bool = False,
        keep: Callable[[Value], bool] = lambda _: True,
    ) -> list[Value]:
        """A value for each key. `compute` is given the positions of those that are not on disk.

        `ready` is called first, to load the model outside the time that is counted. With `one_call` the
        values cost as much together as alone, as questions about one picture nearly do.
        """
        with self._guarded():
            query = "SELECT value, wall_s, cpu_s FROM outputs WHERE model = ? AND key = ?"
            rows = [self._db.execute(query, (model, key)).fetchone() for key in keys]
        if missing := [index for index, row in enumerate(rows) if row is None]:
            ready()
            values, cost = self._meter.time(lambda: compute(missing))
            each = cost if one_call else Cost().plus(cost, 1 / len(missing))
            with self._guarded():
                for index, value in zip(missing, values, strict=True):
                    rows[index] = (msgspec.msgpack.encode(value), *each)
                    if keep(value):
                        insert = "INSERT OR REPLACE INTO outputs VALUES (?, ?, ?, ?, ?)"
                        self._db.execute(insert, (model, keys[index], *rows[index]))
        costs = sorted(Cost(*row[1:]) for row in rows)
        with self._lock:
            for cost in costs[-1:] if one_call else costs:
                self.spent = self.spent.plus(cost)
        return [msgspec.msgpack.decode(row[0], type=kind) for row in rows]

    def close(self) -> None:
        with self._guarded():
            self._db.close()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError) as error:
                raise SetupError(
                    f"Cannot use the cache {self._path}: {error}. Delete it, or pass --no-cache."
                ) from None
