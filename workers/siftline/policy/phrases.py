"""Find listed phrases in text, however it is spaced.

Text and phrases are both reduced to their letters, and a trie is walked from each letter, so the time is at
most the text's length times the longest phrase's. Spacing then decides whether a match is a real one.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate, product
from typing import NamedTuple

from siftline.policy.spelling import HANGUL, LETTER, UNSPACED, normalise

# A phrase this long is not found inside other words by chance, so it needs no space around it.
_LONG = 7
_MOST_SPELLINGS = 2000
_CAMEL_HUMP = re.compile("(?<=[a-z])(?=[A-Z])")
_RUN = re.compile(rf"{LETTER}+|[0-9]+|[{UNSPACED}]+|[%$¢£¥฿\u20a0-\u20bf]")
_IS_LETTER = re.compile(LETTER).match
_IS_HANGUL = re.compile(f"[{HANGUL}]").match
_SPACED_BY_CHOICE = re.compile(f"[{HANGUL}\u0e01-\u0e4e]").match
_ENDS_CLAUSE = re.compile(r"[。、,;!?]|\.\s").search
_DIGITS = re.compile("[0-9]{1,40}")
_ID = re.compile(r"[a-z0-9][a-z0-9_.-]{2,40}", re.IGNORECASE)
# Shapes that OCR and evasive writers take for one another.
_LOOK_ALIKES = str.maketrans("l夕力口一二工卜", "iタカローニエト")


class Hit(NamedTuple):
    """A phrase of the list `label`, between two positions that count letters only.

    `span` is where it stands in the text.
    """

    label: str
    start: int
    end: int
    span: tuple[int, int] = (0, 0)


class _Letters:
    """A text's letters, digits and money signs, and what stood between them."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.offsets: dict[int, int] = {}
        self.gaps: dict[int, str] = {}
        self.edges = {0}
        runs = []
        position = previous_end = 0
        for run in _RUN.finditer(text):
            self.offsets[position] = run.start()
            if run.start() > previous_end:
                self.gaps[position] = text[previous_end : run.start()]
            for part in _CAMEL_HUMP.split(run[0]):
                runs.append(part.casefold())
                position += len(runs[-1])
                self.edges.add(position)
            previous_end = run.end()
        self.letters = "".join(runs).translate(_LOOK_ALIKES)
        self._runs = list(self.offsets)

    def span(self, start: int, end: int) -> tuple[int, int]:
        def offset(position: int) -> int:
            run = self._runs[bisect_right(self._runs, position) - 1]
            return self.offsets[run] + position - run

        return offset(start), offset(end - 1) + 1

    def inside_number(self, position: int) -> bool:
        return self.letters[position - 1 : position + 1].isdigit()

    def number_end(self, start: int) -> int | None:
        """A sum ends with its line, though the next may start with a digit."""
        if not (end := self._digits_end(start)):
            return None
        return next((each for each in range(start + 1, end) if "\n" in self.gaps.get(each, "")), end)

    def _digits_end(self, start: int) -> int | None:
        digits = _DIGITS.match(self.letters, start) if start in self.edges else None
        return digits.end() if digits else None

    def long_number_end(self, start: int) -> int | None:
        end = self._digits_end(start)
        return end if end and end - start >= 7 else None

    def id_end(self, start: int) -> int | None:
        """An account name shows itself by a colon or @ before it, or by mixing letters with digits or _."""
        name = _ID.match(self.text, self.offsets[start]) if start in self.offsets else None
        if not name:
            return None
        announced = any(sign in self.gaps.get(start, "") for sign in ":@")
        mixed = len(name[0]) > 4 and re.match(r"(?i)[a-z][a-z.-]*[0-9_]", name[0])
        return start + sum(map(str.isalnum, name[0])) if announced or mixed else None


_PLACEHOLDERS: dict[str, Callable[[_Letters, int], int | None]] = {
    "<number>": _Letters.number_end,
    "<long number>": _Letters.long_number_end,
    "<id>": _Letters.id_end,
}


class _Phrase(NamedTuple):
    label: str
    # Where the phrase itself has a space, and how many letters it has apart from placeholders.
    gaps: frozenset[int]
    length: int
    has_placeholder: bool
    starts_with_letter: bool
    ends_with_letter: bool


