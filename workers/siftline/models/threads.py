"""How many cores this process may use, which in a container is fewer than the machine has."""

import math
import os
from collections.abc import Iterator
from pathlib import Path


def cpu_count(root: Path = Path("/")) -> int:
    """The cores that affinity and cgroup quotas allow, at least 1. `root` is where /proc and /sys are.

    A quota of 2.5 cores gives 3: a pool of 2 could never use the half that is paid for.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    quotas = [math.ceil(quota) for folder in _cgroups(root) if (quota := _quota(folder))]
    return max(1, min([cores, *quotas]))


def _cgroups(root: Path) -> Iterator[Path]:
    """This process's CPU cgroups and all above them, since a limit on any of them applies."""
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        group = Path(path.lstrip("/"))
        for mount in {controllers, "cpu"} if controllers else {""}:
            for level in (group, *group.parents):
                yield root / "sys/fs/cgroup" / mount / level


def _quota(folder: Path) -> float | None:
    version_2 = _read(folder / "cpu.max").split()
    version_1 = [_read(folder / "cpu.cfs_quota_us"), _read(folder / "cpu.cfs_period_us")]
    try:
        quota, period = map(int, version_2 or version_1)
    except ValueError:  # "max", or no such file
        return None
    return quota / period if quota > 0 and period > 0 else None


def _read(path: Path) -> str:
    try:
        return path.read_text()
    except OSError:
        return ""
