"""How well scores agree with the truth. No I/O."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Scores = NDArray[np.float64]
Truths = NDArray[np.bool_]

THRESHOLD = 0.5
_BINS = 10
# Scores are rounded to six digits, so 0 means no less than this.
_SMALLEST = 1e-6


class Measure(Struct, frozen=True):
    """Precision, recall and F1 are at a score of 0.5. A figure that has no meaning for the files is None."""

    positives: int
    negatives: int
    missed: int
    false_alarms: int
    precision: float | None
    recall: float | None
    f1: float | None
    average_precision: float | None
    calibration_error: float | None


def measure(scores: Scores, truths: Truths) -> Measure:
    flagged = scores >= THRESHOLD
    positives, hits, flags = int(truths.sum()), int((flagged & truths).sum()), int(flagged.sum())
    return Measure(
        positives=positives,
        negatives=len(truths) - positives,
        missed=positives - hits,
        false_alarms=flags - hits,
        precision=share(hits, flags),
        recall=share(hits, positives),
        f1=share(2 * hits, flags + positives) if positives else None,
        average_precision=average_precision(scores, truths),
        calibration_error=calibration_error(scores, truths),
    )


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def precision_recall(scores: Scores, truths: Truths) -> tuple[Scores, Scores]:
    """Precision and recall at each distinct score, from the highest down. Ties count together."""
    order = np.argsort(-scores)
    last_of_ties = np.flatnonzero(np.diff(scores[order], append=-np.inf))
    hits = np.cumsum(truths[order])[last_of_ties]
    return hits / (last_of_ties + 1), hits / truths.sum()


def average_precision(scores: Scores, truths: Truths) -> float | None:
    if truths.all() or not truths.any():
        return None
    precision, recall = precision_recall(scores, truths)
    return float(precision @ np.diff(recall, prepend=0))


def reliability(scores: Scores, truths: Truths, bins: int = _BINS) -> tuple[Scores, Scores, Scores]:
    """For each filled bin of scores: its files, their mean score, and the share of them that is positive."""
    index = np.minimum((scores * bins).astype(int), bins - 1)
    counts = np.bincount(index).astype(np.float64)
    filled = counts > 0
    said, found = (np.bincount(index, weights)[filled] / counts[filled] for weights in (scores, truths))
    return counts[filled], said, found


def calibration_error(scores: Scores, truths: Truths) -> float | None:
    """Expected calibration error: the mean gap between a score and how often such scores are right."""
    counts, said, found = reliability(scores, truths)
    return share(float(counts @ np.abs(said - found)), len(scores))


def log_loss(scores: Scores, truths: Truths) -> float | None:
    given_to_truth = np.maximum(np.where(truths, scores, 1 - scores), _SMALLEST)
    return share(float(-np.log(given_to_truth).sum()), len(scores))
