"""The spotter: a network of five small layers that says where a picture may hold text or a QR code.

`training/spotter.py` makes its weights, from text drawn on photos.
"""

from collections.abc import Iterator
from heapq import nlargest
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from siftline.models.ocr.engine import Pixels
from siftline.models.ocr.networks import open_session

WEIGHTS = Path(__file__).with_name("spotter.onnx")
CELL_PX = 16
# The network knows text from 8 to 44 pixels high, so it also looks at the picture shrunk by this, and again.
_SHRINK = 3
_LEAST_SIDE_PX = 8
_LOG_ODDS = attrgetter("log_odds")


class Sighting(NamedTuple):
    """A place in `pixels`, which is the picture or a reduced copy, and the height of any text there."""

    log_odds: float
    pixels: Pixels
    x: float
    y: float
    height_px: float

    def surroundings(self, side_px: int) -> Pixels:
        return np.asarray(cv2.getRectSubPix(self.pixels, (side_px, side_px), (self.x, self.y)))


class Spotter:
    def __init__(self) -> None:
        self._session = open_session(WEIGHTS)

    def look(self, pixels: Pixels, most: int) -> tuple[list[Sighting], list[Sighting]]:
        """The `most` likeliest places for text, and the likeliest for a QR code. Any thread may call it."""
        texts: list[Sighting] = []
        codes: list[Sighting] = []
        for level in _levels(pixels):
            rows = np.ascontiguousarray(level).reshape(1, 1, len(level), -1)
            text, code, log_sizes = self._session.run(None, {"rows": rows})[0][0]
            texts += islice(_peaks(text, log_sizes, level), most)
            codes += islice(_peaks(code, log_sizes, level), 1)
        return nlargest(most, texts, key=_LOG_ODDS), nlargest(1, codes, key=_LOG_ODDS)


def _levels(pixels: Pixels) -> Iterator[Pixels]:
    while min(pixels.shape[:2]) >= _LEAST_SIDE_PX:
        yield pixels
        height, width = (side // _SHRINK for side in pixels.shape[:2])
        # Each block's mean, as INTER_AREA gives it, in under half the time.
        means = cv2.blur(pixels[: height * _SHRINK, : width * _SHRINK], (_SHRINK, _SHRINK))
        pixels = np.asarray(cv2.resize(means, (width, height), interpolation=cv2.INTER_NEAREST_EXACT))


def _peaks(cells: NDArray[np.float32], log_sizes: NDArray[np.float32], level: Pixels) -> Iterator[Sighting]:
    """The highest cell, then the highest that is not near it, and so on. Overwrites `cells`."""
    while np.isfinite(cells.max()):
        row, column = divmod(int(cells.argmax()), cells.shape[1])
        height_px = CELL_PX * 2 ** float(log_sizes[row, column].clip(-1, 2))
        yield Sighting(
            float(cells[row, column]), level, (column + 0.5) * CELL_PX, (row + 0.5) * CELL_PX, height_px
        )
        cells[max(row - 2, 0) : row + 3, max(column - 2, 0) : column + 3] = -np.inf
