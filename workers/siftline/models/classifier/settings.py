"""Settings of the classifier."""

from siftline.contract.section import Section


class ClassifierSettings(Section, frozen=True):
    pass
