"""Cues: the signs in a caption or in a picture's text, such as a price, that move an attribute's score."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from siftline.contract.attribute import AttributeName
from siftline.policy import contacts
from siftline.policy.attributes import rules_file
from siftline.policy.phrases import Phrases
from siftline.policy.spelling import normalise, without_leet
from siftline.policy.yaml_file import error_at, load_yaml, suggest

# The log-odds of an attribute before any cue is counted: about 2%.
PRIOR_LOG_ODDS = -4.0

_UNLESS = "unless "


class Cue(Struct, frozen=True, forbid_unknown_fields=True):
    """One entry of `cues.yaml`. Any of `words`, `finds` and `needs` is enough for the cue to be found."""

    words: dict[str, tuple[str, ...]] = {}
    unless: dict[str, tuple[str, ...]] = {}
    finds: Literal["phone_number", "link", "email_address", "handle", "qr_code"] | None = None
    needs: tuple[Annotated[tuple[str, ...], Meta(min_length=1)], ...] = ()


class CueFile(Struct, frozen=True, forbid_unknown_fields=True):
    version: int
    cues: dict[AttributeName, Cue]
    phone_regions: tuple[str, ...] = ()


class Cues:
    """The cues of one rules folder. Thread-safe."""

    def __init__(self, file: CueFile, phrases: Phrases) -> None:
        self.names = tuple(file.cues)
        self._cues = file.cues
        self._phrases = phrases
        self._finders: dict[str | None, Callable[[str], bool]] = {
            "phone_number": partial(contacts.has_phone_number, regions=file.phone_regions),
            "link": contacts.has_link,
            "email_address": contacts.has_email_address,
            "handle": contacts.has_handle,
        }

    def find(self, text: str, codes: Collection[str] = ()) -> frozenset[str]:
        """The cues in a text and in the payloads of the QR codes beside it. Takes linear time."""
        if not text and not codes:
            return frozenset()
        text = normalise("\n".join([text, *codes]))
        found = {name for spelling in {text, without_leet(text)} for name in self._by_words(spelling)}
        for name, cue in self._cues.items():
            finder = self._finders.get(cue.finds)
            if (finder and finder(text)) or (cue.finds == "qr_code" and codes):
                found.add(name)
        return self.combined(found)

    def combined(self, found: Iterable[str]) -> frozenset[str]:
        """Cues from any number of texts, and with them those whose `needs` they meet together."""
        names = set(found)
        for name, cue in self._cues.items():
            if cue.needs and all(names.intersection(choices) for choices in cue.needs):
                names.add(name)
        return frozenset(names)

    def _by_words(self, text: str) -> set[str]:
        """An `unless` phrase excuses only the words inside it, so adding one to an advert hides nothing."""
        hits = self._phrases.find(text)
        excused: defaultdict[str, set[int]] = defaultdict(set)
        for hit in hits:
            if hit.label.startswith(_UNLESS):
                excused[hit.label.removeprefix(_UNLESS)].update(range(hit.start, hit.end))
        return {
            hit.label
            for hit in hits
            if hit.label in self._cues and not excused[hit.label].issuperset(range(hit.start, hit.end))
        }


def text_score(weights: Mapping[str, float], found: Collection[str]) -> float:
    """How likely the cues alone make an attribute that weighs them so. 0 when none speaks for it."""
    log_odds = sum(weight for name, weight in weights.items() if name in found)
    return 1 / (1 + math.exp(-PRIOR_LOG_ODDS - log_odds)) if log_odds > 0 else 0.0


def load_cues(directory: Path) -> Cues:
    """Read `cues.yaml`. Raises `RulesError`."""
    path = rules_file(directory, "cues.yaml")
    file = load_yaml(path, CueFile)
    for index, region in enumerate(file.phone_regions):
        if region not in contacts.PHONE_REGIONS:
            hint = "Write a two-letter country code in capitals, such as GB."
            raise error_at(path, ("phone_regions", index), f"'{region}' is not a phone region", hint)
    phrases = Phrases()
    above: list[str] = []
    for name, cue in file.cues.items():
        if not (any(cue.words.values()) or cue.finds or cue.needs):
            raise error_at(
                path, ("cues", name), f"{name} can never be found", "Give it words, finds or needs."
            )
        for needed in (needed for choices in cue.needs for needed in choices if needed not in above):
            problem = f"{name} needs '{needed}', which is not a cue above it"
            raise error_at(path, ("cues", name, "needs"), problem, suggest(needed, above))
        _add_phrases(phrases, name, cue.words, path, ("cues", name, "words"))
        _add_phrases(phrases, _UNLESS + name, cue.unless, path, ("cues", name, "unless"))
        above.append(name)
    return Cues(file, phrases)


def _add_phrases(
    phrases: Phrases, label: str, lists: Mapping[str, Iterable[str]], path: Path, keys: tuple[str, ...]
) -> None:
    for language, entries in lists.items():
        for index, entry in enumerate(entries):
            try:
                phrases.add(label, entry)
            except ValueError as error:
                hint = "Entries look like: for sale, beer(|s), <number> dollars."
                raise error_at(path, (*keys, language, index), f"'{entry}' {error}", hint) from None
