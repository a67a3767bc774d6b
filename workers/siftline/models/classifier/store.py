"""The classifier's entries in the model cache: graphs, prompt embeddings and TensorRT engines."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np

from siftline.contract.calibration import fingerprint
from siftline.contract.errors import SetupError, first_line
from siftline.models import cache
from siftline.models.classifier import jobs
from siftline.models.classifier.arrays import Floats
from siftline.models.classifier.settings import ClassifierSettings

# Raise it with any change to what an export computes. Releases then share a cache without meeting.
FORMAT = 4

_Manifest = TypeVar("_Manifest")


class Store:
    """Each method that returns an entry makes it if it is missing, blocks, and raises `SetupError`."""

    def __init__(self, settings: ClassifierSettings) -> None:
        self.root = cache.cache_dir(settings.cache_dir) / f"classifier-v{FORMAT}"
        self._model = settings.model
        profile = settings.resolved_profile
        self.precision = "int8" if profile == "fast" else profile

    @property
    def vision_folder(self) -> Path:
        return self.root / f"{entry_name(self._model)}-{self.precision}"

    def vision(self) -> tuple[Path, jobs.VisionManifest]:
        def build(draft: Path) -> None:
            jobs.run(jobs.VisionJob(self._model, self.precision, str(draft)))

        folder = cache.ensure(self.vision_folder, build)
        return folder, read_manifest(folder, jobs.VisionManifest)

    def glance(self, adapters: Path, version: str) -> Path:
        """The tower with those adapters in its weights."""

        def build(draft: Path) -> None:
            jobs.run(jobs.VisionJob(self._model, "int8", str(draft), str(adapters)))

        return cache.ensure(self.root / f"{entry_name(self._model)}-glance-{version}", build)

    def specialist(self, model: str) -> tuple[Path, jobs.SpecialistManifest]:
        def build(draft: Path) -> None:
            jobs.run(jobs.SpecialistJob(model, str(draft)))

        folder = cache.ensure(self._specialist_folder(model), build)
        return folder, read_manifest(folder, jobs.SpecialistManifest)

    def prompts(self, digest: str, texts: Sequence[str]) -> Floats:
        """A row for each text. Each is cached by itself, so an edit costs only the prompts that changed."""
        folder = self.root / f"prompts-{digest}"
        files = {text: folder / f"{fingerprint(text)}.npy" for text in texts}
        if not all(file.exists() for file in files.values()):
            with cache.locked(folder):
                folder.mkdir(exist_ok=True)
                if missing := {text: str(file) for text, file in files.items() if not file.exists()}:
                    jobs.run(jobs.PromptsJob(self._model, digest, missing))
        try:
            return np.stack([np.load(files[text]) for text in texts])
        except (OSError, ValueError, EOFError) as error:
            raise damaged(folder, error) from error

    def discard(self, specialists: Sequence[str]) -> None:
        """Remove the backbone's graph and these specialists', so that they are exported anew."""
        glances = self.root.glob(f"{entry_name(self._model)}-glance-*")
        for folder in (self.vision_folder, *glances, *map(self._specialist_folder, specialists)):
            with cache.locked(folder):
                shutil.rmtree(folder, ignore_errors=True)

    def _specialist_folder(self, model: str) -> Path:
        return self.root / f"{entry_name(model)}-specialist"


def damaged(folder: Path, error: Exception) -> SetupError:
    return SetupError(
        f"The cached model in {folder} cannot be loaded; delete that folder. ({first_line(error)})"
    )


def entry_name(model: str) -> str:
    """Worked out without the network, so that a warm start needs none. A folder's changes with its files."""
    folder = Path(model).expanduser()
    files = sorted(file for file in folder.iterdir() if file.is_file()) if folder.is_dir() else []
    stamps = [(file.name, file.stat().st_size, int(file.stat().st_mtime)) for file in files]
    return f"{re.sub(r'[^A-Za-z0-9_.-]', '-', folder.name)}-{fingerprint(model, stamps)}"


def read_manifest(folder: Path, kind: type[_Manifest]) -> _Manifest:
    try:
        return msgspec.json.decode((folder / jobs.MANIFEST).read_bytes(), type=kind)
    except (OSError, msgspec.DecodeError) as error:
        raise damaged(folder, error) from error
