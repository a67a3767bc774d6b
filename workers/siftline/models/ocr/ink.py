"""A line of text as dark ink on white paper, which is all that Tesseract reads well. No I/O."""

from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from siftline.models.ocr.engine import Pixels

_HEIGHT_PX = 48
MARGIN_PX = 8
# The rim of a line on plain paper strays less than this from its median, in levels.
_PLAIN_RIM = 2
_TWO_TONES = 0.75
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)
# As shares of a square of the line's height, and of the whole line.
_SPECK = 1 / 600
_LEAST_INK = 0.03
# As a share of the line's length, and in line heights.
_INKED_SHARE = 0.4
_SHORT_WORD = 0.85
# On a scale from the outline's colour, 0, to the letters', 1: a letter's edge, and the middle of its strokes.
_EDGE = 0.42
_STROKE = (0.76, 1.15)
# How far a letter's hue may be from the others', in levels. JPEG smears strong colours more.
_HUE_LEVELS, _HUE_SHARE = 17, 0.28


def renderings(strip: Pixels) -> Iterator[Pixels]:
    """An upright RGB line as it is, and with outlined letters lifted off their ground. Likeliest first."""
    rim = np.concatenate([strip[:3], strip[-3:]]).reshape(-1, 3)
    plain = np.median(np.abs(rim - np.median(rim, axis=0)).max(axis=1)) < _PLAIN_RIM
    if plain:
        yield _framed(_flat(strip))
    lifted = [image for either in (strip, 255 - strip) if (image := _lifted(either)) is not None]
    # Taken the wrong way round, the outline itself is lifted, and it is the bolder.
    lifted.sort(key=lambda image: -image.mean())
    yield from (_framed(image) for image in lifted if _spans_the_line(image < 128))
    if not plain:
        yield _framed(_flat(strip))
    yield from (_framed(image) for image in lifted if not _spans_the_line(image < 128))


def is_two_toned(strip: Pixels) -> bool:
    """Whether an RGB strip is nearly all of two shades, as print is and a photo is not."""
    counts = np.sort(np.bincount(cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY).ravel() // 16, minlength=16))
    return bool(counts[-2:].sum() >= _TWO_TONES * counts.sum())


def _flat(strip: Pixels) -> Pixels:
    grey = np.asarray(cv2.normalize(cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY), None, 0, 255, cv2.NORM_MINMAX))
    quarter = len(grey) // 4
    paper = float(np.median(np.concatenate([grey[:quarter], grey[-quarter:]])))
    if paper < grey[quarter:-quarter].mean():
        grey, paper = 255 - grey, 255 - paper
    middle, _ = cv2.threshold(grey[quarter:-quarter], 0, 255, cv2.THRESH_OTSU)
    return np.asarray(cv2.convertScaleAbs(grey, alpha=255 / max(min(paper, 1.3 * middle), 1)))


def _lifted(strip: Pixels) -> Pixels | None:
    """The light shapes inside a dark outline, less the pockets of background, which have another colour."""
    colours, quarter = strip.astype(np.float32), len(strip) // 4
    outline, lightest = np.percentile((colours @ _LUMA)[quarter:-quarter:2, ::2], [5, 97]).tolist()
    colours -= outline
    grey = colours @ _LUMA
    ridges = grey >= cv2.dilate(grey, np.ones((3, 3), np.uint8)) - 12
    labels, enclosed = _enclosed(grey > (lightest - outline) / 2)
    cores = (enclosed[labels] & ridges)[quarter:-quarter]
    if not cores.any():
        return None
    ink = np.median(colours[quarter:-quarter][cores], axis=0)
    strength = grey / max(float(ink @ _LUMA), 1)
    labels, enclosed = _enclosed(strength > _EDGE)

    def of_each_shape(values: Any) -> Any:
        counts = np.bincount(labels[ridges], minlength=len(enclosed))
        return np.bincount(labels[ridges], values, len(enclosed)) / np.maximum(counts, 1)

    strokes = of_each_shape(strength[ridges])
    hues = of_each_shape(np.linalg.norm(colours[ridges] - strength[ridges][:, None] * ink, axis=1))
    alike = hues < _HUE_LEVELS + _HUE_SHARE * np.linalg.norm(ink - ink @ _LUMA)
    letters = (enclosed & alike & (strokes > _STROKE[0]) & (strokes < _STROKE[1]))[labels]
    if not _spans_the_line(letters):  # a word in a second colour must not be dropped
        letters = enclosed[labels]
    if letters.mean() < _LEAST_INK:
        return None
    near = cv2.dilate(letters.astype(np.uint8), np.ones((len(strip) // 24 | 1,) * 2, np.uint8))
    return np.where(near, 255 - ((strength - 0.15) / 0.75).clip(0, 1) * 255, 255).astype(np.uint8)


def _enclosed(mask: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Each pixel's shape, and which shapes are more than specks and clear of the rim."""
    _, labels, sizes, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8), connectivity=4)
    kept = sizes[:, cv2.CC_STAT_AREA] >= _SPECK * len(mask) ** 2
    kept[np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1], [0]])] = False
    return np.asarray(labels, np.intp), kept


def _spans_the_line(letters: NDArray[np.bool_]) -> bool:
    """Whether much of the line's length has ink, and no stretch as long as a short word is without."""
    inked = np.flatnonzero(letters.any(axis=0))
    widest_gap = np.diff(inked, prepend=0, append=letters.shape[1]).max()
    return bool(len(inked) > _INKED_SHARE * letters.shape[1] and widest_gap < _SHORT_WORD * len(letters))


def _framed(image: Pixels) -> Pixels:
    size = max(1, round(image.shape[1] * _HEIGHT_PX / len(image))), _HEIGHT_PX
    return np.pad(cv2.resize(image, size, interpolation=cv2.INTER_AREA), MARGIN_PX, constant_values=255)
