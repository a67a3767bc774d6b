import subprocess
import sys

import numpy as np
import pytest
from skimage import data

from siftline.contract.errors import SetupError
from siftline.models.ocr import rapid
from siftline.models.ocr.boxes import Box
from siftline.models.ocr.reader import Reading, TextReader
from siftline.models.ocr.settings import OcrSettings
from siftline.models.ocr.tesseract import language_files
from tests.models.ocr.pages import CJK, THAI, page, qr_code

pytestmark = pytest.mark.models

ADVERT = "Cigars for sale\nCall 202-555-0143"


@pytest.fixture(scope="module")
def reader():
    return TextReader(OcrSettings(cache_size=0))


@pytest.mark.parametrize("turn", [0, 30, 90, 180, 270])
def test_lines_are_read_in_order_whichever_way_they_lie(reader, turn):
    assert reader.read(page(ADVERT, turn=turn)) == Reading(ADVERT)


def test_mirrored_text_is_read(reader):
    assert reader.read(page(ADVERT)[:, ::-1]) == Reading(ADVERT)


@pytest.mark.parametrize("size", [11, 260])
def test_small_and_huge_text_is_read(reader, size):
    assert reader.read(page("Vodka", size=size)) == Reading("Vodka")


@pytest.mark.parametrize("text", ["たばこ激安販売中", "出售香烟每条150元"])
def test_japanese_and_chinese_are_read(reader, text):
    assert reader.read(page(text, font=CJK)) == Reading(text)


def test_a_column_of_japanese_is_read_downward(reader):
    column = np.vstack([page(letter, font=CJK)[22:-14, 8:52] for letter in "煙草を売ります"])
    assert reader.read(column).text == "煙草を売ります"


@pytest.mark.parametrize(
    ("text", "font", "parts"),
    [
        ("담배 팝니다", CJK, ["담배 팝니다"]),
        ("담배 팝니다 010-1234-5678", CJK, ["담배", "010-1234-5678"]),
        ("카톡 문의 smoke_shop", CJK, ["카톡", "smoke_shop"]),
        ("บุหรี่ราคาถูก 50 บาท", THAI, ["บุหรี่ราคาถูก", "50"]),
    ],
)
@pytest.mark.parametrize(("ink", "paper"), [("black", 255), ("yellow", 30)])
def test_korean_and_thai_are_read_with_the_latin_beside_them(reader, text, font, parts, ink, paper):
    reading = reader.read(page(text, font=font, size=40, ink=ink, on=np.full((100, 700, 3), paper, np.uint8)))
    assert not reading.illegible
    assert [part for part in parts if part not in reading.text] == []


def test_each_line_goes_to_its_own_recogniser(reader):
    lines = [("Fresh fruit", None), ("사과 팝니다", CJK), ("ส่งฟรีทั่วไทย", THAI), ("りんご販売中", CJK)]
    paper = np.full((80, 400, 3), 255, np.uint8)
    poster = np.vstack([page(text, font=font, size=40, on=paper, at=(16, 8)) for text, font in lines])
    assert reader.read(poster) == Reading("\n".join(text for text, _ in lines))


@pytest.mark.parametrize(
    ("text", "font"),
    [("THC 젤리 들어왔어요", CJK), ("บราวนี่สายเขียว THC", THAI), ("บราวนี่ผสม THC", "Norasi.ttf")],
)
def test_a_latin_word_among_korean_or_thai_ones_is_read(reader, text, font):
    assert "THC" in reader.read(page(text, font=font, size=48)).text


@pytest.mark.parametrize("giant", [False, True])
def test_a_huge_box_is_illegible_unless_it_holds_a_photo(reader, monkeypatch, giant):
    pixels = page("Жыщ", font=CJK, size=200) if giant else data.rocket()
    height, width = pixels.shape[:2]
    corners = np.array([(0, 0), (width, 0), (width, height * 0.7), (0, height * 0.7)], np.float32)
    monkeypatch.setattr(rapid, "find_boxes", lambda *_: [Box(corners, 0.95)])
    assert reader.read(pixels).illegible is giant


def test_a_script_that_nothing_reads_is_illegible(reader):
    reading = reader.read(page("Продам сигареты", font=CJK))
    assert (reading.illegible, reading.scripts) == (True, ("cyrillic",))


def test_without_its_language_file_a_script_is_illegible(tmp_path):
    (tmp_path / "tha.traineddata").symlink_to(language_files(None)["thai"])
    reader = TextReader(OcrSettings(tessdata_dir=str(tmp_path)))
    assert reader.read(page("담배 팝니다 010-1234-5678", font=CJK)).illegible


@pytest.mark.parametrize(("files", "reason"), [([], "has neither"), (["kor.traineddata"], "cannot load")])
def test_a_folder_without_usable_language_files_is_refused(tmp_path, files, reason):
    for name in files:
        (tmp_path / name).write_text("not a model")
    with pytest.raises(SetupError, match=reason):
        TextReader(OcrSettings(tessdata_dir=str(tmp_path)))


def test_text_beyond_the_limit_on_work_is_illegible(reader, monkeypatch):
    monkeypatch.setattr(rapid, "_MOST_SPAN", 10)
    assert reader.read(page(ADVERT)).illegible


@pytest.mark.parametrize(
    "pixels", [data.chelsea(), *(np.zeros((*shape, 3), np.uint8) for shape in [(1, 1), (1, 3000), (900, 2)])]
)
def test_a_picture_without_text_reads_as_nothing(reader, pixels):
    assert reader.read(pixels) == Reading()


@pytest.mark.parametrize("inverted", [False, True])
def test_a_qr_code_gives_its_payload(reader, inverted):
    code = qr_code("https://example.org/たばこ")
    assert reader.read(255 - code if inverted else code) == Reading(codes=("https://example.org/たばこ",))


def test_a_damaged_qr_code_is_illegible(reader):
    code = qr_code("https://example.org/a/longer/path/than/most").copy()
    code[56:96, 52:-20] = 255 - code[56:96, 52:-20]
    assert reader.read(code) == Reading(illegible=True, scripts=("qr_code",))


def test_only_the_latest_pictures_skip_the_engine(monkeypatch):
    seen = []
    monkeypatch.setattr(rapid.RapidEngine, "lines", lambda _, pixels: seen.append(pixels[0, 0, 0]) or [])
    reader = TextReader(OcrSettings(cache_size=2))
    for shade in (1, 2, 1, 3, 1, 2):
        reader.read(np.full((8, 8, 3), shade, np.uint8))
    assert seen == [1, 2, 3, 2]


def test_the_ocr_stage_imports_no_torch():
    script = (
        "import sys; from siftline.contract.names import StageName;"
        "from siftline.stages.build import build_stage; from siftline.stages.settings import StageSettings;"
        "build_stage(StageName.OCR, StageSettings()).close(); sys.exit('torch' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
