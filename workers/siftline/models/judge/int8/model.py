"""An exported SmolVLM: its vision encoder and its language model."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from PIL import Image

from siftline.models import cache
from siftline.models.classifier import jobs
from siftline.models.classifier.arrays import Floats
from siftline.models.classifier.runtime import open_on_cpu
from siftline.models.classifier.store import entry_name, read_manifest
from siftline.models.judge.checkpoint import Checkpoint
from siftline.models.judge.int8.job import (
    CONNECTOR,
    DECODER,
    FORMAT,
    OPENING,
    TOWER,
    WORDS,
    JudgeJob,
    Manifest,
)
from siftline.models.judge.int8.maths import connect, rotation
from siftline.models.judge.judge import Frame
from siftline.models.judge.prefixes import Pass, SharedPrefixes
from siftline.models.judge.tokens import Tokens
from siftline.models.memory_cache import MemoryCache, content_key


def exported(checkpoint: Checkpoint, cache_dir: str) -> Path:
    """The checkpoint's entry in the model cache. Blocks for minutes on first use. Raises `SetupError`."""
    source = str(checkpoint.folder)
    entry = cache.cache_dir(cache_dir) / f"judge-v{FORMAT}" / entry_name(source)
    return cache.ensure(entry, lambda draft: jobs.run(JudgeJob(source, str(draft)), f"{__package__}.export"))


class Int8Encoder:
    """The tower of the last of the `folders`, and the connector of each. No frame is encoded twice."""

    def __init__(self, folders: Sequence[Path], threads: int, kept_frames: int) -> None:
        self._manifest = read_manifest(folders[-1], Manifest)
        self._tower = open_on_cpu(folders[-1] / TOWER, threads)
        self._connectors = [np.load(folder / CONNECTOR, "r") for folder in folders]
        self._cache: MemoryCache[list[Tokens]] = MemoryCache("vision", kept_frames)

    def encode(self, frame: Frame) -> list[Tokens]:
        key = content_key("", frame.pixels)
        if (tokens := self._cache.get(key)) is None:
            square = Image.fromarray(frame.pixels).resize(
                (self._manifest.side,) * 2, Image.Resampling.LANCZOS
            )
            features = self._tower.run(None, {"pixels": np.asarray(square)[None]})[0][0]
            tokens = [connect(features, self._manifest.shuffle, each) for each in self._connectors]
            self._cache.put(key, tokens)
        return tokens


class Int8Language(SharedPrefixes[Floats]):
    def __init__(self, folder: Path, threads: int) -> None:
        self._manifest = read_manifest(folder, Manifest)
        super().__init__(self._manifest.most_tokens)
        self._decoder: onnxruntime.InferenceSession = open_on_cpu(folder / DECODER, threads)
        self._words = np.load(folder / WORDS, "r")
        self._opening = np.load(folder / OPENING)

    def embed(self, ids: Sequence[int]) -> Tokens:
        return np.array(self._words[list(ids)])

    def _run(self, states: Sequence[Floats], step: Pass) -> tuple[Tokens, list[Floats]]:
        # The first token never goes through the graph: its exact state came with the export.
        known = [] if states else [self._opening]
        rest = slice(len(known), None)
        cos, sin = rotation(step.positions[rest], self._manifest)
        inputs = {
            "embeddings": step.embeddings[None, rest],
            "mask": np.where(step.visible[rest], 0, -1e9).astype(np.float32),
            "picked": step.picked - len(known),
            "cos": cos,
            "sin": sin,
            "past": np.concatenate([*known, *states], axis=-2),
        }
        logits, fresh = self._decoder.run(["logits", "fresh"], inputs)
        fresh = np.concatenate([*known, fresh], axis=-2)
        parts = np.split(fresh, np.cumsum(step.sizes, dtype=int), axis=-2)[:-1]
        return logits[0], [part.copy() for part in parts]
