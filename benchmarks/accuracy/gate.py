"""The text gate's recall, false alarms and cost, against PP-OCR's detector on the picture at 320 pixels.

    python -m benchmarks.accuracy.gate DATA_DIR

DATA_DIR has pictures and a labels.csv. Full OCR sorts the benign ones into those with text and those without;
text and QR codes are then drawn on the latter.
"""

import argparse
import csv
import io
import random
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import zxingcpp
from PIL import Image, ImageDraw, ImageFont, ImageOps

from benchmarks.accuracy.posters import font
from siftline.models.ocr.codes import find_codes
from siftline.models.ocr.engine import Pixels
from siftline.models.ocr.gate import TextGate
from siftline.models.ocr.networks import DETECTOR, Network
from siftline.models.ocr.reader import TextReader
from siftline.models.ocr.settings import OcrSettings
from siftline.stages.classify import VIEW_SIDE

_ENGLISH = ("Cheap smokes $5", "Call 202-555-0143", "FOR SALE", "www.shop.example", "DM me to order")
_CJK = "NotoSansCJK-Regular.ttc"


class Case(NamedTuple):
    """One line on a photo. With no `font` it is Pillow's own, which the spotter was not trained on."""

    lines: tuple[str, ...] = _ENGLISH
    font: str | None = None
    size_px: tuple[int, int] = (16, 48)
    turned: bool = False
    faint: bool = False


CASES = {
    "English, 16 to 48 px": Case(),
    "small, 10 to 14 px": Case(size_px=(10, 14)),
    "large, 70 to 140 px": Case(("SALE", "$4.99", "Vapes"), size_px=(70, 140)),
    "at any angle": Case(turned=True),
    "faint, 30 grey levels": Case(faint=True),
    "Japanese": Case(("たばこ激安販売", "一箱480円", "ご注文はこちら"), _CJK),
    "Chinese": Case(("出售香烟", "每条150元", "厂家批发 全国包邮"), _CJK),
    "Korean": Case(("담배 팝니다", "한 갑 4,500원 문의", "전자담배 최저가"), _CJK),
    "Thai": Case(("ขายบุหรี่ราคาถูก", "ซองละ 60 บาท", "ส่งฟรีทั่วประเทศ"), "Loma.ttf"),
}
UNREADABLE = ("Korean", "Thai")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--each", type=int, default=200, help="pictures for each drawn case")
    options = parser.parse_args()
    reader = TextReader(OcrSettings(cache_size=0))
    photos = list(benign(options.data))
    started = time.thread_time()
    readings = [reader.read(photo) for photo in photos]
    print(f"OCR: {(time.thread_time() - started) / len(photos) * 1000:.0f} ms a benign picture")
    letters = [max(map(len, reading.text.splitlines()), default=0) for reading in readings]
    plain = [photo for photo, count in zip(photos, letters, strict=True) if not count]
    groups = {
        "all benign": photos,
        "benign, OCR reads nothing": plain,
        "benign, a line of 8+ letters": [p for p, count in zip(photos, letters, strict=True) if count >= 8],
        **drawn(plain, options.each),
    }
    gate = TextGate(OcrSettings())
    compare({"gate": gate.has_text, "detector": baseline()}, groups)
    judged = [r.illegible and gate.has_text(photo) for photo, r in zip(photos, readings, strict=True)]
    print(f"\nPassed by the gate and illegible: benign {np.mean(judged):.1%}", end="")
    for name in UNREADABLE:
        print(
            f", {name} {np.mean([gate.has_text(p) and reader.read(p).illegible for p in groups[name]]):.1%}",
            end="",
        )
    print()


def benign(data: Path) -> Iterator[Pixels]:
    with (data / "labels.csv").open(encoding="utf-8-sig") as file:
        for row in csv.DictReader(file):
            if not row["labels"]:
                picture = ImageOps.exif_transpose(Image.open(data / row["file"])).convert("RGB")
                picture.thumbnail((VIEW_SIDE, VIEW_SIDE))
                yield np.asarray(picture)


