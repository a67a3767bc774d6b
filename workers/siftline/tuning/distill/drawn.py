"""Pictures drawn from others, so that a network meets what people post: collages, insets and text."""

import random
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from siftline.contract.verdict import Box

Cell = tuple[int, int, int, int]
"""Left, top, width and height, in pixels."""
Colour = tuple[int, ...]

_SHAPES = [(1, 1), (1, 1), (1, 0.75), (0.75, 1), (0.8, 1), (1, 0.56), (0.56, 1), (0.46, 1)]
_WORDS = [
    "when you finally get home", "SALE", "50% OFF", "$4.99", "order now", "see you soon", "Happy birthday",
    "me on Monday", "quarterly results", "Settings", "call 555-0100", "BIG WIN", "free delivery", "NEW",
    "thanks again!", "nobody:", "open 9 to 5", "follow us", "limited offer", "what is this", "12:45", "Reply",
]  # fmt: skip
_BILINEAR = Image.Resampling.BILINEAR
_font = cache(ImageFont.load_default)


class Page(NamedTuple):
    """`boxes` are those of the photos in it, the topmost last."""

    image: Image.Image
    boxes: list[Box]


class Artist:
    """`photo` gives a picture at random. A page's longer side has `side` pixels."""

    def __init__(self, photo: Callable[[], Image.Image], chance: random.Random, side: int = 640) -> None:
        self._photo, self._chance, self._side = photo, chance, side

    def composed(self) -> Page:
        """A picture that holds others."""
        page = self._chance.choice([self._collage, self._collage, self._inset, self._inset, self._prints])()
        if self._chance.random() < 0.25:
            self._caption(page.image)
        return page

    def with_text(self) -> Page:
        """One picture, or paper that is like a slide or a screen, with words on it."""
        image = self._scene() if self._chance.random() < 0.6 else self._furnished(self._paper())
        self._caption(image)
        return Page(image, [])

    def plain(self) -> Page:
        return Page(self._photo(), [])

    def _collage(self) -> Page:
        chance, page = self._chance, Page(self._ground(), [])
        width, height = page.image.size
        most = chance.choice([0, 0, 0, 0.04, 0.12, 0.3])
        left, top, right, bottom = (round(chance.uniform(0, most) * each) for each in (width, height) * 2)
        area = left, top, width - left - right, height - top - bottom
        gap = round(self._side * chance.choice([0, 0, 0.003, 0.005, 0.01, 0.02, 0.04]))
        titled, rounding = chance.random() < 0.15, chance.choice([0, 0, 0, 0.08])
        for left, top, width, height in chance.choice([self._rows, self._rows, self._mosaic])(area):
            size = width - gap, round((height - gap) * (0.8 if titled else 1))
            if min(size) < self._side / 16 or (page.boxes and chance.random() < 0.03):
                continue
            photo = self._fitted(size) if chance.random() < 0.85 else ImageOps.contain(self._photo(), size)
            place = left + (width - photo.width) // 2, top + (size[1] + gap - photo.height) // 2
            _put(page, _rounded(photo, rounding), place)
            if titled:
                self._write(page.image, (left + gap, top + size[1] + gap), height * 0.11)
        return page

    def _rows(self, area: Cell) -> list[Cell]:
        """A grid, or rows with different numbers of cells."""
        chance, (left, top, width, height) = self._chance, area
        down, even = chance.randint(1, 5), chance.random() < 0.75
        usual = min(5, max(1 + (down == 1), round(down * width / height * chance.uniform(0.6, 1.4))))
        counts = [usual if even else chance.randint(1, 4) for _ in range(down)]
        return [
            (left + x * (width // across), top + y * (height // down), width // across, height // down)
            for y, across in enumerate(counts)
            for x in range(across)
        ]

    def _mosaic(self, area: Cell) -> list[Cell]:
        cells = [area]
        for _ in range(self._chance.randint(1, 9)):
            cells.sort(key=lambda cell: cell[2] * cell[3] * self._chance.uniform(0.3, 1))
            left, top, width, height = cells.pop()
            cut = round(max(width, height) * self._chance.uniform(0.3, 0.7))
            if width > height:
                cells += [(left, top, cut, height), (left + cut, top, width - cut, height)]
            else:
                cells += [(left, top, width, cut), (left, top + cut, width, height - cut)]
        return cells

    def _inset(self) -> Page:
        if self._chance.random() < 0.6:
            return self._scatter(self._scene(), self._chance.choice([1, 1, 1, 1, 2, 3]), 0.12, 0.42)
        return self._scatter(self._ground(), self._chance.choice([1, 1, 1, 2, 3]), 0.14, 0.65)

    def _prints(self) -> Page:
        return self._scatter(self._ground(), self._chance.randint(2, 8), 0.2, 0.4, tilted=0.7)

    def _scatter(
        self, ground: Image.Image, count: int, least: float, most: float, tilted: float = 0.1
    ) -> Page:
        chance, page = self._chance, Page(ground, [])
        tilt = chance.choice([8, 15, 30]) * (chance.random() < tilted)
        edge, colour = chance.choice([0, 0, 0, 0.005, 0.012]), chance.choice([(255,) * 3, self._colour()])
        rounding = chance.choice([0, 0, 0, 0, 0, 0.06, 0.12, 0.5])
        for _ in range(count):
            side = min(round(self._side * chance.uniform(least, most)), min(ground.size))
            photo = ImageOps.contain(self._photo(), (side, side))
            photo = _rounded(ImageOps.expand(photo, round(edge * self._side), colour), rounding)
            photo = photo.rotate(chance.uniform(-tilt, tilt), _BILINEAR, expand=True)
            room = max(0, ground.width - photo.width), max(0, ground.height - photo.height)
            places = [(chance.randint(0, room[0]), chance.randint(0, room[1])) for _ in range(6)]
            _put(page, photo, max(places, key=lambda place: _clearance(page, photo, place)))
        return page

    def _scene(self) -> Image.Image:
        return self._fitted(self._size())

    def _fitted(self, size: tuple[int, int]) -> Image.Image:
        centre = self._chance.random(), self._chance.random()
        return ImageOps.fit(self._photo(), size, _BILINEAR, self._chance.choice([0, 0.03, 0.12]), centre)

    def _ground(self) -> Image.Image:
        if (draw := self._chance.random()) < 0.12:
            return self._scene().filter(ImageFilter.BoxBlur(self._side * self._chance.uniform(0.005, 0.04)))
        return (
            self._scene() if draw < 0.2 else self._furnished(self._paper()) if draw < 0.55 else self._paper()
        )

    def _paper(self) -> Image.Image:
        corners = Image.new("RGB", (2, 2), self._colour())
        if self._chance.random() < 0.15:
            corners.paste(self._colour(), self._chance.choice([(0, 0, 2, 1), (0, 0, 1, 2)]))
        return corners.resize(self._size(), _BILINEAR)

    def _furnished(self, image: Image.Image) -> Image.Image:
        """With the bars, cards, bubbles and small print of a screen or a slide."""
        chance, draw = self._chance, ImageDraw.Draw(image)
        for _ in range(chance.randint(1, 5)):
            left, right = sorted(chance.uniform(-0.3, 1.3) * image.width for _ in range(2))
            top, bottom = sorted(chance.uniform(-0.2, 1.2) * image.height for _ in range(2))
            draw.rounded_rectangle((left, top, right, bottom), chance.choice([0, 8]), self._colour())
        size, bubble, ink = self._side * chance.uniform(0.016, 0.035), self._colour(), self._colour()
        for top in range(5, image.height, round(size * chance.choice([2, 3, 5, 8]))):
            left = chance.choice([0.03, 0.03, 0.35, 0.6]) * image.width
            if sum(bubble) % 2:
                draw.rounded_rectangle((left - 4, top - 3, left + 9 * size, top + 1.6 * size), 6, bubble)
            draw.text((left, top), chance.choice(_WORDS), ink, _font(round(size)))
        return image

    def _caption(self, image: Image.Image) -> None:
        for _ in range(self._chance.randint(1, 3)):
            place = self._chance.uniform(0, 0.4) * image.width, self._chance.uniform(0, 0.9) * image.height
            self._write(image, place, self._side * self._chance.uniform(0.03, 0.12))

    def _write(self, image: Image.Image, place: tuple[float, float], size: float) -> None:
        words, outline = self._chance.choice(_WORDS), self._chance.choice([0, 0, 1])
        font = _font(max(6, round(size)))
        ImageDraw.Draw(image).text(place, words, self._colour(), font, stroke_width=outline, stroke_fill=0)

    def _size(self) -> tuple[int, int]:
        width, height = self._chance.choice(_SHAPES)
        return round(width * self._side), round(height * self._side)

    def _colour(self) -> Colour:
        any_colour = tuple(self._chance.randrange(256) for _ in range(3))
        greys = [(level,) * 3 for level in (255, 255, 238, 24, 0)]
        return self._chance.choice([*greys, any_colour, any_colour, any_colour])


def _rounded(photo: Image.Image, share: float) -> Image.Image:
    """With corners whose radius is that share of its shorter side."""
    mask = Image.new("L", photo.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *photo.size), int(share * min(photo.size)), 255)
    return Image.merge("RGBA", (*photo.split(), mask))


def _box(page: Page, photo: Image.Image, place: tuple[int, int]) -> Box:
    (left, top), (width, height) = place, page.image.size
    return (
        left / width,
        top / height,
        min(1, (left + photo.width) / width),
        min(1, (top + photo.height) / height),
    )


def _put(page: Page, photo: Image.Image, place: tuple[int, int]) -> None:
    page.image.paste(photo, place, photo)
    page.boxes.append(_box(page, photo, place))


def _clearance(page: Page, photo: Image.Image, place: tuple[int, int]) -> float:
    """How far a photo there would be from the nearest one on the page."""
    new = _box(page, photo, place)
    return min((sum(abs(a - b) for a, b in zip(new, old, strict=True)) for old in page.boxes), default=0)
