"""A view: what every model is shown."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from siftline.contract.item import ViewRef
from siftline.contract.verdict import Box

if TYPE_CHECKING:  # a decoder process is a third smaller without NumPy
    import numpy as np
    from numpy.typing import NDArray

WHOLE: Box = (0.0, 0.0, 1.0, 1.0)


@dataclass(frozen=True, eq=False)
class View:
    """A picture, page, tile or frame, as upright 8-bit sRGB of shape (height, width, 3).

    `span_s` is how much of a clip a frame stands for. It is 0 for all that is not a frame. `area` is the
    part of the picture that a tile shows. `codes` are the QR codes found before it was reduced, with None for
    one that did not decode.
    """

    spot: ViewRef
    pixels: "NDArray[np.uint8]"
    span_s: float = 0.0
    area: Box = WHOLE
    codes: tuple[str | None, ...] = ()

    def region(self, box: Box) -> ViewRef:
        """The spot of a part of this view."""
        left, top, right, bottom = self.area
        xs = [round(left + share * (right - left), 4) for share in box[::2]]
        ys = [round(top + share * (bottom - top), 4) for share in box[1::2]]
        return ViewRef(self.spot.time_s, self.spot.page, box=(xs[0], ys[0], xs[1], ys[1]))