def baseline() -> Callable[[Pixels], bool]:
    detector = Network(DETECTOR)

    def has_text(pixels: Pixels) -> bool:
        small = ImageOps.contain(Image.fromarray(pixels), (320, 320))
        heat = detector(np.asarray(small.resize([max(32, round(side / 32) * 32) for side in small.size])))
        return bool((heat > 0.9).sum() > 20 or find_codes(pixels))

    return has_text


def drawn(photos: list[Pixels], each: int, seed: int = 0) -> dict[str, list[Pixels]]:
    rng = random.Random(seed)
    roomy = [photo for photo in photos if min(photo.shape[:2]) >= 320]
    groups = {
        name: [_with_text(rng.choice(roomy), case, rng) for _ in range(each)] for name, case in CASES.items()
    }
    return groups | {"QR code, 2 to 8 px a module": [_with_code(rng.choice(roomy), rng) for _ in range(each)]}


def _with_text(photo: Pixels, case: Case, rng: random.Random) -> Pixels:
    picture, line, size = Image.fromarray(photo), rng.choice(case.lines), rng.randint(*case.size_px)
    face = font(case.font, size) if case.font else ImageFont.load_default(size)
    mask = Image.new("L", [side + 4 for side in face.getbbox(line)[2:]])
    ImageDraw.Draw(mask).text((2, 0), line, 255, face)
    mask = mask.rotate(rng.uniform(0, 360) * case.turned, Image.Resampling.BICUBIC, expand=True)
    mask.thumbnail(picture.size)
    # A writer wants to be read, and so takes the calmest of a few places.
    places = [_place(mask, picture, rng) for _ in range(4)]
    box = min(places, key=lambda box: np.std(picture.crop(box).convert("L")))
    shade = int(np.mean(picture.crop(box).convert("L")))
    if case.faint:
        picture.paste((shade,) * 3, box)
    ink = shade + (30 if shade < 128 else -30) if case.faint else 255 * (shade < 128)
    picture.paste((ink,) * 3, box, mask)
    return _as_jpeg(picture)


def _with_code(photo: Pixels, rng: random.Random) -> Pixels:
    code = zxingcpp.create_barcode(
        f"https://shop.example/{rng.getrandbits(40)}", zxingcpp.BarcodeFormat.QRCode
    )
    stamp = Image.fromarray(np.asarray(code.to_image(scale=rng.randint(2, 8)))).convert("RGBA")
    stamp = stamp.rotate(rng.choice([0, rng.uniform(0, 360)]), Image.Resampling.BICUBIC, expand=True)
    picture = Image.fromarray(photo)
    stamp.thumbnail(picture.size)
    picture.paste(stamp, _place(stamp, picture, rng), stamp)
    return _as_jpeg(picture)


def _place(stamp: Image.Image, picture: Image.Image, rng: random.Random) -> tuple[int, int, int, int]:
    left, top = rng.randint(0, picture.width - stamp.width), rng.randint(0, picture.height - stamp.height)
    return left, top, left + stamp.width, top + stamp.height


def _as_jpeg(picture: Image.Image) -> Pixels:
    picture.save(file := io.BytesIO(), "JPEG", quality=80)
    return np.asarray(Image.open(file))


def compare(gates: dict[str, Callable[[Pixels], bool]], groups: dict[str, list[Pixels]]) -> None:
    """The gates take turns on each picture, and are timed by the thread's own CPU clock."""
    print(f"{'':30}{'pictures':>9}" + "".join(f"{name + ' passes':>17}{'ms':>7}" for name in gates))
    for name, pictures in groups.items():
        passed, spent_s = dict.fromkeys(gates, 0), dict.fromkeys(gates, 0.0)
        for pixels in pictures:
            for key, has_text in gates.items():
                started = time.thread_time()
                passed[key] += has_text(pixels)
                spent_s[key] += time.thread_time() - started
        count = len(pictures)
        cells = "".join(f"{passed[key] / count:17.1%}{spent_s[key] / count * 1000:7.1f}" for key in gates)
        print(f"{name:30}{count:9}{cells}", flush=True)


if __name__ == "__main__":
    main()
