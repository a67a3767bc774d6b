import base64
import json
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from siftline.contract.codec import EventLimits, NewerItem, admit, decode_item, encode
from siftline.contract.errors import BadInput, Code
from siftline.contract.event import Event, Media, Question
from siftline.contract.verdict import Source

NOW = datetime(2026, 1, 1, tzinfo=UTC)
SOURCE = Source("moderation.submitted", 3, 1207)
CLEAN = {
    "id": "81",
    "media": [{"uri": "s3://uploads/81.jpg"}],
    "context": {"country": "JP", "service": "teen"},
}
EVENT = Event("81", (Media(uri="s3://uploads/81.jpg"),), context={"country": "JP", "service": "teen"})


def read(value, key=None, **limits):
    value = value if value is None or isinstance(value, bytes) else json.dumps(value).encode()
    return admit(value, key, SOURCE, NOW, EventLimits(**limits))


ODD_BUT_CLEAR = {
    "byte-order mark": json.dumps(CLEAN).encode("utf-8-sig"),
    "UTF-16": json.dumps(CLEAN).encode("utf-16"),
    "schema-registry prefix": b"\x00\x00\x00\x01\x7b" + json.dumps(CLEAN).encode(),
    "Windows line ends": json.dumps(CLEAN, indent=2).replace("\n", "\r\n").encode(),
    "numeric id": CLEAN | {"id": 81},
    "lower-case country": CLEAN | {"context": {"Country": " jp", "service": "teen"}},
    "full-width letters": CLEAN | {"context": {"country": "ＪＰ", "service": "ｔｅｅｎ"}},
    "nulls": CLEAN | dict.fromkeys(["schema", "uploader", "text", "questions"]),
    "null data": CLEAN | {"media": [{"uri": "s3://uploads/81.jpg", "data": None}]},
    "extra fields": CLEAN | {"tags": [{"deep": [1]}], "media": [{"uri": "s3://uploads/81.jpg", "width": 3}]},
    "bare uri": CLEAN | {"media": ["s3://uploads/81.jpg"]},
    "schema as text": CLEAN | {"schema": "1"},
}


@pytest.mark.parametrize("value", ODD_BUT_CLEAR.values(), ids=ODD_BUT_CLEAR)
def test_an_oddly_written_event_reads_like_the_clean_one(value):
    item = read(value)
    assert (item.event, item.error) == (EVENT, None)


def test_a_long_numeric_id_keeps_every_digit():
    assert read(CLEAN | {"id": 12345678901234567890123}).event.id == "12345678901234567890123"


PAYLOAD = bytes(range(256))


@pytest.mark.parametrize(
    "entry",
    [
        {"data": base64.b64encode(PAYLOAD).decode()},
        {"data": base64.urlsafe_b64encode(PAYLOAD).decode().rstrip("=")},
        {"data": base64.encodebytes(PAYLOAD).decode()},
        {"data": "data:image/png;base64," + base64.b64encode(PAYLOAD).decode()},
        {"uri": "DATA:image/png;base64," + base64.b64encode(PAYLOAD).decode()},
    ],
    ids=["standard", "url-safe", "wrapped", "data URI as data", "data URI as uri"],
)
def test_inline_bytes_are_read_in_every_usual_spelling(entry):
    assert read(CLEAN | {"media": [entry]}).event.media == (Media(data=PAYLOAD),)


