"""The default engine: RapidOCR's PP-OCRv6 networks, which read Latin, Japanese and Chinese."""

from importlib.metadata import version
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from siftline.models.ocr.boxes import Box, find_boxes
from siftline.models.ocr.engine import Corners, Line, Pixels
from siftline.models.ocr.networks import DETECTOR, RECOGNISER, Network

_STRIP_HEIGHT_PX = 48
_MOST_STRIP_WIDTH_PX = 3200
# One picture may take the time of this many line heights of text: two dense pages. The rest stays unread.
_MOST_SPAN = 4000

# The recogniser's confidence: in a letter that it really read, in a line that is more than a guess, and in a
# line that is worth passing on at all.
_SURE_LETTER = 0.9
_READ_LINE = 0.8
_KEPT_LINE = 0.6
# The detector's score: it gives print in any script more than the first, and windows or faces in a row less.
_SURE_BOX = 0.8
_LIKELY_BOX = 0.65
# The recogniser takes six steps for each line height, so a letter accounts for this many around it.
_STEPS_OF_A_LETTER = 7
# Orders in which to take a box's corners, for text that is upside down or seen in a mirror.
_HALF_TURN = [2, 3, 0, 1]
_MIRROR = [1, 0, 3, 2]


class _Guess(NamedTuple):
    text: str
    confidence: float
    unread_share: float


class RapidEngine:
    def __init__(self) -> None:
        self._detector = Network(DETECTOR)
        self._recogniser = Network(RECOGNISER)
        self._alphabet = ["", *self._recogniser.metadata("character").splitlines(), " "]
        self.name = f"rapidocr-{version('rapidocr')}"

    def lines(self, pixels: Pixels) -> list[Line]:
        lines = []
        span_left = float(_MOST_SPAN)
        for box in sorted(find_boxes(self._detector, pixels), key=lambda box: -Line(box.corners).height):
            span = Line(box.corners).span
            span_left -= span
            lines.append(self._read(pixels, box) if span_left > 0 else Line(box.corners, unread=span))
        return lines

    def _read(self, pixels: Pixels, box: Box) -> Line:
        corners, span = box.corners, Line(box.corners).span
        guess = self._guess(pixels, corners)
        for order in (_HALF_TURN, _MIRROR):
            if span < 1.5 or (guess.confidence >= 0.95 and guess.unread_share < 0.25):
                break
            other = self._guess(pixels, box.corners[order])
            # Other scripts, turned over, can pass for a Latin letter or two.
            convincing = len(other.text) >= 3 and other.confidence >= _SURE_LETTER
            if convincing and other.confidence - other.unread_share > guess.confidence - guess.unread_share:
                # A mirrored line keeps its place in the reading order.
                guess, corners = other, box.corners[order] if order is _HALF_TURN else box.corners
        # The detector also boxes animals and trees, in which the recogniser sees a stray letter.
        real = box.score >= _LIKELY_BOX or (len(guess.text) >= 3 and guess.confidence >= _READ_LINE)
        text = guess.text if real and guess.confidence >= _KEPT_LINE else ""
        return Line(corners, text, guess.unread_share * span if box.score >= _SURE_BOX else 0.0)

    def _guess(self, pixels: Pixels, corners: Corners) -> _Guess:
        strip = _cut_out(pixels, corners)
        steps = self._recogniser(strip)
        best = steps.argmax(axis=1)
        confidences = steps[np.arange(len(best)), best]
        starts = np.diff(best, prepend=0) != 0
        text = "".join(self._alphabet[index] for index in best[starts]).strip()
        is_letter = (best != 0) & (best != len(self._alphabet) - 1)
        if not text:
            return _Guess("", 0.0, 1.0)
        confidence = float(confidences[starts & is_letter].mean())
        sure = is_letter & (confidences > _SURE_LETTER)
        return _Guess(text, confidence, _unread_share(strip, sure) if confidence >= _READ_LINE else 1.0)


def _cut_out(pixels: Pixels, corners: Corners) -> Pixels:
    """The line, upright and at the recogniser's height."""
    line = Line(corners)
    # A large line is cut out large and then reduced, since warping alone would skip over thin strokes.
    factor = max(1, min(8, round(line.height / _STRIP_HEIGHT_PX)))
    size = min(max(16, round(_STRIP_HEIGHT_PX * line.span)), _MOST_STRIP_WIDTH_PX), _STRIP_HEIGHT_PX
    width, height = size[0] * factor, size[1] * factor
    matrix = cv2.getAffineTransform(corners[:3], np.array([(0, 0), (width, 0), (width, height)], np.float32))
    strip = cv2.warpAffine(
        pixels, matrix, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(cv2.resize(strip, size, interpolation=cv2.INTER_AREA))


def _unread_share(strip: Pixels, sure: NDArray[np.bool_]) -> float:
    """The share of a line that has ink but no letter that was surely read.

    Confidence alone cannot tell: Korean beside a phone number comes back as the number, at full confidence.
    """
    if not sure.any():
        return 1.0
    covered = cv2.dilate(sure[None].astype(np.uint8), np.ones((1, _STEPS_OF_A_LETTER), np.uint8))[0] > 0
    middle = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)[_STRIP_HEIGHT_PX // 6 : -_STRIP_HEIGHT_PX // 6]
    ink = cv2.resize(middle.std(axis=0)[None], (len(sure), 1), interpolation=cv2.INTER_AREA)[0]
    return float(((ink > np.median(ink[sure]) / 2) & ~covered).mean())
