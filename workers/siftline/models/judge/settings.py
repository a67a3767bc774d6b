"""Settings of the judge."""

from siftline.contract.section import Section


class JudgeSettings(Section, frozen=True):
    pass