@pytest.mark.parametrize(
    ("value", "code", "cause"),
    [
        (None, Code.INVALID_EVENT, "empty"),
        (b"<html>", Code.INVALID_EVENT, "not JSON"),
        (b"\xff\xd8\xff\xe0", Code.INVALID_EVENT, "not JSON"),
        ([CLEAN], Code.INVALID_EVENT, "not a JSON object"),
        ({"media": CLEAN["media"]}, Code.INVALID_EVENT, "`id`"),
        (CLEAN | {"media": []}, Code.INVALID_EVENT, "`media`"),
        (CLEAN | {"context": {"country": ["JP"]}}, Code.INVALID_EVENT, "context"),
        (CLEAN | {"questions": [{"id": "a", "text": "?"}] * 2}, Code.INVALID_EVENT, "same `id`"),
        (CLEAN | {"schema": 2}, Code.UNSUPPORTED_SCHEMA, "`schema`"),
        (CLEAN | {"media": CLEAN["media"] * 65}, Code.TOO_MANY_MEDIA, "limit is 64"),
        (CLEAN | {"text": "x" * 600_000}, Code.EVENT_TOO_LARGE, "limit is 524288"),
        (CLEAN | {"media": [{"data": "A" * 360_000}]}, Code.EVENT_TOO_LARGE, "Send a `uri`"),
        (b'{"id": "81", "x": ' + b"[" * 100_000, Code.EVENT_TOO_DEEP, "32 levels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_event_gets_an_error_that_names_the_cause(value, code, cause):
    error = read(value).error
    assert error.code == code
    assert cause in error.message


def test_brackets_inside_strings_are_not_depth():
    assert read(CLEAN | {"text": '[{"\\' * 100}).error is None


def test_an_unreadable_event_is_known_by_its_id_else_its_key_else_its_source():
    assert read({"id": "a", "uploader": "u"}, key=b"k").event == Event("a", (), uploader="u")
    assert read(b"?", key=b"k").event.id == "k"
    assert read(b"?").event.id == "moderation.submitted/3/1207"


def test_a_bad_media_entry_spares_the_others():
    item = read(CLEAN | {"media": [{"data": "%%%"}, *CLEAN["media"], {}]})
    assert [state.status for state in item.media] == ["failed", "ok", "failed"]
    assert item.event.media[1] == EVENT.media[0]


def test_a_caption_cut_inside_an_emoji_is_still_read():
    assert read(CLEAN | {"text": "for sale \ud83d"}).event.text == "for sale ?"


def test_questions_may_be_bare_strings():
    assert read(CLEAN | {"questions": ["Is it a cat?"]}).event.questions == (Question("0", "Is it a cat?"),)


def test_an_item_of_a_later_version_is_told_apart_from_a_broken_one():
    with pytest.raises(NewerItem):
        decode_item(b'{"version": 2, "shape": "unknown"}')
    with pytest.raises(BadInput) as broken:
        decode_item(b'{"version": 1}')
    assert not isinstance(broken.value, NewerItem)


any_text = st.text(st.characters(), max_size=8) | st.sampled_from(["\ud83d", "data:,%", "data:;base64,é"])
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["uri", "data", "id", "text", "country"]) | any_text, inner, max_size=3
        )
    ),
    max_leaves=8,
)
damaged_fields = st.dictionaries(st.sampled_from(Event.__struct_fields__), any_json).map(
    lambda fields: json.dumps(CLEAN | fields).encode()
)


@st.composite
def damaged_bytes(draw):
    value = json.dumps(CLEAN).encode()
    start = draw(st.integers(0, len(value)))
    return value[:start] + draw(st.binary(max_size=3)) + value[start + draw(st.integers(0, 3)) :]


@given(st.binary() | damaged_fields | damaged_bytes(), st.none() | st.binary())
def test_any_record_becomes_an_item_that_later_stages_can_read(value, key):
    item = read(value, key)
    assert item.event.id
    assert item.error or len(item.media) == len(item.event.media) > 0
    assert decode_item(encode(item)) == item


words = st.text(st.characters(codec="utf-8"), min_size=1, max_size=20)
events = st.builds(
    Event,
    id=words,
    media=st.lists(
        st.builds(Media, data=st.binary(min_size=1))
        | st.builds(Media, uri=words.map("file:///{}.jpg".format)),
        min_size=1,
        max_size=4,
    ).map(tuple),
    uploader=st.none() | words,
    text=st.none() | words,
    context=st.dictionaries(words.map("x-{}".format), words),
)


@given(events)
def test_a_clean_event_is_read_unchanged(event):
    item = read(encode(event))
    assert (item.event, item.error) == (event, None)
