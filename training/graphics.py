"""Cartoons, diagrams and walls of text: busy pictures that hold no photo, and the hardest ground for one."""

import random
from collections.abc import Callable

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from siftline.tuning.distill.drawn import Artist, Page


class GraphicArtist(Artist):
    """Adds graphics, bare and with small photos pasted on."""

    def __init__(self, photo: Callable[[], Image.Image], chance: random.Random, side: int) -> None:
        # A drawing that is pasted in is a panel, as a photo is.
        super().__init__(
            lambda: cartoon(photo(), chance) if chance.random() < 0.06 else photo(), chance, side
        )

    def graphic(self) -> Page:
        chance = self._chance
        if (draw := chance.random()) < 0.25:
            image = cartoon(self._scene(), chance)
        elif draw < 0.45:
            image = self._scene()
        else:
            image = self._furnished(self._paper()) if draw < 0.6 else self._paper()
        for add in chance.sample([self._shapes, self._shapes, self._diagram, self._caption, self._wall], 2):
            add(image)
        return Page(image, [])

    def pasted(self) -> Page:
        ground = self.graphic().image if self._chance.random() < 0.65 else self._scene()
        return self._scatter(ground, self._chance.choice([1, 1, 1, 2, 3]), 0.1, 0.3)

    def _shapes(self, image: Image.Image) -> None:
        chance, draw = self._chance, ImageDraw.Draw(image)
        outline, line = chance.choice([None, (0, 0, 0), self._colour()]), chance.randint(1, 3)
        for _ in range(chance.randint(1, 6)):
            x, y = chance.uniform(0, image.width), chance.uniform(0, image.height)
            reach = self._side * chance.uniform(0.04, 0.3)
            for _ in range(chance.randint(1, 6)):  # each smaller than the last, like the parts of a figure
                wide, high = (reach * chance.uniform(0.5, 1) for _ in range(2))
                if (kind := chance.random()) < 0.7:
                    shape = draw.ellipse if kind < 0.45 else draw.rectangle
                    shape((x - wide, y - high, x + wide, y + high), self._colour(), outline, line)
                else:
                    points = [(x + chance.gauss(0, wide), y + chance.gauss(0, high)) for _ in range(5)]
                    draw.polygon(points, self._colour(), outline)
                x, y, reach = x + chance.gauss(0, wide / 2), y + chance.gauss(0, high / 2), reach * 0.6

    def _diagram(self, image: Image.Image) -> None:
        """Labelled boxes with lines between them, which also pass for a table, a keyboard or dialogues."""
        chance, draw = self._chance, ImageDraw.Draw(image)
        fill, ink = chance.choice([None, self._colour()]), chance.choice([(0, 0, 0), self._colour()])
        share, kept, last = chance.uniform(0.4, 1), chance.uniform(0.3, 1), None
        for left, top, width, height in self._rows((0, 0, *image.size)):
            if chance.random() < kept:
                draw.rectangle(
                    (left + 3, top + 3, left + 3 + width * share, top + 3 + height * share), fill, ink
                )
                self._write(image, (left + 6, top + 6), min(height / 4, width / 8))
                if last and share < 0.7:
                    draw.line([last, (left, top)], ink)
                last = left + width * share, top + height * share

    def _wall(self, image: Image.Image) -> None:
        size, left = self._side * self._chance.uniform(0.03, 0.1), self._chance.uniform(0, 0.3) * image.width
        top = self._chance.uniform(0, 0.7) * image.height
        for line in range(self._chance.randint(2, 8)):
            self._write(image, (left, top + 1.2 * line * size), size)


def cartoon(photo: Image.Image, chance: random.Random) -> Image.Image:
    """In a few flat colours, or none, and mostly with dark outlines."""
    flat = photo.filter(ImageFilter.BoxBlur(chance.randint(1, 3)))
    flat = flat.quantize(chance.randint(4, 12), Image.Quantize.FASTOCTREE).convert("RGB")
    lines = flat.convert("L").filter(ImageFilter.FIND_EDGES).point(lambda level: 255 * (level < 40))
    if (draw := chance.random()) < 0.2:
        return lines.convert("RGB")
    return ImageChops.darker(flat, lines.convert("RGB")) if draw < 0.6 else flat
