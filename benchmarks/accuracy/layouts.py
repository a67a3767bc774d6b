"""Puts a photo into the layouts that people post: collages, insets, screenshots and borders.

Sizes, colours and places are drawn at random, so no two pictures share a template.
"""

import colorsys
import random
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

Colour = tuple[int, int, int]
Rectangle = tuple[int, int, int, int]

CHATTER = [
    "Are you around later?", "Just got here", "Look at this", "No way", "Where was that?", "See you at seven",
    "Thanks again", "On my way", "That made my day", "Call you after lunch", "Best weekend ever",
]  # fmt: skip
MENU = ["Home", "Friends", "Groups", "Saved", "Events", "Photos", "Settings"]


class Composer:
    """`fillers` are the harmless photos that stand beside or behind the subject."""

    def __init__(self, fillers: Sequence[Path], seed: int) -> None:
        self._fillers = fillers
        self._rng = random.Random(seed)

    def grid(self, subject: Image.Image) -> Image.Image:
        columns, rows = self._rng.choice([(2, 2), (3, 3), (3, 2), (2, 3), (3, 3)])
        return self._grid(subject, columns, rows, gutter=self._rng.choice([4, 8, 16]))

    def seamless_grid(self, subject: Image.Image) -> Image.Image:
        columns, rows = self._rng.choice([(2, 2), (3, 3), (2, 1), (3, 2), (4, 3)])
        return self._grid(subject, columns, rows, gutter=0)

    def dense_grid(self, subject: Image.Image) -> Image.Image:
        return self._grid(subject, 4, 4, gutter=self._rng.choice([2, 6]))

    def mosaic(self, subject: Image.Image) -> Image.Image:
        """Cells of unequal size, from cutting the largest in two again and again."""
        page = Image.new("RGB", self._rng.choice([(1200, 1200), (1080, 1350), (1500, 1000)]), self._paper())
        cells = [(0, 0, *page.size)]
        for _ in range(self._rng.randint(3, 6)):
            cells.sort(key=lambda cell: (cell[2] - cell[0]) * (cell[3] - cell[1]))
            left, top, right, bottom = cells.pop()
            share = self._rng.uniform(0.38, 0.62)
            if right - left > bottom - top:
                cut = round(left + share * (right - left))
                cells += [(left, top, cut, bottom), (cut, top, right, bottom)]
            else:
                cut = round(top + share * (bottom - top))
                cells += [(left, top, right, cut), (left, cut, right, bottom)]
        return self._fill(page, cells, subject, self._rng.choice([0, 6, 12]))

    def inset(self, subject: Image.Image) -> Image.Image:
        page = ImageOps.fit(self._filler(), self._rng.choice([(1280, 960), (960, 1280), (1080, 1080)]))
        small = within(subject, min(page.size) * self._rng.uniform(0.3, 0.45))
        return self._anywhere(page, ImageOps.expand(small, self._rng.choice([0, 0, 6]), "white"))

    def wide_scene(self, subject: Image.Image) -> Image.Image:
        page = ImageOps.fit(self._filler(), (1920, 1080))
        return self._anywhere(page, within(subject, 1920 * self._rng.uniform(0.16, 0.24)))

    def border(self, subject: Image.Image) -> Image.Image:
        page = Image.new("RGB", self._rng.choice([(1200, 1200), (1080, 1920), (1600, 900)]), self._paper())
        return self._anywhere(page, within(subject, min(page.size) * self._rng.uniform(0.3, 0.55)))

    def story(self, subject: Image.Image) -> Image.Image:
        """A rounded photo and a line of text over a blurred one."""
        page = (
            ImageOps.fit(self._filler(), (270, 480)).filter(ImageFilter.GaussianBlur(8)).resize((1080, 1920))
        )
        self._write(page, (120, self._rng.choice([160, 1700])), self._rng.choice(CHATTER), 64, (255,) * 3)
        return self._anywhere(page, rounded(within(subject, self._rng.uniform(450, 700)), 36))

    def scrapbook(self, subject: Image.Image) -> Image.Image:
        """Tilted prints with white edges."""
        page = Image.new("RGB", (1400, 1100), self._paper())
        places = self._rng.sample([(x, y) for x in (30, 470, 910) for y in (30, 560)], 5)
        for place, photo in zip(places, [*(self._filler() for _ in places[1:]), subject], strict=True):
            framed = ImageOps.expand(within(photo, 400), 12, "white").convert("RGBA")
            tilted = framed.rotate(self._rng.uniform(-14, 14), Image.Resampling.BICUBIC, expand=True)
            page.paste(tilted, place, tilted)
        return page

    def chat(self, subject: Image.Image) -> Image.Image:
        rng, paper = self._rng, self._paper()
        page = Image.new("RGB", (750, rng.choice([1334, 1624])), paper)
        draw = ImageDraw.Draw(page)
        draw.rectangle((0, 0, 750, 130), self._tint(0.25))
        self._write(page, (60, 70), "Family", 34, (255,) * 3)
        top, turn = 170, rng.randrange(6)
        for index in range(9):
            mine = rng.random() < 0.5
            if index == turn:
                photo = rounded(within(subject, rng.uniform(320, 480)), rng.choice([0, 20]))
                page.paste(photo, (720 - photo.width if mine else 100, top), photo)
                top += photo.height + 30
            elif top < page.height - 200:
                words = rng.choice(CHATTER)
                width = 16 * len(words) + 50
                left = 720 - width if mine else 100
                draw.rounded_rectangle((left, top, left + width, top + 70), 26, self._tint(0.82))
                self._write(page, (left + 24, top + 18), words, 30, (20,) * 3)
                top += 100
        return page

    def feed(self, subject: Image.Image) -> Image.Image:
        """A desktop page with a column of posts."""
        dark = self._rng.random() < 0.4
        paper, card, ink = ((24,) * 3, (44,) * 3, (225,) * 3) if dark else ((238,) * 3, (255,) * 3, (40,) * 3)
        page = Image.new("RGB", (1920, 1080), paper)
        draw = ImageDraw.Draw(page)
        draw.rectangle((0, 0, 1920, 64), self._tint(0.35))
        for row, word in enumerate(MENU):
            self._write(page, (120, 130 + 60 * row), word, 26, ink)
        left, width, top = self._rng.randint(520, 760), self._rng.randint(480, 660), 100
        for photo in (subject, self._filler(), self._filler()):
            shown = ImageOps.contain(photo, (width, 480))
            draw.rounded_rectangle((left - 20, top, left + width + 20, top + shown.height + 130), 12, card)
            self._write(page, (left, top + 24), self._rng.choice(CHATTER), 24, ink)
            page.paste(shown, (left + (width - shown.width) // 2, top + 76))
            top += shown.height + 160
        return page

    def gallery(self, subject: Image.Image) -> Image.Image:
        """A phone's screen of titled thumbnails."""
        page = Image.new("RGB", (828, 1792), self._paper())
        ink = (20,) * 3 if sum(page.getpixel((0, 0))) > 380 else (235,) * 3
        cells = [
            (24 + 402 * x, 180 + 400 * y, 402 + 402 * x, 500 + 400 * y) for x in (0, 1) for y in range(4)
        ]
        for left, _, _, bottom in cells:
            self._write(page, (left, bottom + 14), self._rng.choice(CHATTER), 28, ink)
        return self._fill(page, cells, subject, 0)

    def _grid(self, subject: Image.Image, columns: int, rows: int, gutter: int) -> Image.Image:
        width, height = 1260 // columns, round(1260 // columns * self._rng.choice([0.75, 1, 1]))
        page = Image.new("RGB", (width * columns, height * rows), self._paper())
        cells = [
            (x * width, y * height, (x + 1) * width, (y + 1) * height)
            for x in range(columns)
            for y in range(rows)
        ]
        return self._fill(page, cells, subject, gutter)

    def _fill(
        self, page: Image.Image, cells: list[Rectangle], subject: Image.Image, gutter: int
    ) -> Image.Image:
        """The subject is never cropped, so that its label still holds. It is stretched or padded."""
        chosen = self._rng.randrange(len(cells))
        for index, (left, top, right, bottom) in enumerate(cells):
            size = right - left - gutter, bottom - top - gutter
            if index != chosen:
                photo = ImageOps.fit(self._filler(), size)
            elif 0.7 < subject.width / subject.height / (size[0] / size[1]) < 1.4:
                photo = subject.resize(size)
            else:
                photo = ImageOps.pad(subject, size, color=page.getpixel((0, 0)))
            page.paste(photo, (left + gutter // 2, top + gutter // 2))
        return page

    def _anywhere(self, page: Image.Image, photo: Image.Image) -> Image.Image:
        place = (
            self._rng.randint(0, page.width - photo.width),
            self._rng.randint(0, page.height - photo.height),
        )
        page.paste(photo, place, photo if photo.mode == "RGBA" else None)
        return page

    def _filler(self) -> Image.Image:
        return Image.open(self._rng.choice(self._fillers)).convert("RGB")

    def _paper(self) -> Colour:
        return self._rng.choice([(255,) * 3, (255,) * 3, (0,) * 3, self._tint(0.7), self._tint(0.2)])

    def _tint(self, lightness: float) -> Colour:
        red, green, blue = colorsys.hls_to_rgb(self._rng.random(), lightness, self._rng.uniform(0.1, 0.6))
        return round(255 * red), round(255 * green), round(255 * blue)

    def _write(self, page: Image.Image, place: tuple[int, int], words: str, size: int, ink: Colour) -> None:
        ImageDraw.Draw(page).text(place, words, ink, ImageFont.load_default(size))


def within(photo: Image.Image, side: float) -> Image.Image:
    return ImageOps.contain(photo, (round(side), round(side)))


def rounded(photo: Image.Image, radius: int) -> Image.Image:
    mask = Image.new("L", photo.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *photo.size), radius, 255)
    cut = photo.convert("RGBA")
    cut.putalpha(mask)
    return cut


Layout = Callable[[Composer, Image.Image], Image.Image]

TUNED_ON: dict[str, Layout] = {
    "grid": Composer.grid,
    "seamless_grid": Composer.seamless_grid,
    "inset": Composer.inset,
    "wide_scene": Composer.wide_scene,
    "border": Composer.border,
    "chat": Composer.chat,
    "mosaic": Composer.mosaic,
    "dense_grid": Composer.dense_grid,
    "feed": Composer.feed,
    "gallery": Composer.gallery,
    "story": Composer.story,
    "scrapbook": Composer.scrapbook,
}
"""The layouts that the region search's thresholds were chosen on."""
