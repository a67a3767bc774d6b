"""The default engine. PP-OCRv6 finds the lines and reads Latin, Japanese and Chinese; Tesseract the rest."""

import re
from collections import Counter
from importlib.metadata import version
from typing import NamedTuple

import cv2
import numpy as np
import structlog
from numpy.typing import NDArray

from siftline.contract.scripts import CHINESE, JAPANESE, LATIN, UNKNOWN
from siftline.models.ocr.boxes import Box, find_boxes
from siftline.models.ocr.engine import Corners, Line, Pixels
from siftline.models.ocr.ink import is_two_toned
from siftline.models.ocr.networks import DETECTOR, RECOGNISER, Network
from siftline.models.ocr.script_guesser import NO_TEXT, TURNED, ScriptGuesser
from siftline.models.ocr.settings import OcrSettings
from siftline.models.ocr.tesseract import HOW_TO_INSTALL, LANGUAGES, Attempt, Tesseract, language_files

log = structlog.get_logger()

_STRIP_HEIGHT_PX = 48
_MOST_STRIP_WIDTH_PX = 3200
# A large line's thin strokes part from their outline only in a strip this many times as high.
_DETAIL = 2
# One picture may take the time of this many line heights of text: two dense pages. The rest stays unread.
_MOST_SPAN = 4000

# The recogniser's confidence: in a letter that it really read, in a line that is more than a guess, and in a
# line that is worth passing on at all.
_SURE_LETTER = 0.9
_READ_LINE = 0.8
_KEPT_LINE = 0.6
_UNSURE_SHARE_OF_A_WORD = 0.34
# From here it is no use trying the line another way.
_SURE_LINE = 0.95
# The detector's score: it gives print in any script more than the first, and windows or faces in a row less.
_SURE_BOX = 0.8
_LIKELY_BOX = 0.65
# Clean print gets this much. Logos, handwriting and patterns mostly fall between it and the first.
_CLEAN_BOX = 0.9
_NEARLY_CLEAN_BOX = 0.87
# A line is looked at for another script if it has this many line heights of unread ink.
_WORTH_ANOTHER = 0.6
# Beside lines in another script, less will do: a currency after a number.
_STRAY_INK = 0.2
_LEAST_HEIGHT_PX = 10
# Room for Thai's marks, which the detector cuts off.
_HEADROOM = 0.1
# The script guesser's probability at which a script is named, and at which Tesseract tries it.
_CLEAR_SCRIPT = 0.8
_POSSIBLE_SCRIPT = 0.4
_POSSIBLY_TURNED = 0.05
# A box that is this share of the picture's height, and is less like any script than this, holds a photo.
_PHOTO_SHARE = 0.3
_LIKELY_SCRIPT = 0.6
# In line heights: a Latin word among another script, and the room around it.
_LONGEST_WORD = 3.0
_WORD_ROOM = 0.12
_NONSENSE = re.compile(r"[_×@{}\[\]|\u3131-\u318e\u0e50-\u0e59]")
_REAL_WORD = re.compile(r"[\uac00-\ud7a3]{2}|[\u0e01-\u0e4e]{4}|[0-9][원만]")
_OWN_SCRIPTS = (LATIN, JAPANESE, CHINESE)
# The recogniser takes six steps for each line height, so a letter accounts for this many around it.
_STEPS_OF_A_LETTER = 7
# Orders in which to take a box's corners, for text that is upside down or seen in a mirror.
_HALF_TURN = [2, 3, 0, 1]
_MIRROR = [1, 0, 3, 2]


class _Guess(NamedTuple):
    text: str
    confidence: float
    unread_share: float
    sure_words: tuple[str, ...] = ()


class _Other(NamedTuple):
    corners: Corners
    attempt: Attempt


