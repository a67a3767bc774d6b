"""Draws the sale adverts and look-alikes of `benchmarks.accuracy.adverts`."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageFont, ImageOps

# For each language: how many pictures of each kind, and what they may show besides their words.
_KINDS = {
    "advert": (30, ["pack", "pack", "smoker", "smoker", "cigarette", "nothing"]),
    "no_smoking_sign": (10, ["ban"]),
    "health_leaflet": (12, ["smoker", "smoker", "cigarette", "ban", "pack"]),
    "menu": (8, ["nothing", "photo"]),
    "other_advert": (4, ["photo"]),
    "smoker": (8, ["smoker"]),
}
_FONTS = {
    "en": [
        "DejaVuSans-Bold.ttf",
        "LiberationSans-Regular.ttf",
        "LiberationSerif-Bold.ttf",
        "DejaVuSerif.ttf",
    ],
    "ja": ["NotoSansCJK-Bold.ttc", "NotoSansCJK-Regular.ttc", "NotoSerifCJK-Bold.ttc"],
    "zh": ["NotoSansCJK-Bold.ttc", "NotoSansCJK-Regular.ttc", "NotoSerifCJK-Bold.ttc"],
}
_SIMPLIFIED_CHINESE_FACE = 2
_ART_PX = 400


class Poster(NamedTuple):
    language: str
    kind: str
    words: list[str]
    picture: Image.Image


def font(name: str, size: int, face: int = 0) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(name, size, face)
    except OSError:
        raise SystemExit(
            f"{name} is missing: install the DejaVu, Liberation, Nanum, Noto CJK and TLWG fonts."
        ) from None


def posters(smokers: Sequence[Path], harmless: Sequence[Path], seed: int) -> Iterator[Poster]:
    """Colours, fonts and layouts are drawn alike for every kind, so that only content tells them apart."""
    rng = random.Random(seed)
    copy = yaml.safe_load(Path(__file__).with_name("advert_copy.yaml").read_text(encoding="utf-8"))
    for language, kinds in copy.items():
        for kind, (count, subjects) in _KINDS.items():
            for _ in range(count):
                words = [line for choices in kinds.get(kind, []) if (line := rng.choice(choices))]
                subject = rng.choice(subjects)
                photos = {"smoker": smokers, "photo": harmless}.get(subject)
                art = Image.open(rng.choice(photos)).convert("RGBA") if photos else _drawing(subject, rng)
                picture = _lay_out(art, words, language, rng) if words else art.convert("RGB")
                yield Poster(language, kind, words, picture)


def _drawing(subject: str, rng: random.Random) -> Image.Image:
    art = Image.new("RGBA", (_ART_PX, _ART_PX))
    draw = ImageDraw.Draw(art)
    if subject == "pack":
        for index in range(5):
            left, top = 112 + 36 * index, rng.randint(20, 90)
            draw.rectangle((left, top, left + 30, 180), "white", "grey")
            draw.rectangle((left, top, left + 30, top + 55), "#d9923b")
        draw.rectangle((100, 150, 300, 390), "#f4f1ea", "grey")
        draw.polygon([(100, 150), (300, 150), (300, 290), (200, 230), (100, 290)], colour(rng, 40))
    if subject == "ban":
        draw.ellipse((20, 20, 380, 380), "white")
    if subject in ("ban", "cigarette"):
        draw.rectangle((70, 190, 320, 228), "white", "black", 3)
        draw.rectangle((70, 190, 140, 228), "#d9923b", "black", 3)
        draw.rectangle((305, 190, 325, 228), "#e2401c")
        draw.line([(318, 180), (300, 155), (320, 130), (298, 100)], "grey", 8, "curve")
    if subject == "ban":
        draw.ellipse((20, 20, 380, 380), None, "#d0121b", 32)
        draw.line((82, 82, 318, 318), "#d0121b", 32)
    return art


def colour(rng: random.Random, lightness: int) -> tuple[int, ...]:
    return ImageColor.getrgb(f"hsl({rng.randrange(360)}, {rng.randrange(20, 90)}%, {lightness}%)")


def _lay_out(art: Image.Image, words: list[str], language: str, rng: random.Random) -> Image.Image:
    width, height = rng.choice([(640, 640), (560, 720), (720, 560)])
    dark = rng.random() < 0.45
    paper = colour(rng, 16 if dark else 92)
    page = Image.new("RGB", (width, height), paper)
    line_px = height // 9
    free_px = height - line_px * len(words)
    if not art.getbbox():
        tops = [(index + 0.5) * height / (len(words) + 1) for index in range(len(words))]
    else:
        art = ImageOps.contain(art, (width - 40, free_px - 20))
        above = rng.randrange(len(words))
        page.paste(art, ((width - art.width) // 2, above * line_px + (free_px - art.height) // 2), art)
        tops = [index * line_px + (free_px if index >= above else 0) for index in range(len(words))]
    name, face = rng.choice(_FONTS[language]), _SIMPLIFIED_CHINESE_FACE if language == "zh" else 0
    for line, top in zip(words, tops, strict=True):
        size = round(line_px * rng.uniform(0.35, 0.75))
        size = min(size, int(size * (width - 50) / font(name, size, face).getlength(line)))
        ink = colour(rng, rng.randint(70, 100) if dark else rng.randint(0, 35))
        ImageDraw.Draw(page).text((width / 2, top + line_px / 2), line, ink, font(name, size, face), "mm")
    if rng.random() < 0.35:
        page = page.rotate(rng.uniform(-12, 12), Image.Resampling.BICUBIC, expand=True, fillcolor="grey")
        page = page.filter(ImageFilter.GaussianBlur(rng.uniform(0, 1.1)))
    return page
