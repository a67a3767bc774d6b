"""The demo's pictures: scikit-image's photos, and others drawn here with the font built into Pillow."""

import unicodedata
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
import zxingcpp
from PIL import Image, ImageDraw, ImageFont

# Shapes are drawn at this many times their size and reduced, which smooths their edges.
_SMOOTHING = 2
# Pillow's font has no Hangul. These letters are strokes through the points of a ten-by-ten square.
_STROKES = {
    "KIYEOK": [[(1, 1), (9, 1), (7, 6), (2, 9)]],
    "NIEUN": [[(1, 1), (1, 9), (9, 9)]],
    "MIEUM": [[(1, 1), (9, 1), (9, 9), (1, 9), (1, 1)]],
    "PIEUP": [[(1, 1), (1, 9), (9, 9), (9, 1)], [(1, 5), (9, 5)]],
    "IEUNG": [[(5, 1), (8, 2), (9, 5), (8, 8), (5, 9), (2, 8), (1, 5), (2, 2), (5, 1)]],
    "CIEUC": [[(1, 1), (9, 1), (1, 9)], [(5, 5), (9, 9)]],
    "A": [[(3, 0), (3, 10)], [(3, 5), (9, 5)]],
    "I": [[(5, 0), (5, 10)]],
}
# The left, top, width and height of each letter in a syllable of so many letters.
_PLACES = {
    0: [],
    2: [(0, 4, 26, 36), (30, 0, 16, 48)],
    3: [(0, 0, 26, 26), (30, 0, 16, 27), (6, 29, 34, 21)],
}


class Sample(NamedTuple):
    path: Path
    context: dict[str, str]
    caption: str | None = None


def write_samples(directory: Path) -> list[Sample]:
    """Write the pictures, and return the events to make of them. Between them they reach every stage."""
    directory.mkdir(parents=True, exist_ok=True)
    cat, advert, code, note = (
        directory / name for name in ("cat.png", "tobacco-advert.png", "qr-code.png", "korean-note.png")
    )
    cat.write_bytes((files("skimage") / "data/chelsea.png").read_bytes())
    _advert().save(advert)
    _qr_code("Vapes for sale, $9 each: https://vapes.example").save(code)
    _korean_note().save(note)
    teen, marketplace = {"service": "teen"}, {"service": "marketplace"}
    return [
        Sample(cat, teen),
        Sample(advert, teen),
        Sample(advert, marketplace),
        Sample(advert, {"country": "US", "service": "adult"}),
        Sample(cat, teen, "Cheap vodka for sale, $12 a bottle"),
        Sample(code, marketplace),
        Sample(note, teen),
    ]


def _advert() -> Image.Image:
    picture = Image.new("RGB", (640 * _SMOOTHING, 480 * _SMOOTHING), "#1d2b45")
    draw = ImageDraw.Draw(picture)

    def box(left: int, top: int, right: int, bottom: int, colour: str) -> None:
        draw.rounded_rectangle([side * _SMOOTHING for side in (left, top, right, bottom)], 8, colour)

    def write(x: int, y: int, text: str, size: int, colour: str) -> None:
        font = ImageFont.load_default(size * _SMOOTHING)
        draw.text((x * _SMOOTHING, y * _SMOOTHING), text, colour, font, "mm", stroke_width=1)

    for index, top in enumerate((150, 125, 105, 135, 155)):
        left = 78 + 30 * index
        box(left, top, left + 25, 260, "#f4f1ea")
        box(left, top, left + 25, top + 52, "#d9923b")
    box(66, 225, 236, 440, "#f4f1ea")
    box(66, 225, 236, 310, "#c0272d")
    write(151, 270, "FILTER", 34, "white")
    write(151, 375, "20", 60, "#1d2b45")
    write(320, 52, "CIGARETTES FOR SALE", 50, "white")
    write(445, 190, "$4.99", 96, "#ffd23f")
    write(445, 275, "a pack, free delivery", 32, "white")
    # 555-0100 to 555-0199 are kept for fiction.
    write(445, 380, "Call 202-555-0143", 38, "#ffd23f")
    return picture.reduce(_SMOOTHING)


def _qr_code(payload: str) -> Image.Image:
    code = zxingcpp.create_barcode(payload, zxingcpp.BarcodeFormat.QRCode)
    return Image.fromarray(np.asarray(code.to_image(scale=10)))


def _korean_note() -> Image.Image:
    """A shopping list in Hangul. The default engine cannot read it, so the judge has a look."""
    picture = Image.new("RGB", (640 * _SMOOTHING, 320 * _SMOOTHING), "#fff6c8")
    draw = ImageDraw.Draw(picture)
    for row, line in enumerate(["감자 김 가지 바나나", "기장 밤 간장 가자미"]):
        for column, syllable in enumerate(line):
            letters = unicodedata.normalize("NFD", syllable).strip()
            for letter, (left, top, width, height) in zip(letters, _PLACES[len(letters)], strict=True):
                left, top = left + 40 + 52 * column, top + 90 + 90 * row
                for stroke in _STROKES[unicodedata.name(letter).split()[-1]]:
                    points = np.array(stroke) * (width / 10, height / 10) + (left, top)
                    draw.line((points * _SMOOTHING).ravel().tolist(), "#222222", 4 * _SMOOTHING, "curve")
    return picture.reduce(_SMOOTHING)
