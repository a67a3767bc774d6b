"""Six more layouts that people post, written without seeing the search for regions.

The subject is whole, and its longer side is about a quarter to a half of the page's.
"""

from collections.abc import Callable

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from benchmarks.accuracy.layouts import CHATTER, Composer, within

_WHITE = (255, 255, 255)
_INK = (30, 30, 30)
_TITLES = ["Summer in review", "Where we went", "Ideas for spring", "A few favourites"]
_TOOLS = ["File", "Edit", "View", "Insert", "Format", "Slide", "Arrange", "Help"]
_SHIRT = [
    (-90, 0), (-290, 60), (-470, 290), (-350, 380), (-290, 310), (-300, 900),
    (300, 900), (290, 310), (350, 380), (470, 290), (290, 60), (90, 0), (55, 50), (0, 65), (-55, 50),
]  # fmt: skip


class UnseenComposer(Composer):
    def compose(self, layout: str, subject: Image.Image) -> Image.Image:
        return HELD_OUT[layout](self, subject.convert("RGB"))

    def picture_wall(self, subject: Image.Image) -> Image.Image:
        """Framed prints above a sofa, lit from one side."""
        rng = self._rng
        page = Image.new("RGB", (1500, rng.choice([1200, 1500])), self._tint(rng.choice([0.35, 0.75, 0.9])))
        draw, sofa, cloth = ImageDraw.Draw(page), page.height - 240, self._tint(0.4)
        draw.rectangle((0, page.height - 70, *page.size), (150, 112, 76))
        for left in (210, 570, 930):
            draw.rounded_rectangle((left, sofa, left + 360, page.height + 60), 50, cloth, _INK, 2)
        frames = [self._framed(self._sized(subject, page))]
        hung = [(rng.randint(30, 1470 - frames[0].width), rng.randint(20, sofa - 20 - frames[0].height))]
        for _ in range(80):
            width, height = rng.randint(140, 380), rng.randint(140, 380)
            x, y = rng.randint(20, 1330 - width), rng.randint(20, sofa - 170 - height)
            if all(
                x > left + frame.width + 20
                or y > top + frame.height + 20
                or x + width + 170 < left
                or y + height + 170 < top
                for frame, (left, top) in zip(frames, hung, strict=True)
            ):
                frames.append(self._framed(ImageOps.fit(self._filler(), (width, height))))
                hung.append((x, y))
        for frame, (left, top) in zip(frames, hung, strict=True):
            shadow = left + 6, top + 9, left + frame.width + 6, top + frame.height + 9
            ImageDraw.Draw(page, "RGBA").rectangle(shadow, (0, 0, 0, 60))
            page.paste(frame, (left, top))
        return self._lit(page)

    def film_strip(self, subject: Image.Image) -> Image.Image:
        """Strips of slide film, with their sprocket holes, lying askew on a light table."""
        rng, table = self._rng, self._tint(self._rng.uniform(0.8, 0.97))
        page = Image.new("RGB", rng.choice([(1500, 1100), (1400, 1400), (1200, 1500)]), table)
        photo, base = self._sized(subject, page), rng.choice([(14, 14, 14), (52, 28, 16)])
        left = rng.randint(100, page.width - photo.width - 100)
        top = rng.randint(100, page.height - photo.height - 100)
        across, down = photo.width + rng.randint(14, 30), photo.height + 150 + rng.randint(10, 120)
        film = ImageOps.expand(page, 100, table)
        draw, number = ImageDraw.Draw(film), rng.randint(1, 12)
        for y in range((top + 100) % down - down, film.height, down):
            draw.rectangle((0, y - 75, film.width, y + photo.height + 75), base)
            for x in range(-rng.randrange(56), film.width, 56):
                for hole in (y - 48, y + photo.height + 12):
                    draw.rounded_rectangle((x, hole, x + 26, hole + 36), 6, table)
            start = left + 100 if y == top + 100 else rng.randrange(across)
            for x in range(start % across - across, film.width, across):
                film.paste(ImageOps.fit(self._filler(), photo.size), (x, y))
                self._write(film, (x + 20, y + photo.height + 51), f"{number}A", 18, (240, 170, 60))
                number += 1
        film.paste(photo, (left + 100, top + 100))
        return ImageOps.crop(film.rotate(rng.uniform(-5, 5), Image.Resampling.BICUBIC), 100)

    def laptop(self, subject: Image.Image) -> Image.Image:
        """A snapshot, taken at an angle, of a laptop that shows the photo in an email."""
        rng = self._rng
        room = ImageOps.fit(self._filler(), (350, 350)).filter(ImageFilter.GaussianBlur(rng.uniform(1, 4)))
        page = room.resize((1400, 1400))
        draw, metal = ImageDraw.Draw(page), rng.choice([(188, 190, 195), (74, 76, 82)])
        draw.rectangle((0, 860, 1400, 1400), rng.choice([(160, 118, 78), (90, 62, 44), (226, 224, 218)]))
        draw.rounded_rectangle((125, 145, 1275, 1000), 26, (12, 12, 14))
        draw.polygon([(125, 995), (1275, 995), (1370, 1300), (30, 1300)], metal)
        for row in range(4):
            step, top = 76 + 3 * row, 1020 + 44 * row
            for left in range(700 - 7 * step, 700 + 7 * step, step):
                draw.rounded_rectangle((left + 4, top, left + step - 4, top + 35), 6, _INK)
        draw.rounded_rectangle((520, 1208, 880, 1286), 8, outline=(128,) * 3, width=2)
        paper, ink = rng.choice([((244, 246, 252), _INK), ((38, 40, 48), (225, 225, 225))])
        draw.rectangle((150, 170, 1250, 965), paper)
        draw.rectangle((150, 170, 1250, 204), self._tint(0.4))
        self._write(page, (170, 176), "Inbox", 20, _WHITE)
        for top in range(220, 920, 62):
            self._write(page, (170, top), rng.choice(CHATTER), 20, ink)
            draw.line((150, top + 44, 430, top + 44), (150,) * 3)
        self._write(page, (470, 214), f"Fwd: {rng.choice(_TITLES)}", 26, ink)
        photo = self._sized(subject, page)
        page.paste(photo, (rng.randint(470, 1230 - photo.width), rng.randint(255, 958 - photo.height)))
        return self._lit(self._askew(page)).filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 1)))

    def slide_editor(self, subject: Image.Image) -> Image.Image:
        """A presentation being edited: a rail of slides, bullet points and a selected photo."""
        rng, accent = self._rng, self._tint(0.4)
        page = Image.new("RGB", (1600, 1100), rng.choice([(232, 233, 236), (50, 51, 55)]))
        draw, paper = ImageDraw.Draw(page), rng.choice([_WHITE, self._tint(0.88)])
        draw.rectangle((0, 0, 1600, 56), accent)
        for index, word in enumerate(_TOOLS):
            self._write(page, (30 + 110 * index, 15), word, 22, _WHITE)
        for index in range(rng.randint(4, 7)):
            top = 90 + 142 * index
            self._write(page, (14, top), str(index + 1), 18, (135,) * 3)
            draw.rectangle((40, top, 230, top + 126), paper, (150,) * 3)
            self._write(page, (50, top + 8), rng.choice(_TITLES), 14, accent)
            page.paste(ImageOps.fit(self._filler(), (100, 76)), (rng.choice([50, 120]), top + 38))
        draw.rectangle((270, 90, 1570, 1030), paper, (150,) * 3)
        self._write(page, (310, 112), rng.choice(_TITLES), 56, accent)
        self._write(page, (274, 1052), "Click to add notes", 22, (135,) * 3)
        photo = self._sized(subject, page)
        left, text = rng.choice([(310, 370 + photo.width), (1530 - photo.width, 320)])
        top = rng.randint(200, 1010 - photo.height)
        for row, words in enumerate(rng.sample(CHATTER, rng.randint(3, 7))):
            draw.ellipse((text, 262 + 76 * row, text + 12, 274 + 76 * row), accent)
            self._write(page, (text + 28, 248 + 76 * row), words, 32, _INK)
        page.paste(photo, (left, top))
        right, bottom, blue = left + photo.width, top + photo.height, (40, 120, 240)
        draw.rectangle((left - 2, top - 2, right + 1, bottom + 1), outline=blue, width=2)
        across, down = (left - 5, (left + right) // 2, right + 4), (top - 5, (top + bottom) // 2, bottom + 4)
        for x, y in [(x, y) for x in across for y in down if (x, y) != (across[1], down[1])]:
            draw.rectangle((x - 4, y - 4, x + 4, y + 4), _WHITE, blue)
        return page

    def shirt_listing(self, subject: Image.Image) -> Image.Image:
        """A shop's offer of a T-shirt, with the photo printed on the creased cloth."""
        rng = self._rng
        page = Image.new("RGB", (1000, rng.choice([1200, 1280])), _WHITE)
        draw, cloth = ImageDraw.Draw(page), rng.choice([(245,) * 3, (28,) * 3, self._tint(0.5)])
        backdrop = ImageOps.fit(self._filler(), (1000, 970))
        page.paste(rng.choice([backdrop, self._tint(0.8)]), (0, 0, 1000, 970))
        shirt, mask = Image.new("RGB", (1000, 970), cloth), Image.new("L", (1000, 970))
        ImageDraw.Draw(mask).polygon([(500 + x, 35 + y) for x, y in _SHIRT], 255)
        photo = within(subject, page.height * rng.uniform(0.25, 0.43))
        printed = Image.blend(photo, Image.new("RGB", photo.size, cloth), rng.uniform(0.03, 0.12))
        shirt.paste(printed, (500 - photo.width // 2, rng.randint(180, 300)))
        creases = Image.new("RGB", shirt.size, _WHITE)
        for _ in range(rng.randint(6, 12)):
            x, y = rng.randint(150, 850), rng.randint(50, 700)
            line = x, y, x + rng.randint(-160, 160), y + rng.randint(150, 400)
            ImageDraw.Draw(creases).line(line, (rng.randint(170, 220),) * 3, rng.randint(8, 22))
        page.paste(ImageChops.multiply(shirt, creases.filter(ImageFilter.GaussianBlur(12))), (0, 0), mask)
        self._write(page, (40, 990), f"Your photo on a T-shirt   ${rng.randint(12, 35)}.99", 42, _INK)
        for index, size in enumerate(["S", "M", "L", "XL"]):
            draw.rounded_rectangle((40 + 90 * index, 1070, 114 + 90 * index, 1134), 10, outline=_INK, width=2)
            draw.text((77 + 90 * index, 1102), size, _INK, anchor="mm", font_size=28)
        draw.rounded_rectangle((560, 1066, 960, 1138), 36, self._tint(0.35))
        draw.text((760, 1102), "Add to basket", _WHITE, anchor="mm", font_size=32)
        self._write(page, (40, 1156), f"Latest review: {rng.choice(CHATTER)}", 24, (110,) * 3)
        return page

    def mood_board(self, subject: Image.Image) -> Image.Image:
        """Borderless photos that overlap from edge to edge, with colour swatches and labels."""
        rng = self._rng
        page = ImageOps.fit(self._filler(), rng.choice([(1080, 1350), (1080, 1620), (1500, 1000)]))
        places = [(x, y) for x in range(-60, page.width, 360) for y in range(-60, page.height, 360)]
        for x, y in rng.sample(places, len(places)):
            cutting = ImageOps.fit(self._filler(), (rng.randint(300, 560), rng.randint(300, 560)))
            page.paste(cutting, (x + rng.randint(-90, 50), y + rng.randint(-90, 50)))
        swatches = Image.new("RGB", (350, 90))
        for left in range(0, 350, 70):
            swatches.paste(self._tint(rng.uniform(0.3, 0.85)), (left, 0, left + 70, 90))
        self._anywhere(page, swatches)
        for words in rng.sample(CHATTER, rng.randint(2, 4)):
            label = Image.new("RGB", (17 * len(words) + 40, 60), self._tint(0.92))
            ImageDraw.Draw(label).text((label.width / 2, 30), words, _INK, anchor="mm", font_size=32)
            self._anywhere(page, label)
        return self._anywhere(page, self._sized(subject, page))

    def _sized(self, subject: Image.Image, page: Image.Image) -> Image.Image:
        return within(subject, max(page.size) * self._rng.uniform(0.25, 0.49))

    def _framed(self, photo: Image.Image) -> Image.Image:
        """A mat and a moulding, at most 72 pixels wide together."""
        rng = self._rng
        matted = ImageOps.expand(photo, rng.choice([0, 30, 50]), (244, 241, 232))
        return ImageOps.expand(matted, rng.randint(10, 22), rng.choice([_INK, (140, 98, 58), (196, 164, 92)]))

    def _askew(self, page: Image.Image) -> Image.Image:
        """Pulls each corner out by up to 90 pixels, as a camera held off centre does."""
        corners = [(0, 0), (0, page.height), page.size, (page.width, 0)]
        quad = [abs(edge - self._rng.uniform(0, 90)) for corner in corners for edge in corner]
        return page.transform(page.size, Image.Transform.QUAD, quad, Image.Resampling.BICUBIC)

    def _lit(self, page: Image.Image) -> Image.Image:
        """Warm light that fades towards one side."""
        fade = Image.linear_gradient("L").rotate(self._rng.choice([90, 180, 270])).resize(page.size)
        shade = (self._rng.randint(175, 225),) * 3
        return ImageChops.multiply(page, ImageOps.colorize(fade, shade, (255, 250, 238)))


HELD_OUT: dict[str, Callable[[UnseenComposer, Image.Image], Image.Image]] = {
    "picture_wall": UnseenComposer.picture_wall,
    "film_strip": UnseenComposer.film_strip,
    "laptop": UnseenComposer.laptop,
    "slide_editor": UnseenComposer.slide_editor,
    "shirt_listing": UnseenComposer.shirt_listing,
    "mood_board": UnseenComposer.mood_board,
}
