"""Phone numbers, links, addresses and handles in normalised text.

Every repeat in these patterns is bounded, which keeps the time linear in the text's length.
"""

import re
from collections.abc import Sequence
from itertools import chain, islice

import phonenumbers

PHONE_REGIONS = frozenset(phonenumbers.SUPPORTED_REGIONS)

# Checking a number takes up to a millisecond. A text with more candidates than this is taken to hold one.
_MOST_CANDIDATES = 100
_REACH = 40
_NUMERALS = str.maketrans(
    "〇零一二三四五六七八九壹貳參肆伍陸柒捌玖공영일이삼사오육칠팔구ー", "0012345678912345678900123456789-"
)
_DIGIT_NAMES = (
    "zero oh nought ゼロ ぜろ れい まる ศูนย์",
    "one いち イチ 하나 หนึ่ง",
    "two に ニ 둘 สอง",
    "three さん サン 셋 สาม",
    "four よん ヨン 넷 สี่",
    "five ご ゴ 다섯 ห้า",
    "six ろく ロク 여섯 หก",
    "seven なな ナナ 일곱 เจ็ด",
    "eight はち ハチ 여덟 แปด",
    "nine きゅう キュウ 아홉 เก้า",
)
_DIGIT_OF = {name: str(digit) for digit, names in enumerate(_DIGIT_NAMES) for name in names.split()}
_DIGIT_NAME = "|".join(_DIGIT_OF)
_SPELT = re.compile(rf"(?i)(?<![a-z])(?:(?:{_DIGIT_NAME}|[0-9])[\s,.の-]{{0,3}}){{9,16}}(?![a-z]{{2}})")
_BROKEN_LINE = re.compile(r"(?<=[0-9)])[ -]?\n[ -]?(?=[0-9])")
# What a number is called when it is not for calling.
_SERIAL = re.compile(
    r"(?i)(?:\b(?:order|invoice|receipt|serial|tracking|reference|ref|booking|ticket|account|customer"
    r"|member|model|part|item|product|transaction|confirmation|parcel|policy|case|batch|lot)"
    r"\.? ?(?:number|num|nr|no|id|code|#)"
    r"|\b(?:invoice|serial|tracking|s/n|p/n|sku|isbn|imei|ean|upc|jan|barcode)\b"
    r"|(?:注文|伝票|追跡|請求書?|製造|製品|商品|会員|予約|受付|管理|口座|シリアル|送り状)(?:番号|no|id|コード|ナンバー)|型番|品番"
    r"|(?:주문|송장|운송장|일련|제품|상품|예약|접수|계좌|회원|승인|시리얼) ?(?:번호|코드|넘버)"
    r"|(?:訂單|订单|發票|发票|商品|產品|产品|會員|会员|物流|快遞|快递|貨運|追蹤)(?:編號|编号|號碼|号码|單號|单号|號|号)|序號|序列号|帳號"
    r"|(?:เลขที่|หมายเลข|เลข|รหัส)(?:คําสั่งซื้อ|ออเดอร์|พัสดุ|ใบเสร็จ|ใบแจ้งหนี้|สินค้า|บัญชี|เครื่อง|อ้างอิง|สมาชิก))"
    r"(?: is|は)?[\s.:#]{0,4}[a-z]{0,4}-?[0-9](?:-?[0-9]|(?: [0-9]{3,4}(?![0-9-]))){0,30}"
)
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
_PRICE_MARK = re.compile(r"(?<![0-9,])[0-9][0-9,]{0,9} ?[.,]-(?![0-9])|(?m:^[0-9]{1,3},[0-9]00$)")
# Korean sellers drop the currency after ten thousands, and Thai ones after any round sum.
_HANGUL, _THAI = "\uac00-\ud7a3", "\u0e01-\u0e4e"
_NO_SUM = "(?! ?(?:[명건개년회평톤]|คน|ราย|เม็ด))"
_BARE_SUM = re.compile(
    rf"(?m)(?<![0-9,.])[0-9]{{1,3}}(?:\.[0-9])? ?[만천](?![{_HANGUL}]){_NO_SUM}"
    rf"|(?:^(?=.{{5,8}}[{_HANGUL}{_THAI}])|(?<=[{_HANGUL}{_THAI}] ))"
    rf"[0-9]{{1,3}},[0-9]{{2}}[09](?=$| [A-Za-z]| ?[{_HANGUL}{_THAI}])"
    rf"(?! ?(?:원|บาท)){_NO_SUM}"
    rf"|(?<=[{_HANGUL}{_THAI}] )[1-9] ?\+ ?1(?![0-9])"
    rf"|(?<=[{_THAI}]) ?(?:[1-9][0-9]|[2-9])[059]\.?(?: [!-~]{{1,5}})?$"
)


