"""The folder of prepared models. Entries appear whole or not at all, and only one process builds each."""

import fcntl
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from siftline.contract.errors import SetupError


def cache_dir(configured: str = "") -> Path:
    """The configured folder, or `siftline` in the user's XDG cache. It is made when first written to."""
    if configured:
        return Path(configured).expanduser()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "siftline"


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the lock for one cache entry. Blocks until it is free; a holder that dies lets go."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = path.with_name(f".{path.name}.lock").open("a")
    except OSError as error:
        raise SetupError(
            f"Cannot write to the model cache {path.parent}: {error.strerror}. Set classifier.cache_dir or "
            "judge.cache_dir to a writable folder, or first fill this one: `siftline models export --judge`."
        ) from error
    with lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def ensure(entry: Path, build: Callable[[Path], None]) -> Path:
    """Return the folder `entry`, first having `build` fill a draft of it if it is not there.

    Blocks while another process builds it. A finished entry takes no lock, so a full cache may be read-only.
    """
    if entry.is_dir():
        return entry
    with locked(entry):
        if entry.is_dir():
            return entry
        draft = entry.with_name(f".{entry.name}.draft")
        shutil.rmtree(draft, ignore_errors=True)  # left by a builder that was killed
        draft.mkdir()
        try:
            build(draft)
            for file in draft.rglob("*"):
                _flush(file)
            draft.rename(entry)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return entry


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file that readers see whole or not at all."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        draft.write_bytes(data)
        _flush(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _flush(path: Path) -> None:
    # Without this, a power cut can leave the new name on an empty file.
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
