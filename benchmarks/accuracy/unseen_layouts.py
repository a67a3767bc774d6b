"""Six more layouts that people post, written without seeing the search for regions."""

from collections.abc import Callable

from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageOps

from benchmarks.accuracy.layouts import CHATTER, MENU, Colour, Composer, rounded, within

_WHITE = (255, 255, 255)
_TITLES = ["Our year so far", "Notes from the weekend", "Things worth keeping", "A day out of town"]


class UnseenComposer(Composer):
    def compose(self, layout: str, subject: Image.Image) -> Image.Image:
        return HELD_OUT[layout](self, subject.convert("RGB"))

    def pinboard(self, subject: Image.Image) -> Image.Image:
        """Staggered columns of rounded pins that run off the screen."""
        rng, columns = self._rng, self._rng.randint(4, 5)
        page, ink = self._screen((1500, rng.choice([1000, 1200])))
        step, chosen = 1480 // columns, (rng.randrange(columns), rng.randrange(2))
        ImageDraw.Draw(page).rounded_rectangle((160, 20, 1400, 70), 25, self._tint(0.85))
        self._write(page, (30, 30), rng.choice(MENU), 26, ink)
        for column in range(columns):
            top = 96
            for row in range(6):
                if (column, row) == chosen:
                    photo = ImageOps.contain(subject, (step - 20, 420))
                else:
                    photo = ImageOps.fit(self._filler(), (step - 20, rng.randint(180, 400)))
                _centre(page, rounded(photo, 18), 10 + step * (column + 0.5), top + photo.height / 2)
                self._write(page, (26 + step * column, top + photo.height + 8), rng.choice(CHATTER), 18, ink)
                top += photo.height + 50
        return page

    def article(self, subject: Image.Image) -> Image.Image:
        """A magazine's page, with text that flows round the photo."""
        rng = self._rng
        page, ink = self._screen((1100, 1500))
        self._write(page, (60, 50), rng.choice(_TITLES), 72, self._tint(0.45))
        top = rng.choice([170, 460])
        if top > 170:
            page.paste(ImageOps.fit(self._filler(), (980, 260)), (60, 170))
        photo = within(subject, rng.uniform(300, 560))
        left, at = rng.choice([60, 1040 - photo.width]), rng.randint(top, 1420 - photo.height)
        page.paste(photo, (left, at))
        for y in range(top, 1430, 30):
            start, end = 60, 1040
            if at - 36 < y < at + photo.height + 12:
                start, end = (80 + photo.width, end) if left == 60 else (start, left - 20)
            words = ". ".join(rng.sample(CHATTER, 9)).replace("?.", "?").split()
            while ImageDraw.Draw(page).textlength(" ".join(words), font_size=21) > end - start:
                words.pop()
            self._write(page, (start, y), " ".join(words), 21, ink)
        return page

    def desktop(self, subject: Image.Image) -> Image.Image:
        """Overlapping windows on a wallpaper, with the subject in the front one."""
        rng = self._rng
        page = ImageOps.fit(self._filler(), rng.choice([(1680, 1050), (1600, 900)]))
        draw, chrome = ImageDraw.Draw(page), self._tint(rng.choice([0.15, 0.9]))
        draw.rectangle((0, page.height - 56, *page.size), chrome)
        for index in range(rng.randint(6, 12)):
            left = 20 + 56 * index
            draw.rounded_rectangle((left, page.height - 48, left + 40, page.height - 8), 9, self._tint(0.55))
        behind = [within(self._filler(), rng.uniform(400, 700)) for _ in range(rng.randint(1, 2))]
        for photo in (*behind, within(subject, page.width * rng.uniform(0.2, 0.4))):
            window = ImageOps.expand(photo, (rng.choice([2, 150]), 40, 2, 26), chrome)
            for index, light in enumerate(["tomato", "gold", "limegreen"]):
                ImageDraw.Draw(window).ellipse((14 + 24 * index, 13, 28 + 24 * index, 27), light)
            self._write(window, (96, 11), f"IMG_{rng.randint(1000, 9999)}.jpg", 16, (128,) * 3)
            self._anywhere(page, rounded(window, 10))
        return page

    def map_card(self, subject: Image.Image) -> Image.Image:
        """A photo that pops up over a street map."""
        rng = self._rng
        page = Image.new("RGB", rng.choice([(900, 1600), (1440, 1000)]), self._tint(rng.choice([0.2, 0.88])))
        draw, road, (width, height) = ImageDraw.Draw(page), self._tint(0.97), page.size
        for _ in range(9):
            x, y = rng.randrange(width), rng.randrange(height)
            block = [(x, y), (x + 220, y + 30), (x + rng.randint(120, 300), y + 200), (x - 30, y + 150)]
            draw.polygon(block, rng.choice([(180, 220, 175), (165, 205, 240)]))
        for x in range(0, max(page.size), 120):
            draw.line((x, 0, x + rng.randint(-160, 160), height), road, rng.choice([3, 6, 14]))
            draw.line((0, x, width, x + rng.randint(-160, 160)), road, rng.choice([3, 6, 14]))
        for _ in range(rng.randint(2, 5)):
            pin = ImageOps.expand(ImageOps.fit(self._filler(), (84, 84)), 4, "white")
            self._anywhere(page, rounded(pin, 46))
        draw.rounded_rectangle((30, 30, 620, 100), 35, _WHITE)
        self._write(page, (66, 48), "Search here", 28, (110,) * 3)
        photo = within(subject, max(page.size) * rng.uniform(0.19, 0.36))
        card = ImageOps.expand(photo, (14, 14, 14, 84), "white")
        self._write(card, (16, photo.height + 26), rng.choice(CHATTER), 22, (30,) * 3)
        self._write(card, (16, photo.height + 60), f"{rng.randint(2, 40)} min away", 18, (120,) * 3)
        return self._anywhere(page, rounded(card, 14))

    def thumbnail(self, subject: Image.Image) -> Image.Image:
        """A video's cover: a glowing photo, an arrow and loud words over a darkened scene."""
        rng, loud = self._rng, self._rng.choice(["yellow", "white", "red", "cyan"])
        page = ImageEnhance.Brightness(ImageOps.fit(self._filler(), (1280, 720)))
        page = page.enhance(rng.uniform(0.45, 0.9))
        photo = ImageOps.expand(within(subject, rng.uniform(280, 520)), rng.choice([0, 8]), loud)
        photo = photo.convert("RGBA").rotate(rng.uniform(-7, 7), Image.Resampling.BICUBIC, expand=True)
        side, y = rng.choice([-1, 1]), 360 + rng.randint(-50, 50)
        glow = Image.new("L", page.size)
        glow.paste(photo.getchannel("A"), (640 + 320 * side - photo.width // 2, y - photo.height // 2))
        page.paste(loud, mask=glow.filter(ImageFilter.GaussianBlur(22)))
        draw = ImageDraw.Draw(page)
        for row, word in enumerate(rng.choice(CHATTER).upper().split()):
            place = 640 - 330 * side, 90 + 112 * row
            draw.text(place, word, loud, anchor="mm", font_size=104, stroke_width=7, stroke_fill="black")
        arrow = [(-260, -22), (-90, -22), (-90, -60), (0, 0), (-90, 60), (-90, 22), (-260, 22)]
        draw.polygon([(640 + side * dx, 580 + dy) for dx, dy in arrow], "red", "white", 4)
        return _centre(page, photo, 640 + 320 * side, y)

    def greeting_card(self, subject: Image.Image) -> Image.Image:
        """A template with a gradient, confetti, a greeting and a photo that casts a shadow."""
        rng, size = self._rng, self._rng.choice([(1080, 1080), (1050, 1470), (1470, 1050)])
        page = ImageOps.colorize(Image.linear_gradient("L").resize(size), self._tint(0.8), self._tint(0.45))
        draw = ImageDraw.Draw(page)
        for _ in range(rng.randint(80, 260)):
            spot = rng.randrange(size[0]), rng.randrange(size[1]), rng.randint(6, 34)
            draw.regular_polygon(spot, rng.choice([3, 4, 24]), rng.randrange(90), self._tint(rng.random()))
        words = rng.choice(["Happy birthday!", "You're invited", "Thinking of you", "Congratulations"])
        draw.text((size[0] / 2, 110), words, _WHITE, anchor="mm", font_size=96, stroke_width=2)
        photo = within(subject, max(size) * rng.uniform(0.2, 0.46))
        left, top = rng.randint(60, size[0] - photo.width - 60), rng.randint(200, size[1] - photo.height - 60)
        shadow = Image.new("L", size)
        shadow.paste(150, (left + 12, top + 16, left + photo.width + 12, top + photo.height + 16))
        page.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(16)))
        page.paste(photo, (left, top))
        return page

    def _screen(self, size: tuple[int, int]) -> tuple[Image.Image, Colour]:
        """A blank page, and an ink that shows on it."""
        paper = self._paper()
        return Image.new("RGB", size, paper), (25, 25, 25) if sum(paper) > 380 else (230, 230, 230)


def _centre(page: Image.Image, photo: Image.Image, x: float, y: float) -> Image.Image:
    page.paste(photo, (round(x - photo.width / 2), round(y - photo.height / 2)), photo)
    return page


HELD_OUT: dict[str, Callable[[UnseenComposer, Image.Image], Image.Image]] = {
    "pinboard": UnseenComposer.pinboard,
    "article": UnseenComposer.article,
    "desktop": UnseenComposer.desktop,
    "map_card": UnseenComposer.map_card,
    "thumbnail": UnseenComposer.thumbnail,
    "greeting_card": UnseenComposer.greeting_card,
}