class RapidEngine:
    """Raises `SetupError`. Without Tesseract's files, Korean and Thai stay unread."""

    def __init__(self, settings: OcrSettings | None = None) -> None:
        settings = settings or OcrSettings()
        gpu_index = settings.gpu_index if settings.device == "cuda" else None
        # Integers would make the detector no faster, and would move its boxes.
        self._detector = Network(DETECTOR, gpu_index=gpu_index)
        self._recogniser = Network(RECOGNISER, int8=settings.int8 and gpu_index is None, gpu_index=gpu_index)
        self._alphabet = ["", *self._recogniser.metadata("character").splitlines(), " "]
        files = language_files(settings.tessdata_dir)
        if missing := sorted(LANGUAGES.keys() - files):
            log.warning("some scripts cannot be read", scripts=missing, remedy=HOW_TO_INSTALL)
        self._guesser = ScriptGuesser()
        self._tesseract = Tesseract(files)
        self.name = "+".join(
            [f"rapidocr-{version('rapidocr')}", *(LANGUAGES[each] for each in sorted(files))]
        )

    def lines(self, pixels: Pixels) -> list[Line]:
        lines, open_lines = [], {}
        read_in: Counter[str] = Counter()
        span_left = float(_MOST_SPAN)
        for box in sorted(find_boxes(self._detector, pixels), key=lambda box: -Line(box.corners).height):
            span = Line(box.corners).span
            span_left -= span
            if span_left <= 0:
                lines.append(Line(box.corners, unread=span))
                continue
            guess = self._guess(pixels, box.corners)
            line, tried = self._read(pixels, box, guess)
            lines.append(line)
            if line.script in self._tesseract.scripts and not line.unread:
                read_in[line.script] += 1
            elif box.score >= _SURE_BOX and line.height >= _LEAST_HEIGHT_PX:
                open_lines[len(lines) - 1] = box, guess, tried
        # A poster keeps to one script, which is a better guide than the guesser's view of a short line.
        for script, _ in read_in.most_common(1):
            for index, (box, guess, tried) in open_lines.items():
                if tried != script and self._may_be_in(script, pixels, box, guess):
                    other = self._by_tesseract(pixels, lines[index].corners, script)
                    if other.attempt.read:
                        lines[index] = self._line_of(pixels, other, guess)
        return lines

    def _may_be_in(self, script: str, pixels: Pixels, box: Box, guess: _Guess) -> bool:
        """PP-OCR can be sure of the Latin letters that it makes of Thai ones."""
        stray = guess.unread_share * Line(box.corners).span >= _STRAY_INK or guess.confidence < _SURE_LINE
        if stray and box.score >= _NEARLY_CLEAN_BOX:
            return True
        chance = self._guesser.guess(_roomy(pixels, box.corners))[script]
        return chance >= (_POSSIBLE_SCRIPT / 4 if stray else _POSSIBLE_SCRIPT)

    def _read(self, pixels: Pixels, box: Box, guess: _Guess) -> tuple[Line, str | None]:
        """The line, and the script in which Tesseract tried it."""
        line = Line(box.corners)
        script, other = UNKNOWN, None
        unsure = guess.confidence < _SURE_LINE or guess.unread_share * line.span >= _WORTH_ANOTHER
        if unsure and box.score >= _LIKELY_BOX and line.span >= 1 and line.height >= _LEAST_HEIGHT_PX:
            script, other = self._in_other_script(pixels, box)
        tried = other.attempt.script if other else None
        if other and other.attempt.read:
            return self._line_of(pixels, other, guess), tried
        if self._is_photo(pixels, line, guess):
            return line, tried
        # Turning a line over is the dearest try, and no use where it is plainly in another script.
        guess, corners = (
            (guess, box.corners) if script == tried else self._right_way_round(pixels, box, guess)
        )
        # The detector also boxes animals and trees, in which the recogniser sees a stray letter.
        real = box.score >= _LIKELY_BOX or (len(guess.text) >= 3 and guess.confidence >= _READ_LINE)
        text = guess.text if real and guess.confidence >= _KEPT_LINE else ""
        unread = guess.unread_share * line.span if box.score >= _SURE_BOX else 0.0
        if (
            script not in (*_OWN_SCRIPTS, UNKNOWN)
            and box.score >= _CLEAN_BOX
            and guess.confidence < _SURE_LINE
        ):
            unread = max(unread, line.span / 2)  # some of its letters pass for Latin ones
        # A guess clears nothing, and may still hold a word that matters.
        text = _merged(other.attempt.text, guess) if other and unread else text
        untried = script in LANGUAGES and script not in self._tesseract.scripts
        return Line(corners, text, unread, script, faint=box.score < _CLEAN_BOX and not untried), tried

    def _is_photo(self, pixels: Pixels, line: Line, guess: _Guess) -> bool:
        """The detector can take a photo on plain paper for one huge line."""
        if line.height < _PHOTO_SHARE * len(pixels) or guess.confidence >= _KEPT_LINE:
            return False
        strip = _roomy(pixels, line.corners)
        chances = self._guesser.guess(strip)
        scriptless = max(chances[kind] for kind in chances if kind != NO_TEXT) < _LIKELY_SCRIPT
        return scriptless and not is_two_toned(strip)

    def _by_tesseract(self, pixels: Pixels, corners: Corners, script: str) -> _Other:
        detail = _DETAIL if Line(corners).height > _STRIP_HEIGHT_PX else 1
        return _Other(corners, self._tesseract.read(_roomy(pixels, corners, detail), script))

    def _line_of(self, pixels: Pixels, other: _Other, guess: _Guess) -> Line:
        """PP-OCR often skips a Latin word among Korean or Thai ones, and reads it when it is cut out."""
        corners, attempt = other
        span = Line(corners).span
        if attempt.foreign and (attempt.foreign[1] - attempt.foreign[0]) * span <= _LONGEST_WORD:
            start, end = attempt.foreign[0] - _WORD_ROOM / span, attempt.foreign[1] + _WORD_ROOM / span
            along = np.outer([start, end, end, start], corners[1] - corners[0])
            word = self._guess(pixels, (corners[[0, 0, 3, 3]] + along).astype(np.float32))
            # The cut may clip a letter, so the word of the whole line that it bears out counts too.
            whole = [each for each in guess.text.split() if any(part in each for part in word.sure_words)]
            known = "".join(guess.sure_words)
            new = [each for each in dict.fromkeys([*word.sure_words, *whole]) if each not in known]
            guess = guess._replace(sure_words=(*guess.sure_words, *new))
        return Line(corners, _merged(attempt.text, guess), script=attempt.script)

    def _in_other_script(self, pixels: Pixels, box: Box) -> tuple[str, _Other | None]:
        """The line's script if that is clear, and Tesseract's reading if it is one of Tesseract's."""
        for corners in (box.corners, box.corners[_HALF_TURN]):
            chances = self._guesser.guess(_roomy(pixels, corners))
            if (kind := max(chances, key=chances.__getitem__)) != TURNED:
                break
        script = kind if kind not in (TURNED, NO_TEXT) and chances[kind] >= _CLEAR_SCRIPT else UNKNOWN
        likelier = max(self._tesseract.scripts, key=chances.__getitem__, default=None)
        if not likelier or chances[likelier] < _POSSIBLE_SCRIPT:
            return script, None
        return script, self._by_tesseract(pixels, corners, likelier)

    def _right_way_round(self, pixels: Pixels, box: Box, guess: _Guess) -> tuple[_Guess, Corners]:
        corners, span = box.corners, Line(box.corners).span
        for order in (_HALF_TURN, _MIRROR):
            if span < 1.5 or (guess.confidence >= _SURE_LINE and guess.unread_share < 0.25):
                break
            # The guesser takes a fiftieth of the recogniser's time.
            if (
                order is _HALF_TURN
                and self._guesser.guess(_roomy(pixels, corners))[TURNED] < _POSSIBLY_TURNED
            ):
                break
            other = self._guess(pixels, box.corners[order])
            # Other scripts, turned over, can pass for a Latin letter or two.
            convincing = len(other.text) >= 3 and other.confidence >= _SURE_LETTER
            if convincing and other.confidence - other.unread_share > guess.confidence - guess.unread_share:
                # A mirrored line keeps its place in the reading order.
                guess, corners = other, box.corners[order] if order is _HALF_TURN else box.corners
        return guess, corners

    def _guess(self, pixels: Pixels, corners: Corners) -> _Guess:
        strip = _cut_out(pixels, corners)
        steps = self._recogniser(strip)
        best = steps.argmax(axis=1)
        confidences = steps[np.arange(len(best)), best]
        starts = np.diff(best, prepend=0) != 0
        text = "".join(self._alphabet[index] for index in best[starts]).strip()
        is_letter = (best != 0) & (best != len(self._alphabet) - 1)
        if not text:
            return _Guess("", 0.0, 1.0)
        confidence = float(confidences[starts & is_letter].mean())
        sure = is_letter & (confidences > _SURE_LETTER)
        marked = "".join(
            self._alphabet[index] if chance > _SURE_LETTER or not letter else "\0"
            for index, chance, letter in zip(
                best[starts], confidences[starts], is_letter[starts], strict=True
            )
        )
        words = _sure_words(text, marked.strip())
        return _Guess(
            text, confidence, _unread_share(strip, sure) if confidence >= _READ_LINE else 1.0, words
        )


