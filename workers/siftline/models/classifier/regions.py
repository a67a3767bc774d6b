"""Choosing the parts of a picture that deserve a look of their own. No I/O.

The tower's pooling head takes any subset of its tokens, so one pass also gives an embedding for each of a set
of windows. Those are good enough to propose a region, and a real crop then decides.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from siftline.contract.verdict import Box
from siftline.models.classifier.arrays import Floats, Pixels

# Each kind of window: its side as a share of the picture's, and how many lie along that side.
_WINDOWS = ((2 / 7, 6), (1 / 2, 3))

_MOST_PANELS = 36
_MOST_WINDOWS = 2
# Leads are in log-odds above the low edge of doubt. A window is proposed from the first, and one over the
# second may not be left out.
_WORTH_A_CROP = 0.5
_PRESSING = 6.0
# Each region is one more chance of a false alarm, so it counts for this much less, in log-odds.
_PANEL_DISCOUNT = 0.5
_CROWD_DISCOUNT = 0.25
_WINDOW_DISCOUNT = 1.0
_OVERLAPS = 0.2
_SAME_PLACE = 0.5


class Region(NamedTuple):
    """`discount` comes off its log-odds. It may raise only the attributes that are `open`."""

    box: Box
    discount: float
    open: tuple[bool, ...] | None = None


def window_cells(grid: int) -> list[tuple[int, int, int, int]]:
    """The left, top, right and bottom of each window on a square grid of tokens."""
    cells = []
    for share, count in _WINDOWS:
        side = max(1, round(grid * share))
        starts = sorted({round(step * (grid - side) / (count - 1)) for step in range(count)})
        cells += [(left, top, left + side, top + side) for top in starts for left in starts]
    return cells


def choose_regions(panels: Sequence[Box], windows: Floats, leads: Floats) -> tuple[list[Region], int]:
    """Panels and then windows, chosen at once, and how many more should have been."""
    chosen, panels_left = choose_panels(panels)
    more, windows_left = choose_windows(windows, leads, seen=chosen)
    return chosen + more, panels_left + windows_left


def choose_panels(panels: Sequence[Box]) -> tuple[list[Region], int]:
    """The panels to look at, and how many more should have been.

    Windows never clear a panel: a small one is a few tokens, in which even a plain gun may not show.
    """
    chosen = panels[:_MOST_PANELS]
    discount = _PANEL_DISCOUNT + _CROWD_DISCOUNT * math.log(max(len(chosen), 1))
    return [Region(panel, discount) for panel in chosen], len(panels) - len(chosen)


def choose_windows(windows: Floats, leads: Floats, seen: Sequence[Region] = ()) -> tuple[list[Region], int]:
    """The windows to look at beside the regions `seen` already, and how many more should have been.

    `leads` has a row for each of the `windows` and a column for each attribute that they can score.
    """
    best = leads.max(axis=1, initial=-np.inf)
    free = best > _WORTH_A_CROP
    for region in seen:
        free &= overlap(np.array(region.box, np.float32), windows) < _SAME_PLACE
    proposed = []
    while free.any():
        proposed.append(index := int(np.where(free, best, -np.inf).argmax()))
        free &= overlap(windows[index], windows) < _OVERLAPS
    regions = [
        Region(tuple(windows[index].tolist()), _WINDOW_DISCOUNT, tuple(leads[index] > 0))
        for index in proposed[:_MOST_WINDOWS]
    ]
    return regions, sum(bool(best[index] > _PRESSING) for index in proposed[_MOST_WINDOWS:])


def crop(pixels: Pixels, box: Box) -> Pixels:
    height, width = pixels.shape[:2]
    left, top = min(round(box[0] * width), width - 1), min(round(box[1] * height), height - 1)
    return pixels[top : max(round(box[3] * height), top + 1), left : max(round(box[2] * width), left + 1)]


def overlap(box: Floats, others: Floats) -> Floats:
    """The area that the box shares with each of the others, over the area that the two cover."""
    shared = (np.minimum(box[2:], others[:, 2:]) - np.maximum(box[:2], others[:, :2])).clip(0).prod(axis=1)
    areas = (others[:, 2:] - others[:, :2]).prod(axis=1)
    share: Floats = shared / (areas + (box[2:] - box[:2]).prod() - shared)
    return share
