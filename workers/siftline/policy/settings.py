"""Settings of the rules folder."""

from siftline.contract.section import Section


class RulesSettings(Section, frozen=True):
    pass
