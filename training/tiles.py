"""Training tiles for the text spotter: drawn text and QR codes, or nothing, on photos and drawn clutter."""

import string
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import zxingcpp
from PIL import Image, ImageDraw, ImageFont

TILE_PX = 112
CELL_PX = 16
# The gate shrinks a picture by three for each further look, so this range leaves no gap.
TEXT_PX = (8, 44)
UNSURE = -1.0

_FONT_PX = 48


def _letters(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


# A script's share of the lines, its letters, and the fonts that have them, under the system's font folder.
_LATIN_FONTS = ("**/DejaVuS*.ttf", "**/Liberation*.ttf", "**/tlwg/*.ttf")
_SCRIPTS = [
    (0.22, "eeettaaooiinnsshhrdlcum" + string.ascii_lowercase, _LATIN_FONTS),
    (0.20, "EETAOINSRL" + string.ascii_uppercase, _LATIN_FONTS),
    (0.12, string.digits * 2 + "$-.,%@", _LATIN_FONTS),
    (0.12, _letters(0x4E00, 0x7FFF), ("**/Noto*CJK*.ttc",)),
    (
        0.09,
        _letters(0x3042, 0x3093) + _letters(0x30A2, 0x30F3) + _letters(0x4E00, 0x4E60),
        ("**/Noto*CJK*.ttc",),
    ),
    (0.09, _letters(0xAC00, 0xD7A3)[::7], ("**/Noto*CJK*.ttc",)),
    (0.09, _letters(0x0E01, 0x0E23) + "าาเเแโไ่้ิีุั", ("**/tlwg/*.ttf",)),
    (0.03, _letters(0x0410, 0x044F), ("**/DejaVuS*.ttf",)),
    (
        0.04,
        _letters(0x0627, 0x063A) + _letters(0x0641, 0x064A),
        ("**/DejaVuSans.ttf", "**/DejaVuSans-Bold.ttf"),
    ),
]


class Tiles:
    def __init__(self, photos: Sequence[np.ndarray], font_dir: Path, seed: int) -> None:
        self._photos = photos
        self._random = np.random.default_rng(seed)
        self._fonts = [sorted(f for glob in globs for f in font_dir.glob(glob)) for _, _, globs in _SCRIPTS]
        if not all(self._fonts):
            raise SystemExit(f"{font_dir} lacks the DejaVu, Liberation, Noto CJK or TLWG fonts.")

    def draw(self) -> tuple[np.ndarray, np.ndarray]:
        """A tile, and for each cell: is there text, is there a code, and the log2 of the text's size."""
        random = self._random
        tile = self._photo() if random.random() < 0.85 else self._clutter()
        cells = np.zeros((3, TILE_PX // CELL_PX, TILE_PX // CELL_PX), np.float32)
        kind = random.random()
        if kind < 0.36:
            size = self._between(*TEXT_PX)
            tile, cells[0] = self._stamp(tile, self._text(), size / _FONT_PX, backed=random.random() < 0.35)
            cells[2] = np.log2(size / CELL_PX)
        elif kind < 0.40:
            tile, cells[1] = self._stamp(tile, self._code(), self._between(1.4, 7) / 8, backed=True)
        return self._wear(tile), cells

    def _between(self, low: float, high: float) -> float:
        return float(np.exp(self._random.uniform(np.log(low), np.log(high))))

    def _colour(self) -> np.ndarray:
        random = self._random
        level = random.choice([random.uniform(0, 40), random.uniform(215, 255), random.uniform(0, 255)])
        return np.clip(level + random.normal(0, random.choice([4, 25, 90]), 3), 0, 255).astype(np.float32)

    def _placement(self, shape: tuple[int, ...], centre: np.ndarray, scale: float, tilt: float) -> np.ndarray:
        """An affine map that puts `centre` near the tile's middle. Most things in pictures stand upright."""
        random = self._random
        angle = random.choice(
            [0, random.normal(0, 8), random.uniform(0, 360), 90], p=[1 - 3 * tilt, tilt, tilt, tilt]
        )
        matrix = cv2.getRotationMatrix2D((0, 0), angle, scale)
        matrix[:, :2] = matrix[:, :2] @ [[self._between(0.75, 1.25), random.normal(0, 0.1)], [0, 1]]
        matrix[:, 2] = random.uniform(0.25, 0.75, 2) * TILE_PX - matrix[:, :2] @ (centre * shape[1::-1])
        return matrix

    def _photo(self) -> np.ndarray:
        photo = self._photos[self._random.integers(len(self._photos))]
        matrix = self._placement(photo.shape, self._random.random(2), self._between(0.6, 1.3), 0.15)
        return cv2.warpAffine(photo, matrix, (TILE_PX, TILE_PX), borderMode=cv2.BORDER_WRAP).astype(
            np.float32
        )

    def _clutter(self) -> np.ndarray:
        """What a spotter takes for text: windows, railings, twigs, crowds and keys."""
        random = self._random
        tile = self._photo() if random.random() < 0.6 else np.tile(self._colour(), (TILE_PX, TILE_PX, 1))
        tile = tile.astype(np.uint8)
        for _ in range(random.integers(0, 4)):
            colour, size = self._colour(), np.array([self._between(2, 30), self._between(2, 40)])
            shape, width = random.integers(4), int(random.choice([-1, -1, 1, 2, 3]))
            start, pitch = random.uniform(-20, 80, 2), size * 2 + random.uniform(1, 9, 2)
            columns, rows = random.integers(1, 12), random.choice([1, 1, 2, 8])
            scattered, shear = random.random() < 0.45, random.normal(0, 0.15) * random.integers(2)
            for column, row in np.ndindex(columns, rows):
                centre = start + pitch * (column, row + shear * column)
                half, paint = size, colour
                if scattered:
                    centre, half = random.uniform(0, TILE_PX, 2), size * random.uniform(0.3, 1.5, 2)
                    paint = colour + random.normal(0, 40)
                corners = [tuple(int(v) for v in centre + sign * half) for sign in (-1, 1)]
                if shape == 0:
                    cv2.rectangle(tile, *corners, paint.tolist(), width)
                elif shape == 1:
                    box = tuple(centre), tuple(2 * half), random.uniform(0, 180) * scattered
                    cv2.ellipse(tile, box, paint.tolist(), width, cv2.LINE_AA)
                else:
                    reach = (random.normal(0, 30, 2) if scattered else np.array([0, size[1]])).astype(int)
                    ends = [tuple(int(v) for v in centre + sign * reach) for sign in (-1, 1)]
                    cv2.line(tile, *ends, paint.tolist(), abs(width), cv2.LINE_AA)
        return tile.astype(np.float32)

    def _text(self) -> np.ndarray:
        random = self._random
        script = random.choice(len(_SCRIPTS), p=[share for share, _, _ in _SCRIPTS])
        letters, fonts = _SCRIPTS[script][1], self._fonts[script]
        font = _font(fonts[random.integers(len(fonts))])
        square = "CJK" in str(font.path)
        lines = []
        for _ in range(random.choice([1, 1, 1, 2, 4])):
            length = random.integers(3, 8) if square else random.integers(4, 15)
            line = [letters[index] for index in random.integers(len(letters), size=length)]
            if length > 6:
                line[random.integers(2, length - 2)] = " "
            lines.append("".join(line))
        text = "\n".join(lines[0].replace(" ", "") if square and random.random() < 0.15 else lines)
        left, top, right, bottom = ImageDraw.Draw(Image.new("L", (1, 1))).textbbox((0, 0), text, font)
        ink = Image.new("L", (int(right - left) + 12, int(bottom - top) + 12))
        ImageDraw.Draw(ink).text((6 - left, 6 - top), text, 255, font)
        mask = cv2.dilate(np.asarray(ink), np.ones(random.choice([1, 1, 2, 3, 4], 2), np.uint8))
        if random.random() < 0.2:
            # Uneven strokes stand in for handwriting and for lettering on cloth.
            rows, columns = np.indices(mask.shape, np.float32)
            drift = random.normal(0, 3, (mask.shape[0] // 24 + 2, mask.shape[1] // 24 + 2, 2))
            drift = cv2.resize(drift.astype(np.float32), mask.shape[::-1], interpolation=cv2.INTER_CUBIC)
            mask = cv2.remap(mask, columns + drift[..., 0], rows + drift[..., 1], cv2.INTER_LINEAR)
        return mask

    def _code(self) -> np.ndarray:
        payload = self._random.bytes(self._random.integers(4, 40)).hex()
        code = zxingcpp.create_barcode(payload, zxingcpp.BarcodeFormat.QRCode)
        return 255 - np.asarray(code.to_image(scale=8, add_quiet_zones=False))

    def _stamp(
        self, tile: np.ndarray, mask: np.ndarray, scale: float, *, backed: bool
    ) -> tuple[np.ndarray, ...]:
        random = self._random
        size = (TILE_PX, TILE_PX)
        mask = cv2.resize(mask, None, fx=scale * 1.5, fy=scale * 1.5, interpolation=cv2.INTER_AREA)
        matrix = self._placement(mask.shape, random.uniform(0.3, 0.7, 2), 1 / 1.5, 0.16)
        ink = cv2.warpAffine(mask, matrix, size).astype(np.float32) / 255
        box = cv2.warpAffine(np.ones_like(mask), matrix, size)
        if backed:
            plate = cv2.dilate(box, np.ones((random.integers(3, 60),) * 2, np.uint8))[..., None]
            tile = tile + (self._colour() - tile) * plate * random.choice([1, 1, 0.85])
        under = tile[box > 0]
        # Ink must stand out from what is under it, by more where that is busy.
        least = 22 + 1.3 * under.std(axis=0).mean()
        colours = [
            under.mean(axis=0) + self._random.normal(0, 30) + random.normal(0, 8, 3),
            *(self._colour() for _ in range(6)),
        ]
        contrasts = [np.abs(colour - under.mean(axis=0)) @ (0.3, 0.5, 0.2) for colour in colours]
        colour = next(
            (c for c, contrast in zip(colours, contrasts, strict=True) if contrast > least),
            colours[np.argmax(contrasts)],
        )
        if random.random() < 0.15:
            edge = cv2.dilate(ink, np.ones((3 + 2 * int(scale > 0.5),) * 2, np.uint8))[..., None]
            tile = tile + (255 - colour - tile) * edge
        tile = tile + (colour - tile) * ink[..., None]
        share = cv2.resize(
            box.astype(np.float32), None, fx=1 / CELL_PX, fy=1 / CELL_PX, interpolation=cv2.INTER_AREA
        )
        near = cv2.dilate((share > 0.05).astype(np.uint8), np.ones((3, 3), np.uint8))
        return tile, np.where(share > 0.7 * share.max(), 1, np.where(near, UNSURE, 0))

    def _wear(self, tile: np.ndarray) -> np.ndarray:
        random = self._random
        if random.random() < 0.4:
            tile = cv2.GaussianBlur(tile, (5, 5), random.uniform(0.3, 0.85))
        if random.random() < 0.25:
            tile = tile + random.standard_normal((TILE_PX, TILE_PX, 1), np.float32) * random.uniform(1, 7)
        tile = tile.clip(0, 255).astype(np.uint8)
        if random.random() < 0.7:
            _, data = cv2.imencode(".jpg", tile, [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(35, 95))])
            tile = cv2.imdecode(data, cv2.IMREAD_COLOR)
        return tile


@cache
def _font(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, _FONT_PX)
