"""Finding the photos inside a collage, a screenshot or a border.

A small network does it, whatever the backbone. `training/panel_finder.py` makes its weights.
"""

from pathlib import Path

import cv2
import numpy as np

from siftline.contract.verdict import Box
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.cutouts import find_cutouts
from siftline.models.classifier.regions import overlap

FINDER = Path(__file__).with_name("panel_finder")
SIDE = 256

# A panel that is alone, and covers more of the picture than this, is seen well enough in the whole.
_LONE_AREA = 0.4
_MOST_AREA = 0.72
_LEAST_SIDE_PX = 16
# The network's log-odds from which a cell knows its panel. An object on a plain ground can look much like
# one, so the surest cell must reach more: by whether a glance expected panels, or there was no glance.
_LIKELY = -2.0
_SUREST = {True: _LIKELY, None: 0.0, False: 1.5}
# Boxes that overlap the surest one by the first share are of the same panel, and by the second help place it.
_SAME, _AGREES = 0.35, 0.7


def for_finder(pixels: Pixels) -> Pixels:
    """Halving comes last, since OpenCV's fast path for averaging takes only whole factors."""
    doubled = cv2.resize(pixels, (2 * SIDE, 2 * SIDE), interpolation=cv2.INTER_LINEAR)
    return np.asarray(cv2.resize(doubled, (SIDE, SIDE), interpolation=cv2.INTER_AREA))


def panels_in(pixels: Pixels, cells: Floats, *, expected: bool | None = None) -> list[Box]:
    """The boxes of the pictures inside this one or, if there are none, of its cut-outs.

    `cells` is what the network made of it: rows of log-odds and a box.
    """
    found = _photos(pixels, cells) if cells[:, 0].max() > _SUREST[expected] else []
    return _unless_lone(found) or _unless_lone(find_cutouts(pixels))


def _photos(pixels: Pixels, cells: Floats) -> list[Box]:
    known = cells[cells[:, 0] > _LIKELY]
    boxes, panels = known[np.argsort(-known[:, 0], kind="stable"), 1:].clip(0, 1), []
    while len(boxes):
        shared = overlap(boxes[0], boxes)
        left, top, right, bottom = boxes[shared >= _AGREES].mean(axis=0).tolist()
        boxes = boxes[shared < _SAME]
        visible = min((bottom - top) * pixels.shape[0], (right - left) * pixels.shape[1]) >= _LEAST_SIDE_PX
        if visible and _area(box := (left, top, right, bottom)) <= _MOST_AREA:
            panels.append(box)
    return panels


def _unless_lone(panels: list[Box]) -> list[Box]:
    return [] if len(panels) == 1 and _area(panels[0]) > _LONE_AREA else panels


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
