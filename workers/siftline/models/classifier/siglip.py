"""The built-in backbone: a SigLIP's vision tower, exported to ONNX on first use."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from siftline.contract.calibration import fingerprint
from siftline.contract.errors import SetupError
from siftline.models.classifier import gpu
from siftline.models.classifier.adapters import COMPOSED, SHIPPED, Adapters, load_adapters, version_of
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.regions import window_cells
from siftline.models.classifier.runtime import load_full_pass, load_graph
from siftline.models.classifier.settings import ClassifierSettings
from siftline.models.classifier.store import FORMAT, Store


class Chosen(NamedTuple):
    path: Path
    version: str
    adapters: Adapters


def chosen_adapters(settings: ClassifierSettings, digest: str) -> Chosen | None:
    """The trained glance for the weights with this digest, if there is one. Raises `SetupError`."""
    if settings.glance == "untrained":
        return None
    path = Path(settings.glance).expanduser().resolve() if settings.glance else SHIPPED
    adapters = load_adapters(path)
    if adapters.header.backbone == digest:
        return Chosen(path, version_of(path), adapters)
    if settings.glance:
        raise SetupError(f"The glance {path} was trained on another backbone. Run `siftline distill` again.")
    return None


class SiglipEncoder:
    """Beyond what `Encoder` asks, one pass also embeds `windows`, and a smaller picture makes a glance.

    Building one exports the model if need be, loads it and warms it up. It raises `SetupError`.
    """

    def __init__(self, settings: ClassifierSettings) -> None:
        if settings.device != "cpu":
            gpu.require(settings)  # before a long export
        self._store = Store(settings)
        folder, manifest = self._store.vision()
        self.name = f"{settings.model}:{settings.resolved_profile}"
        self.digest, self.side, self.width = manifest.digest, manifest.side, manifest.width
        self.version = fingerprint(self.digest, self._store.precision, settings.runtime, FORMAT)
        grid = manifest.side // manifest.patch
        self.windows = (np.array(window_cells(grid)) / grid).astype(np.float32)
        self.embed_windows = load_full_pass(folder, self.side, settings)
        self.glance_sides: Sequence[int] = [manifest.glance_side]
        self.glance_version, self.composed = "untrained", None
        self._glance = self.embed_windows
        if settings.resolved_profile == "fast" and (chosen := chosen_adapters(settings, self.digest)):
            self.glance_sides, self.glance_version = chosen.adapters.header.sides, chosen.version
            self.composed = chosen.adapters.tensors[COMPOSED]
            trained = self._store.glance(chosen.path, chosen.version)
            self._glance = load_graph(trained, (self.glance_sides[0],) * 2, settings)

    def glance(self, batch: Pixels) -> Floats:
        return self._glance(batch).reshape(len(batch), -1, self.width)[:, 0]

    def embed(self, batch: Pixels) -> Floats:
        return self.embed_windows(batch).reshape(len(batch), -1, self.width)[:, 0]

    def embed_prompts(self, texts: Sequence[str]) -> Floats:
        """New ones are made in a child process."""
        return self._store.prompts(self.digest, texts)
