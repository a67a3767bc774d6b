"""The text gate: a cheap look at every picture, to keep those with no text away from OCR.

The spotter settles most pictures. Where it is unsure, PP-OCR's detector, which costs fifty times as much for
each pixel, looks at a thumbnail of just that place.
"""

import threading

import cv2
import numpy as np

from siftline.models.ocr.boxes import find_boxes
from siftline.models.ocr.codes import find_codes
from siftline.models.ocr.engine import Pixels
from siftline.models.ocr.networks import DETECTOR, Network
from siftline.models.ocr.settings import OcrSettings
from siftline.models.ocr.spotter import Sighting, Spotter
from siftline.models.threads import cpu_count

# The spotter's log-odds at which text needs no check, and at which it is worth one. A flat picture has little
# but text to catch its eye, so there a weaker sign will do.
_SURELY_TEXT = 4.0
_MAYBE_TEXT = 1.5
_MAYBE_TEXT_ON_FLAT = 0.0
# The log-odds at which the whole picture is searched for a QR code, and at which only the place itself is.
_LIKELY_CODE = 0.0
_MAYBE_CODE = -3.0
_SMALL_CODE_PX = 160
_MOST_CHECKS = 2
_THUMBNAIL_PX = 64
_THUMBNAIL_TEXT_PX = 16
# The detector confirms text by marking this many of a thumbnail's pixels this strongly.
_MARKED_PX = 30
_MARK = 0.97
_THOROUGH_BOX_SCORE = 0.7


class TextGate:
    def __init__(self, settings: OcrSettings) -> None:
        self._mode = settings.gate
        self._spotter = Spotter()
        self._detector = Network(DETECTOR)
        # Each run holds its own buffers, and more runs than cores would only add memory.
        self._slots = threading.Semaphore(cpu_count())

    def has_text(self, pixels: Pixels) -> bool:
        """Whether an RGB picture seems to hold text or a QR code. Blocks; any thread may call it."""
        if self._mode == "off":
            return True
        with self._slots:
            return self._spots_text(pixels) or (self._mode == "thorough" and self._detects_text(pixels))

    def _spots_text(self, pixels: Pixels) -> bool:
        texts, codes = self._spotter.look(pixels, _MOST_CHECKS)
        if any(text.log_odds >= _SURELY_TEXT for text in texts):
            return True
        for code in codes:
            place = pixels if code.log_odds >= _LIKELY_CODE else code.surroundings(_SMALL_CODE_PX)
            if code.log_odds >= _MAYBE_CODE and find_codes(place):
                return True
        least = _MAYBE_TEXT_ON_FLAT if _is_flat(pixels) else _MAYBE_TEXT
        return any(self._confirms(text) for text in texts if text.log_odds >= least)

    def _confirms(self, sighting: Sighting) -> bool:
        side = round(_THUMBNAIL_PX * sighting.height_px / _THUMBNAIL_TEXT_PX)
        method = cv2.INTER_AREA if side > _THUMBNAIL_PX else cv2.INTER_CUBIC
        thumbnail = cv2.resize(
            sighting.surroundings(side), (_THUMBNAIL_PX, _THUMBNAIL_PX), interpolation=method
        )
        return int((self._detector(np.asarray(thumbnail)) > _MARK).sum()) >= _MARKED_PX

    def _detects_text(self, pixels: Pixels) -> bool:
        return bool(find_codes(pixels)) or any(
            box.score >= _THOROUGH_BOX_SCORE for box in find_boxes(self._detector, pixels)
        )


def _is_flat(pixels: Pixels) -> bool:
    """Whether the picture is mostly plain colour, as graphics are and photos seldom."""
    sample = pixels[::16, ::16].astype(np.int16)
    steps = np.abs(np.diff(sample, axis=1)).max(axis=2)
    return bool(2 * np.count_nonzero(steps <= 1) > steps.size)
