"""Telling a word that names goods from the same word inside the name of something else. No I/O.

"Wine" names a drink in "wine for sale", and none in "wine fridge". The words beside it decide.
"""

import re
from collections.abc import Sequence
from enum import Enum

from siftline.policy.phrases import Hit

BEFORE, AFTER, BESIDE = "other things before", "other things after", "the same thing"

_KATAKANA = re.compile("[\u30a1-\u30fa\u30fc]").match
_HANGUL = re.compile("[\uac00-\ud7a3]").match
_THAI = re.compile("[\u0e01-\u0e4e]").match
_NEXT_WORD = re.compile("[ -][A-Za-z]{3}").match
_CLOSE = re.compile("[ ・-]?").fullmatch


class Naming(Enum):
    SURE = "sure"
    PERHAPS = "perhaps"
    NOT = "not"


class Neighbours:
    """The phrases of one text, by where they start and end."""

    def __init__(self, text: str, hits: Sequence[Hit]) -> None:
        self._text = text
        self._starting: dict[int, list[Hit]] = {}
        self._ending: dict[int, list[Hit]] = {}
        for hit in hits:
            self._starting.setdefault(hit.start, []).append(hit)
            self._ending.setdefault(hit.end, []).append(hit)

    def naming(self, hit: Hit, *, common: bool) -> Naming:
        """A `common` noun is in question wherever it runs into a word that no list knows."""
        text, (start, end) = self._text, hit.span
        before = [each for each in self._ending.get(hit.start, ()) if _CLOSE(text[each.span[1] : start])]
        after = [each for each in self._starting.get(hit.end, ()) if _CLOSE(text[end : each.span[0]])]
        if _THAI(text, start):  # a space ends a Thai phrase
            before = [each for each in before if each.span[1] == start]
        after = [each for each in after if each.label != AFTER or not self._starts_another_word(each, end)]
        if _longest_is(BEFORE, before) or _longest_is(AFTER, after):
            return Naming.NOT
        if not common:
            return Naming.SURE
        # English, Japanese and Korean put a name's main word last, and Thai puts it first. Katakana names
        # are as often borrowed whole. Chinese shows no edges, and leaves it to the lists.
        word, previous, following = text[start:end], text[max(0, start - 1) : start], text[end : end + 1]
        runs_on = (
            _KATAKANA(following)
            or (_HANGUL(word[-1]) and _HANGUL(following))
            or (word.isascii() and word[-1] not in "sS" and _NEXT_WORD(text, end))
        )
        led_in = any(script(word) and script(previous) for script in (_KATAKANA, _THAI))
        unknown = (runs_on and not any(map(self._is_whole, after))) or (led_in and not before)
        return Naming.PERHAPS if unknown else Naming.SURE

    def stands_apart(self, hit: Hit) -> bool:
        """Whether a Korean or Thai word is no part of a longer one that no list knows."""
        text, (start, end) = self._text, hit.span
        script = _HANGUL if _HANGUL(text, start) else _THAI
        opens = not (start and script(text, start - 1)) or (script is _THAI and hit.start in self._ending)
        closes = not script(text, end) or any(map(self._is_whole, self._starting.get(hit.end, ())))
        return opens and closes

    def _starts_another_word(self, hit: Hit, gap_from: int) -> bool:
        """After a space, one Korean syllable is most likely the first of a longer word: 소주 잔뜩."""
        runs_on = _HANGUL(self._text, hit.span[1]) and hit.end not in self._starting
        return bool(runs_on) and hit.end - hit.start == 1 and hit.span[0] > gap_from

    def _is_whole(self, hit: Hit) -> bool:
        """A Korean ending is so short that it also starts many other words."""
        cut_short = _HANGUL(self._text, hit.span[1]) and hit.end not in self._starting
        return hit.label != BESIDE or not cut_short


def _longest_is(label: str, hits: Sequence[Hit]) -> bool:
    return bool(hits) and max(hits, key=lambda hit: (hit.end - hit.start, hit.label == label)).label == label
