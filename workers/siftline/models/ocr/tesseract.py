"""Tesseract, for the lines of Korean and Thai that PP-OCR finds and cannot read."""

import os
import re
import sys
from difflib import SequenceMatcher
from itertools import islice
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from siftline.contract.errors import SetupError
from siftline.contract.scripts import KOREAN, THAI, scripts_in
from siftline.models.ocr.engine import Pixels
from siftline.models.ocr.ink import MARGIN_PX, renderings

LANGUAGES = {KOREAN: "kor", THAI: "tha"}
HOW_TO_INSTALL = "Run `make install`, or install the packages tesseract-ocr-kor and tesseract-ocr-tha."

# Where `make install` and conda, Debian, Fedora, Arch and Homebrew keep the language files.
_FOLDERS = (
    f"{sys.prefix}/share/tessdata",
    "/usr/share/tesseract-ocr/5/tessdata",
    "/usr/share/tesseract-ocr/4.00/tessdata",
    "/usr/share/tesseract/tessdata",
    "/usr/share/tessdata",
    "/usr/local/share/tessdata",
    "/opt/homebrew/share/tessdata",
)
# Tesseract's ways to take a line: finding its baseline and size, or as it is. They fail on different lines.
_MODES = (7, 13)
_MOST_RENDERINGS = 2
_LSTM_ONLY = 1
# Its confidence is rough. A reading counts if it is this sure, or less so and another try agrees with it.
_SURE = 0.82
_FAIR = 0.5
_AGREEMENT = 0.8
# No other try is made after one this sure.
_PLAINLY_RIGHT = 0.9
# It is less sure of Korean than of Thai, when it is as right.
_HANDICAPS = {KOREAN: 0.1, THAI: 0.0}
# It has no Latin letters in these languages, and takes them for digits of which it is less sure than this.
_FOREIGN = 85
_WORDS = 3
_STRAY_MARKS = re.compile(r"^[\s'\"“”‘’`.,_|\[\]-]+|[\s'\"“”‘’`_|\[\]]+$")


class Attempt(NamedTuple):
    """`confidence` is in the letters of the `script` alone. One that is not `read` is a guess.

    `foreign` is where a Latin word may start and end, as shares of the line's length.
    """

    script: str
    text: str
    confidence: float
    read: bool = False
    foreign: tuple[float, float] | None = None

    @property
    def letters(self) -> str:
        return "".join(each for each in self.text if self.script in scripts_in(each))


def language_files(configured: str | None) -> dict[str, Path]:
    """By script, the file of each language that is installed. Raises `SetupError` for a folder with none."""
    folders = [configured] if configured else [*filter(None, [os.environ.get("TESSDATA_PREFIX")]), *_FOLDERS]
    found = {
        script: file
        for folder in reversed(folders)
        for script, language in LANGUAGES.items()
        if (file := Path(folder, f"{language}.traineddata").expanduser()).is_file()
    }
    if configured and not found:
        raise SetupError(f"ocr.tessdata_dir, {configured}, has neither kor.traineddata nor tha.traineddata.")
    return found


class Tesseract:
    """Reads one line at a time. Thread-safe. Raises `SetupError` if a language file is damaged."""

    def __init__(self, files: dict[str, Path]) -> None:
        self.scripts = tuple(files)
        self._files = files
        self._idle: dict[str, SimpleQueue[Any]] = {script: SimpleQueue() for script in files}
        for script, idle in self._idle.items():
            idle.put(self._open(script))

    def read(self, strip: Pixels, script: str) -> Attempt:
        """The best reading of an upright line in one of `scripts`. Blocks."""
        tried: list[Attempt] = []
        for image in islice(renderings(strip), _MOST_RENDERINGS):
            for mode in _MODES:
                tried.append(attempt := self._recognise(image, mode, script))
                if attempt.confidence >= _PLAINLY_RIGHT:
                    return attempt._replace(read=True)
                if len(tried) > 1 and (attempt.confidence < _FAIR or _counts(attempt, tried)):
                    break
        judged = [each._replace(read=_counts(each, tried)) for each in tried]
        return max(judged, key=lambda each: (each.read, each.confidence))

    def _recognise(self, image: Pixels, mode: int, script: str) -> Attempt:
        try:
            engine = self._idle[script].get_nowait()
        except Empty:
            engine = self._open(script)
        engine.SetPageSegMode(mode)
        engine.SetImageBytes(image.tobytes(), image.shape[1], image.shape[0], 1, image.shape[1])
        text = _STRAY_MARKS.sub("", engine.GetUTF8Text())
        words = engine.MapWordConfidences() if text else []
        foreign = _foreign_word(engine, words, image.shape[1] - 2 * MARGIN_PX)
        self._idle[script].put(engine)
        # Digits are read well in any language, and say nothing of which one it is.
        own = [(sum(script in scripts_in(each) for each in word), sure) for word, sure in words]
        letters = sum(count for count, _ in own)
        confidence = sum(count * sure for count, sure in own) / max(letters, 2) / 100
        return Attempt(script, text, confidence + _HANDICAPS[script] if letters else 0.0, foreign=foreign)

    def _open(self, script: str) -> Any:
        import tesserocr

        file, quiet = self._files[script], {"tessedit_do_invert": "0", "debug_file": os.devnull}
        try:
            return tesserocr.PyTessBaseAPI(str(file.parent), file.stem, oem=_LSTM_ONLY, variables=quiet)
        except RuntimeError:
            raise SetupError(f"Tesseract cannot load {file}. {HOW_TO_INSTALL}") from None


def _foreign_word(engine: Any, words: list[tuple[str, int]], width_px: int) -> tuple[float, float] | None:
    """The first run of unsure words, as far as its last digit."""
    place = engine.GetIterator()
    edges: list[int] = []
    end = 0
    for word, sure in words:
        has_digit = any(map(str.isdigit, word))
        if sure < _FOREIGN or (edges and has_digit):
            edges += (place.BoundingBox(_WORDS) or ())[::2]
            end = len(edges) if has_digit else end
        elif end:
            break
        else:
            edges = []
        place.Next(_WORDS)
    return ((min(edges) - MARGIN_PX) / width_px, (max(edges[:end]) - MARGIN_PX) / width_px) if end else None


def _counts(attempt: Attempt, tried: list[Attempt]) -> bool:
    agreed = any(_agree(attempt, other) for other in tried if other is not attempt)
    return attempt.confidence >= (_FAIR if agreed else _SURE)


def _agree(first: Attempt, second: Attempt) -> bool:
    letters = first.letters, second.letters
    return all(letters) and SequenceMatcher(None, *letters).ratio() >= _AGREEMENT
