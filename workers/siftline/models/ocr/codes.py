"""QR codes."""

import zxingcpp

from siftline.models.ocr.engine import Pixels


def find_codes(pixels: Pixels) -> list[str | None]:
    """The payload of each QR code in the picture, or None for one that is there but cannot be decoded."""
    found = zxingcpp.read_barcodes(pixels, formats=zxingcpp.BarcodeFormat.QRCodeModel2, return_errors=True)
    return [code.text if code.valid else None for code in found]
