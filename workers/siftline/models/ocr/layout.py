"""Reading order."""

from collections.abc import Sequence

import numpy as np

from siftline.models.ocr.engine import Line


def in_reading_order(lines: Sequence[Line]) -> str:
    """The lines' text, with those that continue one another joined by a space and the rest by line breaks.

    Order is taken in the frame of the text itself, so a page that lies upside down reads from its own top,
    and columns of Japanese read from the right.
    """
    lines = [line for line in lines if line.text]
    if not lines:
        return ""
    along = np.sum([line.corners[1] - line.corners[0] for line in lines], axis=0)
    if abs(along[0]) > 2 * abs(along[1]) or abs(along[1]) > 2 * abs(along[0]):
        # Text runs in more than one direction on many pictures: follow the lines of the main one only.
        main = [e for line in lines if _cosine(e := line.corners[1] - line.corners[0], along) > 0.8]
        along = np.sum(main or [along], axis=0)
    along = along / (np.linalg.norm(along) or 1.0)
    down = np.array([-along[1], along[0]])

    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: float(line.corners.mean(axis=0) @ down)):
        first = rows[-1][0] if rows else None
        drop = (line.corners - first.corners).mean(axis=0) @ down if first else 0.0
        if first and drop < min(line.height, first.height) / 2:
            rows[-1].append(line)
        else:
            rows.append([line])
    for row in rows:
        row.sort(key=lambda line: float(line.corners.mean(axis=0) @ along))
    return "\n".join(" ".join(line.text for line in row) for row in rows)


def _cosine(a: np.ndarray, b: np.ndarray) -> float:
    return float(a @ b / (np.linalg.norm(a) * np.linalg.norm(b) or 1.0))
