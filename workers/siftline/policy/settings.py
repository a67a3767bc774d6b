"""Settings of the rules folder."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from siftline.contract.section import Section
from siftline.contract.shipped import RULES_DIR


class RulesSettings(Section, frozen=True):
    dir: Annotated[
        str | None,
        Meta(description="The rules folder. A file that it lacks comes from the shipped rules."),
    ] = None
    reload_s: Annotated[
        float, Meta(description="How often workers look for edits to the rules. 0 turns reloading off.", ge=0)
    ] = 2.0
    verdict_ocr_text: Annotated[
        bool, Meta(description="Whether verdicts carry the text that was read from the media.")
    ] = True

    @property
    def directory(self) -> Path:
        return Path(self.dir).expanduser() if self.dir else RULES_DIR
