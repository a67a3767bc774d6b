"""What the glance learns from: small pictures, each with the embedding that the full pass gave it."""

import io
import random
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from siftline.contract.errors import Fault
from siftline.contract.event import Media
from siftline.media.reader import MediaReader
from siftline.models.cache import write_atomically
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.backbone import Backbone
from siftline.stages.classify import VIEW_SIDE
from siftline.tuning.cascade import Progress
from siftline.tuning.distill.drawn import Artist
from siftline.tuning.problems import Problem, problem_of

SMALL_SIDE = 160
# Files are worked through and saved this many at a time, which is the most that an interruption loses.
_FILES_A_PART = 200
_COMPOSED_SHARE = 0.33
_TEXT_SHARE = 0.1


class Lessons(NamedTuple):
    """`composed` is 1 for a picture that holds others, 0 for one that does not, and NaN where unknown."""

    pixels: Pixels
    embeddings: Floats
    composed: Floats


def read_views(reader: MediaReader, files: Sequence[Path]) -> tuple[dict[Path, Pixels], list[Problem]]:
    """One view of each file, and the files that cannot be read."""
    views, problems = {}, []
    for file in files:
        try:
            with reader.open(Media(uri=file.resolve().as_uri())) as upload:
                views[file] = upload.frames(1, VIEW_SIDE)[0].pixels
        except Fault as fault:
            problems.append(problem_of(str(file), fault.failure))
    return views, problems


class Teacher:
    """With `plain_photos`, no file is a composed picture. Otherwise those that seem so teach nothing of it.

    `keep` says, from their embeddings, which of the files' pictures may be used at all.
    """

    def __init__(
        self,
        reader: MediaReader,
        backbone: Backbone,
        *,
        plain_photos: bool = False,
        keep: Callable[[Floats], Sequence[bool]] = lambda rows: [True] * len(rows),
    ) -> None:
        self.problems: list[Problem] = []
        self._reader, self._backbone = reader, backbone
        self._plain_photos, self._keep = plain_photos, keep

    def lessons(self, files: Sequence[Path], work: Path, progress: Progress) -> Lessons:
        """Parts that are in the `work` folder already are not made again."""
        parts, starts = [], range(0, len(files), _FILES_A_PART)
        for start in progress(starts, "Full passes", len(starts)):
            if not (path := work / f"lessons-{start}.npz").exists():
                part = self._part(files[start : start + _FILES_A_PART], random.Random(start))
                np.savez(buffer := io.BytesIO(), *part)
                write_atomically(path, buffer.getvalue())
            parts.append(list(np.load(path).values()))
        return Lessons(*map(np.concatenate, zip(*parts, strict=True)))

    def _part(self, files: Sequence[Path], chance: random.Random) -> Lessons:
        read, problems = read_views(self._reader, files)
        self.problems += problems
        rows = self._embed(list(read.values()))
        kept = np.array(self._keep(rows), bool)
        views = [view for view, keep in zip(read.values(), kept, strict=True) if keep]
        found = [[]] * len(views) if self._plain_photos else self._backbone.panels(views)
        composed = [np.nan if panels else 0.0 for panels in found]
        plain = [view for view, known in zip(views, composed, strict=True) if known == 0]
        artist = Artist(lambda: Image.fromarray(chance.choice(plain)), chance)
        collages = [np.asarray(artist.composed().image) for _ in range(int(len(plain) * _COMPOSED_SHARE))]
        texts = [np.asarray(artist.with_text().image) for _ in range(int(len(plain) * _TEXT_SHARE))]
        small = [Image.fromarray(each).resize((SMALL_SIDE,) * 2) for each in views + collages + texts]
        return Lessons(
            np.array(small, np.uint8).reshape(-1, SMALL_SIDE, SMALL_SIDE, 3),
            np.concatenate([rows[kept], self._embed(collages + texts)]),
            np.array(composed + [1] * len(collages) + [0] * len(texts), np.float32),
        )

    def _embed(self, views: list[Pixels]) -> Floats:
        with ThreadPoolExecutor(self._backbone.concurrency) as threads:
            rows = list(threads.map(lambda view: self._backbone.embed([view])[0], views))
        return np.array(rows, np.float32).reshape(len(views), self._backbone.width)
