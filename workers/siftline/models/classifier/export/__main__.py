"""The child process. It reads one job from standard input, and prints why it failed to standard output."""

import io
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

import msgspec
import numpy as np
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from siftline.contract.errors import SetupError
from siftline.models.cache import write_atomically
from siftline.models.classifier.export.checkpoint import Checkpoint
from siftline.models.classifier.export.forward import embed_texts
from siftline.models.classifier.export.vision import write_vision
from siftline.models.classifier.jobs import MANIFEST, Job, PromptsJob, VisionJob, VisionManifest


def main() -> int:
    job: Job = msgspec.json.decode(sys.stdin.buffer.readline(), type=Job)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        with redirect_stdout(sys.stderr):
            do(job)
    except (SetupError, OSError) as error:
        print(error)
        return 1
    except ModuleNotFoundError as error:
        print(f"Exporting needs {error.name}, which is not installed. Install Siftline with [cpu] or [gpu].")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def do(job: Job) -> None:
    """Do a job in this process. Raises `SetupError`."""
    if isinstance(job, VisionJob):
        _export_vision(job)
    elif isinstance(job, PromptsJob):
        _embed_prompts(job)
    else:
        from siftline.models.classifier.export.specialist import write_specialist  # only this needs torch

        with _progress(f"Exporting {job.model}") as advance:
            write_specialist(job.model, Path(job.folder))
            advance(1)


def _export_vision(job: VisionJob) -> None:
    checkpoint = Checkpoint(job.model)
    tower = checkpoint.tower("vision")
    with _progress(f"Exporting {job.model} ({job.precision})") as advance:
        write_vision(tower, job.precision, Path(job.folder), advance)
    manifest = VisionManifest(checkpoint.digest, tower.side, tower.patch, tower.width)
    (Path(job.folder) / MANIFEST).write_bytes(msgspec.json.encode(manifest))


def _embed_prompts(job: PromptsJob) -> None:
    checkpoint = Checkpoint(job.model)
    if checkpoint.digest != job.digest:
        raise SetupError(
            f"{job.model} has changed since it was exported. Run `siftline models export --force`."
        )
    with _progress(f"Embedding {len(job.files)} prompts") as advance:
        embeddings = embed_texts(checkpoint, list(job.files), advance)
    for file, embedding in zip(job.files.values(), embeddings, strict=True):
        np.save(buffer := io.BytesIO(), embedding)
        write_atomically(Path(file), buffer.getvalue())


@contextmanager
def _progress(description: str) -> Iterator[Callable[[float], None]]:
    console = Console(stderr=True)
    if not console.is_terminal:  # a log gets one line in place of the bar
        console.print(f"{description}…", markup=False, highlight=False, soft_wrap=True)
    with Progress(console=console, disable=not console.is_terminal) as progress:
        task = progress.add_task(escape(description), total=1)
        yield lambda share: progress.advance(task, share)


def _exit_with_parent() -> None:
    # The parent holds the pipe open for as long as it lives, however it dies.
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    sys.exit(main())