def _sure_words(text: str, marked: str) -> tuple[str, ...]:
    """The Latin words and numbers of `text` that are mostly sure. `marked` has NUL for each unsure letter."""
    return tuple(
        word[0]
        for word in re.finditer("[!-~]{2,}", text)
        if marked.count("\0", *word.span()) <= len(word[0]) * _UNSURE_SHARE_OF_A_WORD
    )


def _merged(text: str, guess: _Guess) -> str:
    """Tesseract makes nonsense of the Latin in a mixed line, so PP-OCR's sure words replace that."""
    missing = [word for word in guess.sure_words if word not in "".join(text.split())]
    # It also takes Latin letters for digits, which PP-OCR would have seen.
    lettered = any(each.isalpha() for word in missing for each in word)
    kept = [
        word
        for word in text.split()
        if _REAL_WORD.search(word)
        or not (
            (missing and _NONSENSE.search(word))
            or (lettered and any(digits not in guess.text for digits in re.findall("[0-9]+", word)))
        )
    ]
    return " ".join(kept + missing)


def _roomy(pixels: Pixels, corners: Corners, detail: int = 1) -> Pixels:
    room = (corners[3] - corners[0]) * _HEADROOM
    return _cut_out(pixels, corners + np.array([-room, -room, room, room]), _STRIP_HEIGHT_PX * detail)


