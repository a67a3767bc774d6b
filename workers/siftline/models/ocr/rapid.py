"""The default engine: RapidOCR's PP-OCRv6 networks, which read Latin, Japanese and Chinese."""

from importlib.metadata import version

import cv2
import numpy as np
from rapidocr.ch_ppocr_det.utils import DBPostProcess

from siftline.models.ocr.engine import Corners, Line, Pixels
from siftline.models.ocr.networks import DETECTOR, RECOGNISER, STRIDE, Network

_HEIGHT_PX = 48


class RapidEngine:
    def __init__(self) -> None:
        self._detector = Network(DETECTOR)
        self._recogniser = Network(RECOGNISER)
        self._alphabet = ["", *self._recogniser.metadata("character").splitlines(), " "]
        self._boxes = DBPostProcess(thresh=0.3, box_thresh=0.5, unclip_ratio=1.6, use_dilation=True)
        self.name = f"rapidocr-{version('rapidocr')}"

    def lines(self, pixels: Pixels) -> list[Line]:
        height, width = pixels.shape[:2]
        size = [max(1, round(side / STRIDE)) * STRIDE for side in (width, height)]
        heat = self._detector(np.asarray(cv2.resize(pixels, size)))
        boxes, _ = self._boxes(heat[None], (height, width))
        return [self._read(pixels, box.astype(np.float32)) for box in boxes]

    def _read(self, pixels: Pixels, corners: Corners) -> Line:
        box = Line(corners, "", False)
        width = max(16, round(_HEIGHT_PX * box.length / box.height))
        target = np.array([(0, 0), (width, 0), (width, _HEIGHT_PX), (0, _HEIGHT_PX)], np.float32)
        strip = cv2.warpPerspective(pixels, cv2.getPerspectiveTransform(corners, target), (width, _HEIGHT_PX))
        steps = self._recogniser(np.asarray(strip))
        best = steps.argmax(axis=1)
        kept = (best != 0) & (np.diff(best, prepend=0) != 0)
        text = "".join(self._alphabet[index] for index in best[kept]).strip()
        return Line(corners, text, bool(text) and steps.max(axis=1)[kept].mean() > 0.9)
