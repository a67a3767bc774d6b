"""Korean and Thai names of goods that OCR may have got one letter of wrong. No I/O."""

import unicodedata
from collections.abc import Iterator
from itertools import accumulate

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from rapidfuzz.fuzz import partial_ratio

from siftline.contract.scripts import KOREAN, THAI, scripts_in
from siftline.policy.spelling import as_misread

# In Thai letters or Hangul's jamo. A name under the first length, or of two syllables, is near to too many
# others. Under the second, only a doubled consonant may be wrong. A word of the third is near to none.
_LEAST_LETTERS = 6
_ANY_LETTER_FROM = 8
_UNMISTAKABLE = 10
_UNDOUBLED = str.maketrans("\u1101\u1104\u1108\u110a\u110d", "\u1100\u1103\u1107\u1109\u110c")
_ROUGHLY = 75
# The search takes the text's length times the number of words, so it is for posters and not for pages.
_MOST_CHARS = 2000


class NearMisses:
    """`find` may be called from any thread once the words have all been added."""

    def __init__(self) -> None:
        self._cues: dict[str, dict[str, tuple[str, bool]]] = {KOREAN: {}, THAI: {}}

    def add(self, cue: str, name: str) -> None:
        letters, one_word = _letters(name), len(name.split()) == 1
        long_enough = len(name) > 2 and len(letters) >= (_LEAST_LETTERS if one_word else _UNMISTAKABLE)
        if long_enough and not any(map(str.isascii, letters)):
            for script in scripts_in(name) & self._cues.keys():
                self._cues[script][letters] = cue, one_word and len(letters) >= _UNMISTAKABLE

    def find(self, text: str) -> Iterator[tuple[str, str, bool]]:
        """For each line that only nearly holds a word: the cue, the line, and whether it is sure."""
        for line in text[:_MOST_CHARS].splitlines():
            for script in scripts_in(line) & self._cues.keys():
                letters, cues = _letters(line), self._cues[script]
                # Korean has spaces, and a name starts after one.
                starts = [0, *accumulate(len(_letters(word)) for word in line.split())]
                alike = process.extract_iter(letters, list(cues), scorer=partial_ratio, score_cutoff=_ROUGHLY)
                for word, *_ in alike:
                    places = starts if script == KOREAN else range(len(letters))
                    if word not in letters and any(_is_near(word, letters[start:]) for start in places):
                        yield cues[word][0], line, cues[word][1]


def _is_near(word: str, letters: str) -> bool:
    """Whether the letters start with nearly that word."""
    if len(word) < _ANY_LETTER_FROM:
        return letters[: len(word)].translate(_UNDOUBLED) == word.translate(_UNDOUBLED)
    return any(Levenshtein.distance(word, letters[: len(word) + more]) <= 1 for more in (-1, 0, 1))


def _letters(text: str) -> str:
    return unicodedata.normalize("NFD", "".join(as_misread(text)[0].split()))
