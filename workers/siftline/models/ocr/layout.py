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
    # Text may run several ways in one picture. The frame is that of the way in which most of it runs.
    directions = np.array([line.corners[1] - line.corners[0] for line in lines])
    directions /= np.linalg.norm(directions, axis=1, keepdims=True) + 1e-6
    support = (directions @ directions.T > 0.9) * [len(line.text) for line in lines]
    along = support[support.sum(axis=1).argmax()] @ directions
    along /= np.linalg.norm(along) + 1e-6
    down = np.array([-along[1], along[0]])

    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: float(line.centre @ down)):
        first = rows[-1][0] if rows else None
        if first and (line.centre - first.centre) @ down < min(line.height, first.height) / 2:
            rows[-1].append(line)
        else:
            rows.append([line])
    for row in rows:
        row.sort(key=lambda line: float(line.centre @ along))
    return "\n".join(" ".join(line.text for line in row) for row in rows)
