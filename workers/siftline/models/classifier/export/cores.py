"""Spreads an export's work over the cores, a whole sequence to each.

BLAS is held to one thread in an export. Its threads would spin while they wait for one another, which
more than doubles the CPU time beside a busy worker or a second export.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from siftline.models.threads import cpu_count

# OpenBLAS has buffers for only so many callers at once.
_MOST_THREADS = 32

_In = TypeVar("_In")
_Out = TypeVar("_Out")


def spread(work: Callable[[_In], _Out], items: Iterable[_In]) -> list[_Out]:
    with ThreadPoolExecutor(min(cpu_count(), _MOST_THREADS)) as pool:
        return list(pool.map(work, items))
