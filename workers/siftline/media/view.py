"""A view: what every model is shown."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from siftline.contract.item import Spot


@dataclass(frozen=True, eq=False)
class View:
    """A picture, page, tile or frame, as upright 8-bit sRGB of shape (height, width, 3).

    `span_s` is how much of a clip a frame stands for. It is 0 for all that is not a frame.
    """

    spot: Spot
    pixels: NDArray[np.uint8]
    span_s: float = 0.0
