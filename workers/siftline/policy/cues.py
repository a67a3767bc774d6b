"""Cues: the signs in a caption or in a picture's text, such as a price, that move an attribute's score."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache, partial, reduce
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, json

from siftline.contract.attribute import AttributeName
from siftline.contract.scripts import KOREAN, THAI, scripts_in
from siftline.policy import contacts
from siftline.policy.attributes import rules_file
from siftline.policy.goods import AFTER, BEFORE, BESIDE, Naming, Neighbours
from siftline.policy.near_misses import NearMisses
from siftline.policy.phrases import Phrases, spellings
from siftline.policy.spelling import as_misread, normalise, without_leet, without_tones
from siftline.policy.yaml_file import error_at, load_yaml, suggest

# The log-odds of an attribute before any cue is counted: about 2%.
PRIOR_LOG_ODDS = -4.0

# Marks a cue that was only hinted at. It weighs as the cue does, and meets only `needs` that are
# marked likewise.
HINT = "?"

# The cue for text that gives orders to a model.
ADDRESSES_JUDGE = "addresses_judge"

_UNLESS, _GOODS, _HINTS, _APART, _TONELESS = "unless ", "goods ", "hints ", "apart ", "toneless "
_LABELS = {"words": "", "goods": _GOODS, "hints": _HINTS, "apart": _APART, "unless": _UNLESS}
_MOST_WORDS = 3
_WORD_CHARS = 60
_OFTEN_MISREAD = {KOREAN, THAI}
# Without its marks, a Thai word shorter than this is too many other words. It is only a hint, and only
# where it stands apart.
_LEAST_LOOSE_THAI = 5
# Under a tone mark, OCR nearly always loses the ring of Thai's vowel am.
_TONE_AND_AM, _TONE_AND_AA = "\u0e49\u0e33", "\u0e49\u0e32"

_Lists = dict[str, tuple[str, ...]]
_Finder = Literal["phone_number", "link", "email_address", "handle", "price_mark", "bare_sum", "qr_code"]


class Cue(Struct, frozen=True, forbid_unknown_fields=True):
    """One entry of `cues.yaml`. Any one of `words`, `goods`, `apart`, `finds` and `needs` finds it."""

    words: _Lists = {}
    goods: _Lists = {}
    hints: _Lists = {}
    unless: _Lists = {}
    finds: _Finder | None = None
    needs: tuple[Annotated[tuple[str, ...], Meta(min_length=1)], ...] = ()
    without: tuple[str, ...] = ()
    apart: _Lists = {}

    @property
    def needed(self) -> tuple[str, ...]:
        return tuple(name.removesuffix(HINT) for name in chain(*self.needs))


class Compounds(Struct, frozen=True, forbid_unknown_fields=True):
    """Words that make another thing of the goods that they stand `before` or `after`, or leave the `same`."""

    before: _Lists = {}
    after: _Lists = {}
    same: _Lists = {}


class CueFile(Struct, frozen=True, forbid_unknown_fields=True):
    version: int
    cues: dict[AttributeName, Cue]
    phone_regions: tuple[str, ...] = ()
    compounds: Compounds = Compounds()


class Found(NamedTuple):
    """A cue, perhaps marked as a `HINT`, and the words in which it was found."""

    cue: str
    words: str


class Vocabulary(NamedTuple):
    """The phrases as they are written, as OCR may blur them, and the names of goods that it may misspell."""

    exact: Phrases
    blurred: Phrases
    near: NearMisses


class Cues:
    """The cues of one rules folder. Thread-safe."""

    def __init__(self, file: CueFile, phrases: Phrases | Vocabulary) -> None:
        self.names = tuple(file.cues)
        self._file, self._cues = file, file.cues
        self._words = (
            Vocabulary(phrases, Phrases(), NearMisses()) if isinstance(phrases, Phrases) else phrases
        )
        self._finders: dict[str | None, Callable[[str], str | None]] = {
            "phone_number": partial(contacts.find_phone_number, regions=file.phone_regions),
            "link": contacts.find_link,
            "email_address": contacts.find_email_address,
            "handle": contacts.find_handle,
            "price_mark": contacts.find_price_mark,
            "bare_sum": contacts.find_bare_sum,
        }

    def find(self, text: str, codes: Collection[str] = ()) -> frozenset[str]:
        """The cues in a text and in the payloads of the QR codes beside it. Takes linear time."""
        return self.combined(found.cue for found in self.search(text, codes))

    def search(self, text: str, codes: Collection[str] = (), *, misread: bool = False) -> list[Found]:
        """Like `find`, with a few of the words for each cue, and without the cues that need others.

        In a text that may be `misread`, Korean and Thai words also match with a close shape mistaken.
        """
        if not text and not codes:
            return []
        text = normalise("\n".join([text, *codes]))
        found = [
            Found(name, spelling[start:end])
            for spelling in dict.fromkeys([text, without_leet(text)])
            for name, start, end in self._by_words(spelling, self._words.exact)
        ]
        if misread and scripts_in(text) & _OFTEN_MISREAD:
            blurred, places = as_misread(text)
            loose = self._by_words(blurred, self._words.blurred)
            found += [Found(name, text[places[start] : places[end - 1] + 1]) for name, start, end in loose]
        for name, cue in self._cues.items():
            if (finder := self._finders.get(cue.finds)) and (words := finder(text)):
                found.append(Found(name, words))
            elif cue.finds == "qr_code":
                found += [Found(name, code) for code in codes]
        if misread and self.awaits_more({each.cue for each in found}):
            found += [
                Found(name if sure else name + HINT, line)
                for name, line, sure in self._words.near.find(text)
                if not self._may_excuse(line, name)
            ]
        kept: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for name, words in found:
            if len(kept[name]) < _MOST_WORDS:
                kept[name][" ".join(words.split())[:_WORD_CHARS]] = None
        return [Found(name, words) for name in kept for words in kept[name]]

    def combined(self, found: Iterable[str]) -> frozenset[str]:
        """Cues from any number of texts, and with them those whose `needs` they meet together."""
        names = set(found)
        names -= {name + HINT for name in names}
        for name, cue in self._cues.items():
            met = cue.needs and all(names.intersection(choices) for choices in cue.needs)
            if met and names.isdisjoint(cue.without):
                names.add(name)
        return frozenset(names)

    def awaits_more(self, found: Collection[str]) -> bool:
        """Whether these cues meet some of another's `needs`, so that one more word could complete it.

        Half a description of goods is too common to count.
        """
        return any(
            name in found for cue in self._cues.values() if not cue.goods for name in chain(*cue.needs)
        )

    def behind(self, names: Iterable[str]) -> set[str]:
        """Those cues, and all that they need."""
        behind = set(names)
        for name, cue in reversed(self._cues.items()):
            if name in behind:
                behind.update(cue.needed)
        return behind

    def definition(self, names: Iterable[str]) -> object:
        """All that decides whether those cues are found, as plain data."""
        wanted = set(self._deciding(names, frozenset()))
        cues = {name: cue for name, cue in self._cues.items() if name in wanted}
        compounds = any(cue.goods or cue.apart for cue in cues.values()) and self._file.compounds
        regions = any(cue.finds == "phone_number" for cue in cues.values()) and self._file.phone_regions
        return cues, compounds, regions

    def _deciding(self, names: Iterable[str], given: frozenset[str]) -> Iterator[str]:
        """Those cues and all that bear on them, where the `given` ones are found anyway.

        A weapon offer has a weapon word, so no other goods matter to the sale wording beside it.
        """
        for name in names:
            if cue := self._cues.get(name := name.removesuffix(HINT)):
                yield name
                needs = [choices for choices in cue.needs if given.isdisjoint(choices)]
                sure = [choices[0] for choices in needs if len(choices) == 1]
                yield from self._deciding(sure, given)
                rest = chain(cue.without, *(choices for choices in needs if len(choices) > 1))
                yield from self._deciding(rest, given.union(sure))

    def _may_excuse(self, line: str, name: str) -> bool:
        """Whether a line has a phrase that could make something else of the goods."""
        excuses = (_UNLESS + name, BEFORE, AFTER)
        return any(hit.label in excuses and hit.end - hit.start > 1 for hit in self._words.exact.find(line))

    def _by_words(self, text: str, phrases: Phrases) -> Iterator[tuple[str, int, int]]:
        """An `unless` phrase excuses only the words inside it, so adding one to an advert hides nothing."""
        hits = phrases.find(text)
        neighbours = Neighbours(text, hits)
        excused: defaultdict[str, set[int]] = defaultdict(set)
        for hit in hits:
            if hit.label.startswith(_UNLESS):
                excused[hit.label.removeprefix(_UNLESS)].update(range(hit.start, hit.end))
        namings = []
        for hit in hits:
            name = reduce(str.removeprefix, (_GOODS, _HINTS, _APART, _TONELESS), hit.label)
            anywhere = not hit.label.startswith((_APART, _TONELESS))
            if (cue := self._cues.get(name)) and (anywhere or neighbours.stands_apart(hit)):
                common = hit.label.startswith(_GOODS)
                naming = neighbours.naming(hit, common=common) if cue.goods or cue.apart else Naming.SURE
                namings.append((name, hit, naming))
                if naming is Naming.NOT:  # nor is any shorter word inside it the goods
                    excused[name].update(range(hit.start, hit.end))
        for name, hit, naming in namings:
            if not excused[name].issuperset(range(hit.start, hit.end)):
                sure = naming is Naming.SURE and not hit.label.startswith((_HINTS, _TONELESS))
                yield name if sure else name + HINT, *hit.span


def text_score(weights: Mapping[str, float], found: Collection[str]) -> float:
    """How likely the cues alone make an attribute that weighs them so. 0 when none speaks for it."""
    log_odds = sum(weight for name, weight in weights.items() if name in found or name + HINT in found)
    return 1 / (1 + math.exp(-PRIOR_LOG_ODDS - log_odds)) if log_odds > 0 else 0.0


def load_cues(directory: Path) -> Cues:
    """Read `cues.yaml`. Raises `RulesError`."""
    path = rules_file(directory, "cues.yaml")
    return _compiled(path, json.encode(load_yaml(path, CueFile)))


@lru_cache(maxsize=2)
def _compiled(path: Path, encoded: bytes) -> Cues:
    """This takes a second, which a reload of other rules need not pay again."""
    file = json.decode(encoded, type=CueFile)
    for index, region in enumerate(file.phone_regions):
        if region not in contacts.PHONE_REGIONS:
            hint = "Write a two-letter country code in capitals, such as GB."
            raise error_at(path, ("phone_regions", index), f"'{region}' is not a phone region", hint)
    phrases = Vocabulary(Phrases(), Phrases(), NearMisses())
    above: list[str] = []
    for name, cue in file.cues.items():
        if not any([*cue.words.values(), *cue.goods.values(), *cue.apart.values(), cue.finds, cue.needs]):
            raise error_at(
                path, ("cues", name), f"{name} can never be found", "Give it words, finds or needs."
            )
        for key, others in (("needs", cue.needed), ("without", cue.without)):
            for other in (other for other in others if other not in above):
                problem = (
                    f"{name} {'needs' if key == 'needs' else 'names'} '{other}', which is not a cue above it"
                )
                raise error_at(path, ("cues", name, key), problem, suggest(other, above))
        for key, label in _LABELS.items():
            _add_phrases(phrases, label + name, getattr(cue, key), path, ("cues", name, key))
        entries = [entry for lists in (cue.words, cue.goods) for each in lists.values() for entry in each]
        for entry in entries if cue.goods else ():
            for spelling in spellings(normalise(entry)) if scripts_in(entry) & _OFTEN_MISREAD else ():
                phrases.near.add(name, spelling)
                if (toneless := without_tones(spelling)) != spelling and len(toneless) < _LEAST_LOOSE_THAI:
                    phrases.exact.add(_TONELESS + name, toneless)
        above.append(name)
    for key, label in (("before", BEFORE), ("after", AFTER), ("same", BESIDE)):
        _add_phrases(phrases, label, getattr(file.compounds, key), path, ("compounds", key))
    return Cues(file, phrases)


def _add_phrases(
    phrases: Vocabulary,
    label: str,
    lists: Mapping[str, Iterable[str]],
    path: Path,
    keys: tuple[str, ...],
) -> None:
    for language, entries in lists.items():
        for index, entry in enumerate(entries):
            try:
                phrases.exact.add(label, entry)
                if _TONE_AND_AM in entry:
                    phrases.exact.add(label, entry.replace(_TONE_AND_AM, _TONE_AND_AA))
                if scripts_in(entry) & _OFTEN_MISREAD and not label.startswith((_APART, _HINTS)):
                    for spelling in spellings(as_misread(normalise(entry))[0]):
                        excuses = label.startswith(_UNLESS) or label in (BEFORE, AFTER, BESIDE)
                        if excuses or THAI not in scripts_in(spelling) or len(spelling) >= _LEAST_LOOSE_THAI:
                            phrases.blurred.add(label, spelling)
            except ValueError as error:
                hint = "Entries look like: for sale, beer(|s), <number> dollars."
                raise error_at(path, (*keys, language, index), f"'{entry}' {error}", hint) from None