def _cut_out(pixels: Pixels, corners: Corners, height_px: int = _STRIP_HEIGHT_PX) -> Pixels:
    """The line, upright and at that height."""
    line = Line(corners)
    # A large line is cut out large and then reduced, since warping alone would skip over thin strokes.
    factor = max(1, min(8, round(line.height / height_px)))
    size = max(16, round(height_px * min(line.span, _MOST_STRIP_WIDTH_PX / _STRIP_HEIGHT_PX))), height_px
    width, height = size[0] * factor, size[1] * factor
    matrix = cv2.getAffineTransform(corners[:3], np.array([(0, 0), (width, 0), (width, height)], np.float32))
    strip = cv2.warpAffine(
        pixels, matrix, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(cv2.resize(strip, size, interpolation=cv2.INTER_AREA))


def _unread_share(strip: Pixels, sure: NDArray[np.bool_]) -> float:
    """The share of a line that has ink but no letter that was surely read.

    Confidence alone cannot tell: Korean beside a phone number comes back as the number, at full confidence.
    """
    if not sure.any():
        return 1.0
    covered = cv2.dilate(sure[None].astype(np.uint8), np.ones((1, _STEPS_OF_A_LETTER), np.uint8))[0] > 0
    middle = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)[_STRIP_HEIGHT_PX // 6 : -_STRIP_HEIGHT_PX // 6]
    ink = cv2.resize(middle.std(axis=0)[None], (len(sure), 1), interpolation=cv2.INTER_AREA)[0]
    return float(((ink > np.median(ink[sure]) / 2) & ~covered).mean())
