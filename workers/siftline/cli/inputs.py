"""From the paths on a command line to events."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from siftline.contract.errors import SetupError
from siftline.contract.event import Event, Media


def files_under(paths: Iterable[Path]) -> list[Path]:
    """The named files, and every file in the named folders but hidden ones. Raises `SetupError`."""
    files = [file for path in paths for file in _expand(path)]
    if not files:
        raise SetupError("There are no files there.")
    return files


def _expand(path: Path) -> Iterator[Path]:
    if path.is_dir():
        for file in sorted(path.rglob("*")):
            if file.is_file() and not any(part.startswith(".") for part in file.relative_to(path).parts):
                yield file
    elif path.exists():
        yield path
    else:
        raise SetupError(f"{path} does not exist.")


def event_for(file: Path, context: dict[str, str], text: str | None = None) -> Event:
    """An event that refers to a local file, and has its path as `id`."""
    name = str(file).encode(errors="replace").decode()
    return Event(id=name, media=(Media(uri=file.resolve().as_uri()),), text=text, context=context)


def roots_of(files: Iterable[Path]) -> tuple[str, ...]:
    """The media roots under which those files can be read."""
    folders = {file.resolve().parent for file in files}
    return tuple(sorted(str(folder) for folder in folders if folders.isdisjoint(folder.parents)))
