"""Pictures of text for the tests."""

import numpy as np
import pytest
import zxingcpp
from PIL import Image, ImageDraw, ImageFont

CJK = "NotoSansCJK-Regular.ttc"
THAI = "Loma.ttf"


def page(text, *, font=None, size=28, ink="black", on=None, at=(16, 16), turn=0):
    """`text` on a picture, or on white paper that just holds it. The font is Pillow's own by default."""
    try:
        face = ImageFont.truetype(font, size) if font else ImageFont.load_default(size)
    except OSError:
        pytest.skip(f"needs the font {font}: install fonts-noto-cjk and fonts-thai-tlwg")
    *_, right, bottom = ImageDraw.Draw(Image.new("L", (1, 1))).textbbox((0, 0), text, face, spacing=size // 3)
    mask = Image.new("L", (int(right), int(bottom)))
    ImageDraw.Draw(mask).text((0, 0), text, 255, face, spacing=size // 3)
    mask = mask.rotate(turn, Image.Resampling.BICUBIC, expand=True)
    paper = (
        Image.new("RGB", (mask.width + 32, mask.height + 32), "white") if on is None else Image.fromarray(on)
    )
    paper.paste(ink, at, mask)
    return np.asarray(paper)


def qr_code(payload, scale=4):
    code = zxingcpp.create_barcode(payload, zxingcpp.BarcodeFormat.QRCode).to_image(scale=scale)
    return np.asarray(code)[..., None].repeat(3, axis=2)
