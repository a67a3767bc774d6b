"""Finding near hashes among millions without comparing them all. No I/O."""

import numpy as np
from numpy.typing import NDArray

_WORDS = 16
_WORD_BITS = 16
# Two hashes that differ in no more bits than this differ in at most one bit of some word.
MAX_DISTANCE = 2 * _WORDS - 1
_FLIPS = np.array([0, *(1 << bit for bit in range(_WORD_BITS))], np.int64)
_TABLES = np.arange(_WORDS, dtype=np.int64)[:, None] << _WORD_BITS


class HashIndex:
    """Multi-index hashing: a table for each 16-bit word of the hash. It misses nothing. Thread-safe.

    The tables lie end to end in `_rows`, and `_starts` says where each of their buckets begins.
    """

    def __init__(self, hashes: NDArray[np.uint8]) -> None:
        self.hashes = np.ascontiguousarray(hashes)
        self._rows = np.empty(_WORDS * len(hashes), np.uint32)
        self._starts = np.zeros((_WORDS << _WORD_BITS) + 1, np.uint32)
        tables, sizes = self._rows.reshape(_WORDS, -1), self._starts[1:].reshape(_WORDS, -1)
        for place, column in enumerate(self.hashes.view(np.uint16).T):
            words = np.ascontiguousarray(column)
            tables[place] = np.argsort(words, kind="stable")
            sizes[place] = np.bincount(words, minlength=1 << _WORD_BITS)
        np.cumsum(self._starts, out=self._starts)

    def near(self, queries: NDArray[np.uint8]) -> dict[int, int]:
        """The rows within `MAX_DISTANCE` of any query, each with its least distance."""
        found: dict[int, int] = {}
        for query in np.ascontiguousarray(queries):
            rows = self._candidates(query)
            differing = self.hashes.view(np.uint64).take(rows, axis=0) ^ query.view(np.uint64)
            distances = np.einsum("ij->i", np.bitwise_count(differing), dtype=np.uint16)
            close = distances <= MAX_DISTANCE
            for row, distance in zip(rows[close].tolist(), distances[close].tolist(), strict=True):
                found[row] = min(distance, found.get(row, distance))
        return found

    def _candidates(self, query: NDArray[np.uint8]) -> NDArray[np.uint32]:
        buckets = (_TABLES + (query.view(np.uint16)[:, None] ^ _FLIPS)).ravel()
        starts = self._starts[buckets].astype(np.int64)
        sizes = self._starts[buckets + 1] - starts
        ends = np.cumsum(sizes)
        places: NDArray[np.int64] = np.arange(ends[-1]) + np.repeat(starts - (ends - sizes), sizes)
        return self._rows.take(places)