class Phrases:
    """Labelled phrases. `find` may be called from any thread once they have all been added."""

    def __init__(self) -> None:
        # A trie, as flat as it can be, since every worker holds one: each start of a phrase, with the phrases
        # that end there, and with the placeholders that may come next.
        self._starts: dict[str, tuple[_Phrase, ...]] = {"": ()}
        self._placeholders: dict[str, list[str]] = {}
        self._distinct: dict[tuple[_Phrase, ...], tuple[_Phrase, ...]] = {}

    def add(self, label: str, entry: str) -> None:
        """Add each spelling of an entry such as `<number> dollar(|s)`. Raises `ValueError`."""
        for spelling in spellings(normalise(entry)):
            self._add(label, spelling.strip())

    def find(self, text: str) -> list[Hit]:
        """The phrases in a normalised text."""
        seen = _Letters(text)
        matches = [
            (phrase, start, end)
            for start, letter in enumerate(seen.letters)
            if start in seen.edges or (letter in self._starts and not seen.inside_number(start))
            for phrase, end in self._walk("", seen, start)
            if _spaced_as_listed(phrase, seen, start, end)
        ]
        # Where OCR has dropped the spaces, a long phrase shows where its neighbours end: GUNSFORSALE.
        edges = set(seen.edges)
        for phrase, start, end in matches:
            if _stands_alone(phrase, seen, start, end):
                edges |= {start, end}
        # Two words may meet in a third, as in 대 마감. One that is spaced to hide it ends where a word does.
        breaks = edges | {start for _, start, _ in matches}
        return [
            Hit(phrase.label, start, end, seen.span(start, end))
            for phrase, start, end in matches
            if (start in edges or not phrase.starts_with_letter)
            and (end in edges or not phrase.ends_with_letter)
            and (end in breaks or not _is_split(phrase, seen, start, end))
        ]

    def _walk(self, path: str, seen: _Letters, position: int) -> Iterator[tuple[_Phrase, int]]:
        while (phrases := self._starts.get(path)) is not None:
            for phrase in phrases:
                yield phrase, position
            for name in self._placeholders.get(path, ()):
                if end := _PLACEHOLDERS[name](seen, position):
                    yield from self._walk(path + name, seen, end)
            if position >= len(seen.letters):
                return
            path += seen.letters[position]
            position += 1

    def _add(self, label: str, spelling: str) -> None:
        gaps, steps = set(), list[str]()
        for part in re.split("(<[^<>]*>)", spelling):
            if part in _PLACEHOLDERS:
                if part not in (following := self._placeholders.setdefault("".join(steps), [])):
                    following.append(part)
                steps.append(part)
            elif "<" in part:
                raise ValueError(f"has a placeholder that is not one of {', '.join(_PLACEHOLDERS)}")
            else:
                seen = _Letters(part)
                gaps |= {len(steps) + gap for gap in seen.gaps}
                steps += seen.letters
        length = sum(step not in _PLACEHOLDERS for step in steps)
        if not length:
            raise ValueError("has no letter, digit or money sign to look for")
        ends = bool(_IS_LETTER(steps[0])), bool(_IS_LETTER(steps[-1]))
        for path in accumulate(steps):
            self._starts.setdefault(path, ())
        phrases = *self._starts[path], _Phrase(label, frozenset(gaps), length, length < len(steps), *ends)
        self._starts[path] = self._distinct.setdefault(phrases, phrases)


def spellings(entry: str) -> Iterator[str]:
    parts = re.split(r"\(([^()]*)\)", entry)
    if any(sign in part for part in parts[::2] for sign in "()|"):
        raise ValueError("has a bracket or bar out of place")
    choices = [part.split("|") for part in parts]
    for count, chosen in enumerate(product(*choices)):
        if count == _MOST_SPELLINGS:
            raise ValueError(f"has more than {_MOST_SPELLINGS} spellings")
        yield "".join(chosen)


def _spaced_as_listed(phrase: _Phrase, seen: _Letters, start: int, end: int) -> bool:
    """Whether the gaps inside a match are the phrase's own or a disguise, and not two other words meeting."""
    inner = [position for position in range(start + 1, end) if position in seen.gaps]
    if phrase.has_placeholder:
        # A price is on one line: a number above the word "won" is not one.
        return phrase.length > 3 or not any("\n" in seen.gaps[position] for position in inner)
    strays = [position for position in inner if position - start not in phrase.gaps]
    if not strays or len(inner) == end - start - 1 > 1:
        return True
    if phrase.starts_with_letter or phrase.ends_with_letter:
        return phrase.length >= _LONG
    if _IS_HANGUL(seen.letters[start]) and start not in seen.edges:
        return False
    return not any(_ENDS_CLAUSE(seen.gaps[position]) for position in strays)


def _is_split(phrase: _Phrase, seen: _Letters, start: int, end: int) -> bool:
    """Whether a Korean or Thai match has a gap that its phrase has not."""
    strays = (each for each in range(start + 1, end) if each in seen.gaps and each - start not in phrase.gaps)
    return not phrase.has_placeholder and bool(_SPACED_BY_CHOICE(seen.letters[end - 1])) and any(strays)


def _stands_alone(phrase: _Phrase, seen: _Letters, start: int, end: int) -> bool:
    return phrase.length >= _LONG and not any(position in seen.gaps for position in range(start + 1, end))
