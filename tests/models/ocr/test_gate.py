from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image
from skimage import data

from siftline.models.ocr.gate import TextGate
from siftline.models.ocr.settings import OcrSettings
from tests.models.ocr.pages import CJK, THAI, page, qr_code

pytestmark = pytest.mark.models

# The spotter was trained neither on this photo nor on Pillow's font.
CAT = data.chelsea()


@pytest.fixture(scope="module")
def gate():
    return TextGate(OcrSettings())


@pytest.mark.parametrize("size", [(451, 300), (640, 426), (224, 149)])
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_cat_has_no_text(gate, size, mirrored):
    pixels = np.asarray(Image.fromarray(CAT).resize(size))
    assert not gate.has_text(pixels[:, ::-1] if mirrored else pixels)


@pytest.mark.parametrize("shape", [(1, 1), (7, 640), (8, 8), (640, 9), (25, 25), (480, 640)])
def test_a_blank_picture_of_any_shape_has_no_text(gate, shape):
    assert not gate.has_text(np.full((*shape, 3), 200, np.uint8))


@pytest.mark.parametrize(
    "style", [{"size": 12}, {"size": 28}, {"size": 90}, {"turn": 35}, {"turn": 90}, {"turn": 180}], ids=str
)
def test_text_on_a_photo_is_found(gate, style):
    assert gate.has_text(page("Vapes $5 each", on=CAT, ink="white", **style))


def test_faint_text_is_found(gate):
    assert gate.has_text(page("Call 202-555-0143", ink="#e0e0e0"))


def test_text_in_a_colour_as_bright_as_its_ground_is_found(gate):
    assert gate.has_text(
        page("Call 202-555-0143", ink="#ff0000", on=np.full((200, 400, 3), (0, 130, 0), np.uint8))
    )


@pytest.mark.parametrize(
    ("text", "font"), [("たばこ販売", CJK), ("出售香烟", CJK), ("담배 팝니다", CJK), ("ขายบุหรี่ราคาถูก", THAI)]
)
def test_other_scripts_are_found(gate, text, font):
    assert gate.has_text(page(text, font=font, on=CAT, ink="white"))


@pytest.mark.parametrize("scale", [2, 8])
def test_a_qr_code_is_found(gate, scale):
    picture = Image.fromarray(CAT)
    picture.paste(Image.fromarray(qr_code("https://example.org", scale)), (100, 20))
    assert gate.has_text(np.asarray(picture))


def test_threads_get_the_same_answers(gate):
    pictures = [CAT, page("For sale", on=CAT, ink="white")] * 8
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(gate.has_text, pictures)) == [False, True] * 8


def test_a_thorough_gate_finds_what_the_spotter_misses(monkeypatch):
    monkeypatch.setattr(TextGate, "_spots_text", lambda *_: False)
    gate = TextGate(OcrSettings(gate="thorough"))
    assert gate.has_text(page("For sale"))
    assert not gate.has_text(CAT)


def test_a_gate_that_is_off_passes_everything():
    assert TextGate(OcrSettings(gate="off")).has_text(CAT)
