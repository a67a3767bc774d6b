"""Settings of fetching and decoding."""

from siftline.contract.section import Section


class MediaSettings(Section, frozen=True):
    pass
