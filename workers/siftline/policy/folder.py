"""Listing a rules folder."""

from collections.abc import Iterator
from pathlib import Path


def visible_files(directory: Path, _above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Every file under a folder, in order and through links. Raises `OSError`.

    Hidden names are skipped: editors keep drafts under them, and Kubernetes the targets of its links.
    """
    real = directory.resolve()
    if real in _above:
        return
    for path in sorted(directory.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_dir():
            yield from visible_files(path, _above | {real})
        else:
            yield path
