"""The backbone: SigLIP's vision tower, loaded once and shared by every thread of a worker."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.batcher import Batcher
from siftline.models.classifier.runtime import Session
from siftline.models.classifier.settings import ClassifierSettings
from siftline.models.classifier.store import Store
from siftline.models.threads import cpu_count


class Backbone:
    def __init__(self, settings: ClassifierSettings) -> None:
        self._store = Store(settings)
        folder, self._manifest = self._store.vision()
        self.name = f"{settings.model}:{settings.resolved_profile}"
        self.digest = self._manifest.digest
        self.width = self._manifest.width
        self._session = Session(folder, settings)
        lanes, size = settings.threads or cpu_count(), settings.resolved_batch_size
        self.concurrency = 2 * lanes * size
        self._batcher = Batcher(lanes=lanes, size=size, wait_s=settings.batch_wait_s)

    def embed(self, pixels: Sequence[Pixels]) -> Floats:
        side = self._manifest.side
        inputs = [
            np.asarray(Image.fromarray(p).resize((side, side), Image.Resampling.BILINEAR)) for p in pixels
        ]
        rows = self._batcher.run(self._session, inputs)
        return np.array(rows, np.float32).reshape(-1, self.width)

    def embed_prompts(self, texts: Sequence[str]) -> Floats:
        return self._store.prompts(self.digest, texts)

    def close(self) -> None:
        self._batcher.close()
