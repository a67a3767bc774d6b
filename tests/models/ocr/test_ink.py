import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont
from skimage import data

from siftline.models.ocr.ink import MARGIN_PX, is_two_toned, renderings

SIZE = (480, 96)
WORDS = ((20, "OPEN"), (250, "HOUSE"))


def line(ground, inks, outline=None):
    strip = ground.resize(SIZE)
    for (left, word), ink in zip(WORDS, inks, strict=True):
        stroke = {"stroke_width": 7, "stroke_fill": outline} if outline else {}
        ImageDraw.Draw(strip).text((left, 48), word, ink, ImageFont.load_default(64), "lm", **stroke)
    return np.asarray(strip)


def overlap(rendering):
    """The share of the ink, in either, that the rendering and the bare letters have in common."""
    bare = Image.fromarray(line(Image.new("L", SIZE, 255), [0, 0])).reduce(2)
    found, wanted = rendering[MARGIN_PX:-MARGIN_PX, MARGIN_PX:-MARGIN_PX] < 128, np.asarray(bare) < 128
    return (found & wanted).sum() / (found | wanted).sum()


@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("yellow", "navy")])
def test_a_plain_line_comes_first_as_dark_on_light(ink, paper):
    assert overlap(next(renderings(line(Image.new("RGB", SIZE, paper), [ink, ink])))) > 0.7


@pytest.mark.parametrize(("ink", "outline"), [("navy", "white"), ("pink", "black")])
def test_outlined_letters_are_first_lifted_off_a_photo(ink, outline):
    assert overlap(next(renderings(line(Image.fromarray(data.astronaut()), [ink, ink], outline)))) > 0.7


def test_a_word_in_a_second_colour_is_kept():
    strip = line(Image.fromarray(data.astronaut()), ["yellow", "white"], "black")
    assert overlap(next(renderings(strip))) > 0.6


def test_print_is_two_toned_and_a_photo_is_not():
    assert is_two_toned(line(Image.new("RGB", SIZE, "white"), ["red", "red"]))
    assert not is_two_toned(data.chelsea())
