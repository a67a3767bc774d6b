"""Phone numbers, links, addresses and handles in normalised text.

Every repeat in these patterns is bounded, which keeps the time linear in the text's length.
"""

import re
from collections.abc import Sequence
from itertools import islice

import phonenumbers

PHONE_REGIONS = frozenset(phonenumbers.SUPPORTED_REGIONS)

# Checking a number takes up to a millisecond. A text with more candidates than this is taken to hold one.
_MOST_CANDIDATES = 100
_NUMERALS = str.maketrans("〇零一二三四五六七八九공영일이삼사오육칠팔구ー", "0012345678900123456789-")
_O_FOR_ZERO = re.compile(r"(?<![A-Za-z])[Oo](?=[0-9])|(?<=[0-9])[Oo](?![A-Za-z])")
_CANDIDATE = re.compile(r"(?<![0-9])\+? ?\(?[0-9](?:[ ()./_*・-]{0,3}[0-9]){7,29}")
# Groupings that only phone numbers have, whether or not the number is in service.
_GROUPED = re.compile(
    r"(?<![0-9.-])(?:"
    r"(?:1[ .-])?(?:\([0-9]{3}\) ?[0-9]{3}[ .-]|[0-9]{3}-[0-9]{3}-|[0-9]{3}\.[0-9]{3}\.)[0-9]{4}"
    r"|(?:0[0-9]{1,2}|1[3-9][0-9])-[0-9]{3,4}-[0-9]{4}|0[0-9]{3}-(?:[0-9]{2}-[0-9]{4}|[0-9]{3}-[0-9]{3})"
    r"|\+[1-9](?:[ ()-]{0,2}[0-9]){8,14}"
    r")(?!-?[0-9])"
)
_DATE = re.compile(
    r"(?<![0-9])(?:(?:19|20)[0-9]{2}([./-])[01]?[0-9]\1[0-3]?[0-9]|[0-3]?[0-9]([./-])[0-3]?[0-9]\2(?:19|20)[0-9]{2})"
    r"(?![0-9])"
)
_SPELT_DOT = re.compile(
    r" ?[(\[] ?(?:dot|\.) ?[)\]] ?| dot (?=(?:com|net|org)\b)| \. ?(?=(?:com|net|org)\b)|。(?=com|net|cn)"
)
# Endings that are also English words, or that follow a dropped space, count only with a path after them.
_LINK = re.compile(
    r"https?: ?//|(?<![a-z0-9])www\.[a-z0-9]"
    r"|[a-z0-9]{2}\.(?:com|net|org|gov|edu|info|biz|xyz|vip|app|shop|site|io|cc|tv|jp|kr|cn|tw|hk|th|uk|ru|de|example)"
    r"(?![a-z0-9])|[a-z]\.(?:me|ly|gg|co|to|ee|gl|be|us|link|top|store|club|online)/[a-z0-9+@]"
)
_EMAIL = re.compile(r"[a-z0-9_]@[a-z0-9-]{1,63}\.[a-z]{2}")
_HANDLE = re.compile(
    r"(?<![a-z0-9_])@(?![0-9]{1,4}(?![a-z0-9_])|[0-9]{1,2}[ap]m)[a-z0-9_]{3}|(?<![a-z])(?:t|wa|line)\.me/"
)


def has_phone_number(text: str, regions: Sequence[str]) -> bool:
    """Whether `text` holds an international number, a national one of `regions`, or one grouped like them."""
    text = _DATE.sub(";", _O_FOR_ZERO.sub("0", text.translate(_NUMERALS)))
    if _GROUPED.search(text):
        return True
    candidates = [found[0] for found in islice(_CANDIDATE.finditer(text), _MOST_CANDIDATES + 1)]
    return len(candidates) > _MOST_CANDIDATES or any(
        phonenumbers.PhoneNumberMatcher(spelling, region, max_tries=4).has_next()
        for candidate in set(candidates)
        if (spelling := _dialled(candidate))
        for region in regions or [phonenumbers.UNKNOWN_REGION]
    )


def has_link(text: str) -> bool:
    return bool(_LINK.search(_SPELT_DOT.sub(".", text.lower())))


def has_email_address(text: str) -> bool:
    return bool(_EMAIL.search(_SPELT_DOT.sub(".", text.lower())))


def has_handle(text: str) -> bool:
    return bool(_HANDLE.search(text.lower()))


def _dialled(candidate: str) -> str | None:
    """The candidate as one would dial it, or None for a decimal or a row of small numbers, as on a ruler."""
    groups = re.findall("[0-9]+", candidate)
    if sum(map(len, groups)) < 9 or (len(groups) == 2 and "." in candidate):
        return None
    if all(len(group) == 1 for group in groups):
        digits = "".join(groups)
        return None if digits in "01234567890" else digits
    if max(map(len, groups)) <= 2 and not candidate.lstrip().startswith(("0", "+")):
        return None
    return re.sub("[_*・]", "-", candidate)
