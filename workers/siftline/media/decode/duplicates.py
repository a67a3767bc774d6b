"""Telling a frame that shows nothing new from one that does. No I/O."""

from PIL import Image, ImageChops, ImageStat

# A whole-frame hash would miss a phone number in a corner, so change is measured in cells this small.
_CELL_PIXELS = 4
# Mean changes of any one colour, out of 255, that the noise of a camera and a codec does not reach.
_CELL_CHANGE = 24
_FRAME_CHANGE = 4


def is_duplicate(frame: Image.Image, earlier: Image.Image) -> bool:
    if frame.size != earlier.size:
        return False
    change = ImageStat.Stat(ImageChops.difference(frame, earlier).reduce(_CELL_PIXELS))
    return max(high for _, high in change.extrema) <= _CELL_CHANGE and max(change.mean) <= _FRAME_CHANGE
