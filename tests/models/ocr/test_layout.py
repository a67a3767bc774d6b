import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from siftline.models.ocr.engine import Line
from siftline.models.ocr.layout import in_reading_order

WORDS = [("Fresh", 0, 0), ("cigars", 110, 3), ("only", 0, 30), ("$5", 110, 28)]


def line(text, left, top, degrees=0):
    corners = np.array([(0, 0), (100, 0), (100, 20), (0, 20)]) + np.array([left, top])
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return Line((corners @ [[cos, sin], [-sin, cos]]).astype(np.float32), text)


@given(st.permutations(WORDS), st.integers(0, 359))
def test_the_order_depends_on_neither_the_engine_nor_the_angle(words, degrees):
    assert in_reading_order([line(*word, degrees) for word in words]) == "Fresh cigars\nonly $5"


def test_a_sideways_label_does_not_tilt_the_rest():
    lines = [*(line(*word) for word in WORDS), line("label", 200, 0, 90)]
    assert in_reading_order(lines) == "Fresh cigars\nonly $5\nlabel"
