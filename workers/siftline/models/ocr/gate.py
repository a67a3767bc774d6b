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

# The spotter's log-odds at which text needs no check, is worth a check, and a QR code is worth decoding.
_SURELY_TEXT = 4.0
_MAYBE_TEXT = 1.5
_MAYBE_CODE = 0.0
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
        sightings, code_log_odds = self._spotter.look(pixels, _MOST_CHECKS)
        likely = [sighting for sighting in sightings if sighting.log_odds >= _MAYBE_TEXT]
        return (
            any(sighting.log_odds >= _SURELY_TEXT for sighting in likely)
            or (code_log_odds >= _MAYBE_CODE and bool(find_codes(pixels)))
            or any(self._confirms(sighting) for sighting in likely)
        )

    def _confirms(self, sighting: Sighting) -> bool:
        side = round(_THUMBNAIL_PX * sighting.height_px / _THUMBNAIL_TEXT_PX)
        place = cv2.getRectSubPix(sighting.pixels, (side, side), (sighting.x, sighting.y))
        method = cv2.INTER_AREA if side > _THUMBNAIL_PX else cv2.INTER_CUBIC
        thumbnail = cv2.resize(place, (_THUMBNAIL_PX, _THUMBNAIL_PX), interpolation=method)
        return int((self._detector(np.asarray(thumbnail)) > _MARK).sum()) >= _MARKED_PX

    def _detects_text(self, pixels: Pixels) -> bool:
        return bool(find_codes(pixels)) or any(
            box.score >= _THOROUGH_BOX_SCORE for box in find_boxes(self._detector, pixels)
        )
