"""The text gate: a cheap look at every picture, to keep those with no text away from OCR."""

import threading

import cv2
import numpy as np

from siftline.models.ocr.codes import find_codes
from siftline.models.ocr.engine import Pixels
from siftline.models.ocr.networks import DETECTOR, STRIDE, Network
from siftline.models.ocr.settings import OcrSettings
from siftline.models.threads import cpu_count

_AREA_PX = {"fast": 256 * 192, "thorough": 640 * 480}


class TextGate:
    def __init__(self, settings: OcrSettings) -> None:
        self._area = _AREA_PX.get(settings.gate)
        self._detector = Network(DETECTOR)
        self._slots = threading.Semaphore(cpu_count())

    def has_text(self, pixels: Pixels) -> bool:
        """Whether an RGB picture seems to hold text or a QR code. Blocks; any thread may call it."""
        if self._area is None or find_codes(pixels):
            return True
        height, width = pixels.shape[:2]
        scale = min(1.0, (self._area / (height * width)) ** 0.5)
        size = [max(1, round(side * scale / STRIDE)) * STRIDE for side in (width, height)]
        with self._slots:
            heat = self._detector(np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)))
        return int((heat > 0.9).sum()) > 20
