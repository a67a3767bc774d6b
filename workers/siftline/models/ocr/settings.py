"""Settings of OCR."""

from siftline.contract.section import Section


class OcrSettings(Section, frozen=True):
    pass
