"""Undo the ways in which one word can be written many ways. Everything here takes linear time."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

# Japanese, Chinese and Thai put no space between words, and Korean joins endings to them.
HANGUL = "\u1100-\u11ff\uac00-\ud7a3"
UNSPACED = f"\u0e01-\u0e3a\u0e40-\u0e4e\u3005\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff{HANGUL}"
LETTER = rf"[^\W\d_{UNSPACED}]"

# Accents, variation selectors and the Hangul fillers, which Unicode does not class as invisible.
_DROPPED = re.compile("[\u0300-\u036f\u115f\u1160\u20d0-\u20ff\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_DECOMPOSED = re.compile(".[\u3099\u309a]|[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?")
_SMALL_CAPITALS = dict(zip("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢı", "abcdefghijklmnoprstuvwyzi", strict=True))
_HOMOGLYPHS = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаекорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυ", "ABEKMHOPCTYXIJSaekopcyxijsABEZHIKMNOPTYXaikvopu"
)
_WORD = re.compile(f"{LETTER}+")
_LATIN = re.compile("[A-Za-z]")
_FOREIGN = re.compile("[\u0370-\u04ff]")
_TAGS = {0xE0000 + code: code for code in range(0x20, 0x7F)}
_LEET = re.compile("(?<=[A-Za-z])[01345@$!]{1,2}(?=[A-Za-z])")
_LEET_LETTERS = str.maketrans("01345@$!", "oieasasi")
_THAI_TONES = frozenset("\u0e47\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e4d")
# Hangul's ㅊ, ㅐ and ㅡ for ㅈ, ㅔ and ㅜ, and its final ㅂ and ㅌ for ㅁ and ㄴ; then Thai's upper and lower
# vowels, and its near twins.
_CLOSE_SHAPES = str.maketrans(
    "\u110e\u1162\u1173\u11b8\u11c0\u0e34\u0e36\u0e37\u0e39ซตฃภ",
    "\u110c\u1166\u116e\u11b7\u11ab\u0e35\u0e35\u0e35\u0e38ชดขก",
)


def normalise(text: str) -> str:
    """`text` with no wide, styled, accented, invisible or borrowed letters. Case stays."""
    if text.isascii():
        return text
    # Normalising a whole string takes quadratic time on a long run of combining marks.
    text = "".join(map(_plain, text))
    text = _DECOMPOSED.sub(lambda parts: unicodedata.normalize("NFC", parts[0]), text)
    return _WORD.sub(lambda word: word[0].translate(_HOMOGLYPHS) if _LATIN.search(word[0]) else word[0], text)


def with_places(text: str) -> tuple[str, Sequence[int]]:
    """`text` with each character in its plain form, and the place that each of those came from."""
    if text.isascii():
        return text, range(len(text))
    parts = [_plain(character) for character in text]
    return "".join(parts), [place for place, part in enumerate(parts) for _ in part]


def without_leet(text: str) -> str:
    """`text` with the digits and signs inside words read as letters: v4pe, w33d."""
    return _LEET.sub(lambda signs: signs[0].translate(_LEET_LETTERS), text)


@lru_cache(maxsize=16_384)
def _plain(character: str) -> str:
    if unicodedata.category(character) == "Cf":
        return ""
    if unicodedata.category(character) == "Pd" or character == "\u2212":
        return "-"
    if (digit := unicodedata.digit(character, None)) is not None:
        return str(digit)
    # The boxed, circled and flag letters among the emoji have no decomposition.
    if "\U0001f150" <= character <= "\U0001f189" or "\U0001f1e6" <= character <= "\U0001f1ff":
        letter = unicodedata.name(character, "").rpartition(" ")[2]
        return letter if len(letter) == 1 else character
    parts = _DROPPED.sub("", unicodedata.normalize("NFKD", character))
    return _SMALL_CAPITALS.get(character) or unicodedata.normalize("NFC", parts)


def without_tones(text: str) -> str:
    return "".join(character for character in text if character not in _THAI_TONES)


def as_misread(text: str) -> tuple[str, list[int]]:
    """Normalised text without the differences that OCR misses in Korean and Thai, and each letter's place."""
    places = [place for place, character in enumerate(text) if character not in _THAI_TONES]
    return "".join(_blurred(text[place]) for place in places), places


@lru_cache(maxsize=16_384)
def _blurred(character: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", character).translate(_CLOSE_SHAPES))


def undisguised(text: str) -> str:
    """`text` as a model should read it. Unicode's invisible copies of ASCII show, since LLMs obey them."""
    text = normalise(text.encode(errors="replace").decode().translate(_TAGS))
    if not text.isascii() and _LATIN.search(text) and not _FOREIGN.search(text.translate(_HOMOGLYPHS)):
        text = text.translate(_HOMOGLYPHS)
    return without_leet(text)
