"""Finding things that lie apart on a ground of one colour: stickers, cut-outs and the parts of a drawing.

They have no edge of a photo for the panel finder to see. This takes a few milliseconds. No I/O.
"""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from siftline.contract.verdict import Box
from siftline.models.classifier.arrays import Pixels

_Rectangle = tuple[int, int, int, int]

_SIDE_PX = 400
# A cut-out's least side, as a share of the picture's longer one, and the most of the picture that it covers.
_LEAST_SIDE = 0.075
_MOST_ASPECT = 3.2
_MOST_AREA = 0.72

# Plain ground is one colour, to within this many levels, on at least this share of the picture.
_SAME_COLOUR = 6
_LEAST_GROUND = 0.22
# Speech bubbles and buttons are mostly one colour, and text leaves most of the range of brightness unused.
_BUBBLE = 0.55
_MOST_PLAIN = 0.9
_LEAST_TONES = 3.0


def find_cutouts(pixels: Pixels) -> list[Box]:
    """Their boxes, largest first."""
    scale = min(1.0, _SIDE_PX / max(pixels.shape[:2]))
    if min(pixels.shape[:2]) * scale < _LEAST_SIDE * _SIDE_PX or max(pixels.shape[:2]) < _SIDE_PX / 3:
        return []
    small = np.asarray(cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR), np.uint8)
    height, width = small.shape[:2]
    least = round(_LEAST_SIDE * max(height, width))
    cutouts: list[_Rectangle] = []
    for found in _on_plain_ground(small, least):
        left, top, right, bottom = found
        short, long = sorted((right - left, bottom - top))
        fits = short >= least and long <= _MOST_ASPECT * short and _area(found) <= _MOST_AREA * height * width
        if fits and not _covered(found, cutouts) and _is_photo(small[top:bottom, left:right]):
            cutouts.append(found)
    return [
        (left / width, top / height, right / width, bottom / height)
        for left, top, right, bottom in sorted(cutouts, key=_area, reverse=True)
    ]


def _on_plain_ground(small: Pixels, least: int) -> Iterator[_Rectangle]:
    ground, share = _commonest(small[::8, ::8].reshape(-1, 3))
    if share < _LEAST_GROUND:
        return
    things = 255 - _matching(small, ground)
    solid = cv2.morphologyEx(things, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))
    _, labels, bounds, _ = cv2.connectedComponentsWithStats(solid)
    for label, (left, top, width, height, _) in enumerate(bounds.tolist()):
        inside = np.s_[top : top + height, left : left + width]
        large = label and min(width, height) >= least / 3 and max(width, height) >= least
        if large and _commonest(small[inside][labels[inside] == label])[1] < _BUBBLE:
            # A long, thin thing gets room beside it.
            wide, high = max(width, height // 2, least), max(height, width // 2, least)
            left, top = max(0, left - (wide - width) // 2), max(0, top - (high - height) // 2)
            yield left, top, min(left + wide, small.shape[1]), min(top + high, small.shape[0])


def _commonest(colours: Pixels) -> tuple[NDArray[np.int_], float]:
    """The commonest of a list of colours, and the share of them that are as good as the same."""
    sample = np.ascontiguousarray(colours[:: 1 + len(colours) // 2000])
    shades = sample // 4 @ (4096, 64, 1)
    kinds, counts = np.unique(shades, return_counts=True)
    colour = sample[(shades == kinds[counts.argmax()]).argmax()].astype(int)
    return colour, cv2.countNonZero(_matching(sample[None], colour)) / len(sample)


def _matching(pixels: Pixels, colour: NDArray[np.int_]) -> Pixels:
    """255 where a pixel is as good as that colour, and 0 elsewhere."""
    return np.asarray(cv2.inRange(pixels, colour - _SAME_COLOUR, colour + _SAME_COLOUR), np.uint8)


def _is_photo(part: Pixels) -> bool:
    inner = cv2.cvtColor(part, cv2.COLOR_RGB2GRAY)[2:-2, 2:-2]
    shares = np.bincount((inner // 8).ravel()) / inner.size
    shares = shares[shares > 0]
    return bool(shares.max() < _MOST_PLAIN and np.exp(-shares @ np.log(shares)) >= _LEAST_TONES)


def _covered(new: _Rectangle, cutouts: list[_Rectangle]) -> bool:
    """Whether it is much like a cut-out that is known, or is mostly made of them."""
    shared = [
        _area((max(new[0], old[0]), max(new[1], old[1]), min(new[2], old[2]), min(new[3], old[3])))
        for old in cutouts
    ]
    inner = sum(part for part, old in zip(shared, cutouts, strict=True) if part > 0.6 * _area(old))
    return inner > 0.6 * _area(new)


def _area(rectangle: _Rectangle) -> int:
    left, top, right, bottom = rectangle
    return max(0, right - left) * max(0, bottom - top)
