"""The points of each chart, in a square of side 100 whose origin is at the top left. No I/O."""

import math
from typing import NamedTuple

import numpy as np

from siftline.tuning.measures import THRESHOLD, Scores, Truths, precision_recall, reliability

# Few files score in the middle, so finer bins would show only noise.
_BINS = 5


class Dot(NamedTuple):
    x: float
    y: float
    radius: float = 1.8
    files: int = 0


class Line(NamedTuple):
    """`points` is as SVG's polyline takes it."""

    points: str
    dots: list[Dot]


def precision_against_recall(scores: Scores, truths: Truths) -> Line:
    """A dot marks where the score is 0.5."""
    precision, recall = precision_recall(scores, truths)
    # Between two positives the line runs straight down, so only its ends are needed.
    corners = (np.diff(recall, prepend=0) > 0) | (np.diff(recall, append=2) > 0)
    line = _points(np.append(0, recall[corners]), np.append(precision[0], precision[corners]))
    flagged = scores >= THRESHOLD
    hits = (flagged & truths).sum()
    return Line(line, [Dot(*_place(hits / truths.sum(), hits / flagged.sum()))] if flagged.any() else [])


def truth_against_score(scores: Scores, truths: Truths) -> Line:
    """How often files have the attribute at each level of score. A larger dot stands for more files."""
    counts, said, found = reliability(scores, truths, _BINS)
    dots = [
        Dot(*_place(x, y), radius=round(1 + 0.6 * math.log10(count), 2), files=int(count))
        for count, x, y in zip(counts, said, found, strict=True)
    ]
    return Line(_points(said, found), dots)


def _place(x: float, y: float) -> tuple[float, float]:
    return round(100 * float(x), 1), round(100 * (1 - float(y)), 1)


def _points(xs: Scores, ys: Scores) -> str:
    places = dict.fromkeys(_place(x, y) for x, y in zip(xs, ys, strict=True))
    return " ".join(f"{x:g},{y:g}" for x, y in places)
