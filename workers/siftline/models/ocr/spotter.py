"""The spotter: a network of five small layers that says where a picture may hold text or a QR code.

`training/spotter.py` makes its weights, from drawn text alone.
"""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from siftline.models.ocr.engine import Pixels
from siftline.models.ocr.networks import open_session

WEIGHTS = Path(__file__).with_name("spotter.onnx")
CELL_PX = 16
# The network knows text from 8 to 44 pixels high, so it also looks at the picture shrunk by this, and again.
_SHRINK = 3
_LEAST_SIDE_PX = 8


class Sighting(NamedTuple):
    """A place that looks like text, with the text's height, in `pixels`: the picture or a reduced copy."""

    log_odds: float
    pixels: Pixels
    x: float
    y: float
    height_px: float


class Sightings(NamedTuple):
    """The likeliest places for text, best first, and the log-odds of a QR code anywhere."""

    text: list[Sighting]
    code_log_odds: float


class Spotter:
    def __init__(self) -> None:
        self._session = open_session(WEIGHTS)

    def look(self, pixels: Pixels, most: int) -> Sightings:
        """Look at an RGB picture for up to `most` separate places. Blocks; any thread may call it."""
        sightings: list[Sighting] = []
        code_log_odds = -np.inf
        while min(pixels.shape[:2]) >= _LEAST_SIDE_PX:
            height, width = pixels.shape[:2]
            rows = np.ascontiguousarray(pixels).reshape(1, 1, height, -1)
            text, code, sizes = self._session.run(None, {"rows": rows})[0][0]
            code_log_odds = max(code_log_odds, float(code.max()))
            for _ in range(most):
                row, column = divmod(int(text.argmax()), text.shape[1])
                x, y = (column + 0.5) * CELL_PX, (row + 0.5) * CELL_PX
                size = CELL_PX * 2 ** float(sizes[row, column])
                sightings.append(Sighting(float(text[row, column]), pixels, x, y, size))
                text[max(row - 2, 0) : row + 3, max(column - 2, 0) : column + 3] = -np.inf
            if min(height, width) < _SHRINK * _LEAST_SIDE_PX:
                break
            # A whole factor takes OpenCV's fast path.
            whole = pixels[: height - height % _SHRINK, : width - width % _SHRINK]
            size_px = width // _SHRINK, height // _SHRINK
            pixels = np.asarray(cv2.resize(whole, size_px, interpolation=cv2.INTER_AREA))
        sightings.sort(key=lambda sighting: -sighting.log_odds)
        return Sightings(sightings[:most], code_log_odds)