def find_phone_number(text: str, regions: Sequence[str]) -> str | None:
    """An international number, a national one of `regions`, or one grouped like them, in digits."""
    text = _SPELT.sub(_in_digits, _SERIAL.sub(";", text)).translate(_NUMERALS)
    text = _DATE.sub(";", _O_FOR_ZERO.sub("0", text))
    if grouped := _GROUPED.search(text):
        return grouped[0]
    # A column of prices looks like a number over several lines, so that must be grouped like one too.
    joined = _GROUPED.finditer(_BROKEN_LINE.sub("-", text))
    candidates = [
        found[0] for found in islice(chain(joined, _CANDIDATE.finditer(text)), _MOST_CANDIDATES + 1)
    ]
    if len(candidates) > _MOST_CANDIDATES:
        return candidates[0]
    return next((each.strip() for each in dict.fromkeys(candidates) if _in_service(each, regions)), None)


def find_price_mark(text: str) -> str | None:
    """A sum with a dash in place of its currency, as in 290.-, or a round one on a line by itself."""
    return _word_with(_PRICE_MARK, text)


def find_bare_sum(text: str) -> str | None:
    """A number among Korean or Thai words that may be a price: 7만, 25,000, 1+1, or 450 ending a line."""
    return found[0].strip() if (found := _BARE_SUM.search(text)) else None


def find_link(text: str) -> str | None:
    return _word_with(_LINK, _SPELT_DOT.sub(".", text.lower()))


def find_email_address(text: str) -> str | None:
    return _word_with(_EMAIL, _SPELT_DOT.sub(".", text.lower()))


def find_handle(text: str) -> str | None:
    return _word_with(_HANDLE, text.lower())


def has_phone_number(text: str, regions: Sequence[str]) -> bool:
    return bool(find_phone_number(text, regions))


def has_link(text: str) -> bool:
    return bool(find_link(text))


def has_email_address(text: str) -> bool:
    return bool(find_email_address(text))


def has_handle(text: str) -> bool:
    return bool(find_handle(text))


def _word_with(pattern: re.Pattern[str], text: str) -> str | None:
    """The first match, widened to the whole run of ASCII around it."""
    if not (found := pattern.search(text)):
        return None
    before = re.split("[^!-~]", text[max(0, found.start() - _REACH) : found.start()])[-1]
    return before + found[0] + re.split("[^!-~]", text[found.end() : found.end() + _REACH])[0]


def _in_digits(spelt: re.Match[str]) -> str:
    if not re.search(_DIGIT_NAME, written := spelt[0].lower()):
        return spelt[0]
    return " ".join(_DIGIT_OF.get(each, each) for each in re.findall(f"{_DIGIT_NAME}|[0-9]", written)) + ";"


def _in_service(candidate: str, regions: Sequence[str]) -> bool:
    spelling = _dialled(candidate)
    return spelling is not None and any(
        phonenumbers.PhoneNumberMatcher(spelling, region, max_tries=4).has_next()
        for region in regions or [phonenumbers.UNKNOWN_REGION]
    )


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
