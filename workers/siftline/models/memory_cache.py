"""A bounded memory of model outputs, so that a repeated upload skips the model."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import numpy as np
from blake3 import blake3
from numpy.typing import NDArray

from siftline.contract import metrics

Value = TypeVar("Value")


def content_key(model: str, *arrays: NDArray[Any], hasher: Callable[[bytes], Any] = blake3) -> bytes:
    """A key for a model's version and its exact input.

    The hash must be cryptographic, or an upload could be made to collide with a harmless one.
    """
    hashed = hasher(model.encode())
    for array in arrays:
        hashed.update(f"\0{array.dtype}{array.shape}".encode())
        hashed.update(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
    return bytes(hashed.digest())


class MemoryCache(Generic[Value]):
    """The values that were used last, up to a total `size` of `limit`. A limit of 0 is off. Thread-safe.

    `name` is its `cache` label in the look-up metric. By default each value has a size of 1.
    """

    def __init__(self, name: str, limit: int, size: Callable[[Value], int] = lambda _: 1) -> None:
        self._name = name
        self._limit = limit
        self._size = size
        self._entries: OrderedDict[bytes, tuple[Value, int]] = OrderedDict()
        self._total = 0
        self._lock = threading.Lock()

    def get(self, key: bytes) -> Value | None:
        if not self._limit:
            return None
        with self._lock:
            if entry := self._entries.get(key):
                self._entries.move_to_end(key)
        metrics.CACHE_LOOKUPS.labels(self._name, "hit" if entry else "miss").inc()
        return entry[0] if entry else None

    def put(self, key: bytes, value: Value) -> None:
        """Remember a value, unless it alone is over the limit."""
        size = max(1, self._size(value))
        with self._lock:
            if replaced := self._entries.pop(key, None):
                self._total -= replaced[1]
            if size <= self._limit:
                self._entries[key] = (value, size)
                self._total += size
            while self._total > self._limit:
                self._total -= self._entries.popitem(last=False)[1][1]

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self._total = 0
