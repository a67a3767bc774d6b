"""The reader: pixels in, text and QR codes out, whichever engine is set."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from siftline.models.ocr.codes import find_codes
from siftline.models.ocr.engine import Engine, Line, Pixels
from siftline.models.ocr.layout import in_reading_order
from siftline.models.ocr.settings import OcrSettings
from siftline.models.recent import Recent, content_key
from siftline.models.threads import cpu_count

# Unread text counts from a short word's length, in line heights, and where a viewer could make it out.
_SHORT_WORD = 1.8
_LEGIBLE_PX = 12


class Reading(NamedTuple):
    """A picture's text in reading order, and its QR payloads.

    `illegible` says that the picture also holds text, or a QR code, which could not be read.
    """

    text: str = ""
    codes: tuple[str, ...] = ()
    illegible: bool = False


class TextReader:
    """Loads the engine at once, and raises `SetupError` if it cannot."""

    def __init__(self, settings: OcrSettings) -> None:
        self._engine = _engine(settings)
        self.name = self._engine.name
        self.concurrency = settings.threads or cpu_count()
        self.max_side = settings.max_side_px
        self._slots = threading.Semaphore(self.concurrency)
        self._recent = Recent[Reading]("ocr", settings.cache_size)

    def read(self, pixels: Pixels) -> Reading:
        """Read an RGB picture. Blocks, and may be called from any thread."""
        key = content_key(self.name, pixels)
        if (reading := self._recent.get(key)) is None:
            reading = self._read(np.ascontiguousarray(pixels))
            self._recent.put(key, reading)
        return reading

    def _read(self, pixels: Pixels) -> Reading:
        with self._slots:
            codes = find_codes(pixels)
            pixels = _within(pixels, self.max_side)
            lines = self._engine.lines(pixels)
        payloads = tuple(dict.fromkeys(code for code in codes if code))
        return Reading(in_reading_order(lines), payloads, None in codes or _illegible(lines))


def _engine(settings: OcrSettings) -> Engine:
    if settings.engine == "easyocr":
        from siftline.models.ocr.easy import EasyEngine

        return EasyEngine(settings)
    from siftline.models.ocr.rapid import RapidEngine

    return RapidEngine()


def _within(pixels: Pixels, max_side: int) -> Pixels:
    height, width = pixels.shape[:2]
    scale = max_side / max(height, width)
    if scale >= 1:
        return pixels
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))


def _illegible(lines: Sequence[Line]) -> bool:
    return any(line.unread >= _SHORT_WORD for line in lines if line.height >= _LEGIBLE_PX)
