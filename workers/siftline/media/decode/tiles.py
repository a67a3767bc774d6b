"""Cutting a very long picture into overlapping parts that keep their text legible. No I/O."""

import math

Box = tuple[int, int, int, int]

# The tallest phone screens come to just under this.
_MAX_ASPECT = 2.5
# Up to this shape, the whole picture is worth a look beside its tiles.
_MAX_OVERVIEW_ASPECT = 5.0
_TILE_ASPECT = 1.5
# Lines of text run across, so a wide picture is cut less readily than a tall one.
_MIN_TILE_HEIGHT = 900
_MIN_TILE_WIDTH = 1400
_OVERLAP = 0.2
MAX_TILES = 128


def tiles(width: int, height: int) -> list[Box]:
    """The tiles of an upright picture at full size, or none if it is best seen whole."""
    tall = height > width
    short, long = sorted((width, height))
    length = max(round(short * _TILE_ASPECT), _MIN_TILE_HEIGHT if tall else _MIN_TILE_WIDTH)
    if long <= short * _MAX_ASPECT or long <= length * _TILE_ASPECT:
        return []
    length = max(length, math.ceil(long / (1 + (MAX_TILES - 1) * (1 - _OVERLAP))))
    steps = math.ceil((long - length) / (length * (1 - _OVERLAP)))
    starts = [(long - length) * step // steps for step in range(steps + 1)]
    return [
        (0, start, short, start + length) if tall else (start, 0, start + length, short) for start in starts
    ]


def has_overview(width: int, height: int) -> bool:
    return max(width, height) <= min(width, height) * _MAX_OVERVIEW_ASPECT
