"""The backbone: an encoder with batching and a cache, loaded once and shared by every thread of a worker."""

from collections.abc import Sequence
from weakref import WeakValueDictionary

import numpy as np
from msgspec.structs import replace
from PIL import Image

from siftline.contract.calibration import fingerprint
from siftline.contract.verdict import Box
from siftline.models.classifier import panels
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.batcher import Batcher, Model
from siftline.models.classifier.encoder import Encoder
from siftline.models.classifier.runtime import load_graph
from siftline.models.classifier.settings import ClassifierSettings
from siftline.models.classifier.siglip import SiglipEncoder
from siftline.models.classifier.specialist import LoadedSpecialist
from siftline.models.classifier.store import Store
from siftline.models.memory_cache import MemoryCache, content_key
from siftline.models.plugins import BACKBONES, build_plugin

_BILINEAR, _BICUBIC = Image.Resampling.BILINEAR, Image.Resampling.BICUBIC


class Backbone:
    """All of the classifier's work on pixels. Its methods block, and may be called from any thread.

    Building one exports the model if need be, loads it and warms it up. It raises `SetupError`.
    `digest` names the weights alone, and `version` changes with anything that changes an embedding.
    """

    def __init__(self, settings: ClassifierSettings) -> None:
        self.settings = settings
        self._store = Store(settings)
        self._encoder: Encoder = build_plugin(BACKBONES, settings.backbone, settings)
        encoder = self._encoder
        self.name, self.digest, self.width = encoder.name, encoder.digest, encoder.width
        self._siglip = encoder if isinstance(encoder, SiglipEncoder) else None
        self.version = self._siglip.version if self._siglip else fingerprint(self.digest, settings.options)
        self.windows = self._siglip.windows if self._siglip else np.zeros((0, 4), np.float32)
        fast = self._siglip if settings.resolved_profile == "fast" else None
        self.glances = len(fast.glance_sides) if fast else 0
        self.glance_version = fast.glance_version if fast else "none"
        # TensorRT would want to keep an engine beside the graph, which is in the package.
        device = "cpu" if settings.device == "cpu" else "cuda"
        self._finder = load_graph(panels.FINDER, (panels.SIDE,) * 2, replace(settings, device=device))
        self._specialists: WeakValueDictionary[str, LoadedSpecialist] = WeakValueDictionary()
        self._cache: MemoryCache[Floats] = MemoryCache("embedding", settings.cache_entries)
        lanes, size = settings.lanes, settings.resolved_batch_size
        self._batcher = Batcher(lanes=lanes, size=size, wait_s=settings.batch_wait_s)
        # Two full passes at once overflow a core's cache, and would leave another core idle.
        self._singly = bool(self._siglip) and settings.device == "cpu"
        # The callers that it takes to have a batch ready for each lane as it finishes one.
        self.concurrency = 2 * lanes * size

    def embed(self, pixels: Sequence[Pixels]) -> Floats:
        """A unit embedding for each picture."""
        inputs = self._full_size(pixels)
        return self._run(self._encoder.embed, self.version, inputs, self.width, singly=self._singly)

    def embed_windows(self, pixels: Sequence[Pixels]) -> Floats:
        """For each picture, its embedding and then one for each of `windows`. They are too large to keep."""
        if not self._siglip:
            return self.embed(pixels)[:, None]
        rows = self._batcher.run(self._siglip.embed_windows, self._full_size(pixels), singly=self._singly)
        return _finite(np.array(rows, np.float32).reshape(len(rows), 1 + len(self.windows), self.width))

    def glance(self, pixels: Sequence[Pixels], level: int = 0) -> Floats:
        """Rougher embeddings, from few tokens. Each `level`, up to `glances`, is larger than the last."""
        if not (siglip := self._siglip):
            return self.embed(pixels)
        size = (siglip.glance_sides[level],) * 2
        inputs = [
            np.asarray(Image.fromarray(each).resize(size, _BICUBIC, reducing_gap=2.0)) for each in pixels
        ]
        return self._run(siglip.glance, f"{self.version} {self.glance_version}", inputs, self.width)

    def composed(self, glances: Floats) -> Floats:
        """The log-odds that each glance was of a picture that holds others. An untrained one cannot say."""
        if not self._siglip or (head := self._siglip.composed) is None:
            return np.full(len(glances), np.inf, np.float32)
        return np.asarray(np.einsum("pw,w->p", glances, head[:-1]) + head[-1])

    def panels(self, pixels: Sequence[Pixels], *, expected: bool | None = None) -> list[list[Box]]:
        """For each picture, the boxes of those inside it. Where they are `expected`, faint ones count."""
        cells = self._batcher.run(self._finder, [panels.for_finder(each) for each in pixels])
        return [
            panels.panels_in(each, _finite(rows), expected=expected)
            for each, rows in zip(pixels, cells, strict=True)
        ]

    def embed_prompts(self, texts: Sequence[str]) -> Floats:
        """A unit embedding for each text. Raises `SetupError`."""
        return self._encoder.embed_prompts(texts)

    def specialist(self, model: str) -> LoadedSpecialist:
        """Export and load a specialist, which stays in memory while someone holds it. Raises `SetupError`."""
        if (loaded := self._specialists.get(model)) is None:
            folder, manifest = self._store.specialist(model)
            graph = load_graph(folder, (manifest.height, manifest.width), self.settings)
            loaded = self._specialists[model] = LoadedSpecialist(model, manifest, graph)
        return loaded

    def consult(self, specialist: LoadedSpecialist, pixels: Sequence[Pixels]) -> Floats:
        """A specialist's logits for each picture. It sees all of it: a crop would leave a place to hide."""
        manifest = specialist.manifest
        inputs = [_resize(picture, manifest.height, manifest.width, _BICUBIC) for picture in pixels]
        return self._run(specialist.graph, manifest.digest, inputs, len(manifest.labels))

    def close(self) -> None:
        self._batcher.close()

    def _full_size(self, pixels: Sequence[Pixels]) -> list[Pixels]:
        return [_resize(picture, self._encoder.side, self._encoder.side, _BILINEAR) for picture in pixels]

    def _run(
        self, model: Model, version: str, inputs: list[Pixels], width: int, *, singly: bool = False
    ) -> Floats:
        keys = [content_key(version, pixels) for pixels in inputs]
        rows = {key: row for key in keys if (row := self._cache.get(key)) is not None}
        missing = {key: pixels for key, pixels in zip(keys, inputs, strict=True) if key not in rows}
        made = self._batcher.run(model, list(missing.values()), singly=singly)
        for key, row in zip(missing, made, strict=True):
            rows[key] = _finite(row)
            self._cache.put(key, row)
        return np.array([rows[key] for key in keys], np.float32).reshape(len(keys), width)


def _finite(output: Floats) -> Floats:
    # NaN is under no threshold and over none, so further on it could pass for harmless.
    if not np.isfinite(output).all():
        raise FloatingPointError("The classifier's output is not finite.")
    return output


def _resize(pixels: Pixels, height: int, width: int, resample: Image.Resampling) -> Pixels:
    return np.asarray(Image.fromarray(pixels).resize((width, height), resample))
