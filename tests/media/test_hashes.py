import json

import numpy as np
import pdqhash
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from typer.testing import CliRunner

from siftline.cli.main import app
from siftline.contract.errors import SetupError
from siftline.contract.event import Media
from siftline.media.hash_file import append_hashes, read_hashes
from siftline.media.hash_index import MAX_DISTANCE, HashIndex
from siftline.media.hashes import HashLists, ListName
from siftline.media.pdq import fingerprints
from tests.media.samples import clip, encoded, marked, scene

ONE, TWO = "0f" * 32, "a5" * 32


def detailed(seed, size=(320, 240)):
    """Overlapping shapes of every size, which spread detail over the spectrum as a photograph does."""
    random, image = np.random.default_rng(seed), scene(seed, size)
    for reach in np.geomspace(60, 4, 120):
        centre = random.uniform(0, size)
        ImageDraw.Draw(image).ellipse(
            [*(centre - reach), *(centre + reach)], tuple(random.integers(256, size=3))
        )
    return image


def lists(block=(), allow=()):
    def rows(images):
        return np.array(
            [one.hashes[0] for image in images for one in fingerprints(np.asarray(image))], np.uint8
        )

    return HashLists({ListName("block", "bad"): rows(block), ListName("allow", "good"): rows(allow)})


def kinds(reader, hash_lists, data):
    with reader.open(Media(data=data)) as upload:
        return [match.kind for match in hash_lists.match(upload, 0)]


@pytest.mark.parametrize("kind", ["block", "allow"])
@pytest.mark.parametrize("turn", [None, *Image.Transpose])
def test_a_resized_recompressed_turned_or_mirrored_copy_matches(reader, kind, turn):
    copy = detailed(0).resize((200, 150))
    data = encoded(copy if turn is None else copy.transpose(turn), "JPEG", quality=40)
    assert kinds(reader, lists(**{kind: [detailed(0)]}), data) == [kind]
    assert kinds(reader, lists(**{kind: [detailed(1)]}), data) == []


def test_a_hash_from_another_pdq_tool_matches_and_is_reported(reader, tmp_path):
    bits, _ = pdqhash.compute(np.asarray(detailed(0)))
    digits = f"{int(''.join(map(str, bits)), 2):064x}"
    (folder := tmp_path / "hashes/block").mkdir(parents=True)
    (folder / "empty.txt").write_text("")
    (folder / "other.txt").write_text(ONE)
    (folder / "shared.csv").write_text(f"{TWO}\n{digits}\n")
    with reader.open(Media(data=encoded(detailed(0), "PNG"))) as upload:
        (match,) = HashLists.load(tmp_path).match(upload, 3)
    assert (match.media, match.list, match.kind, match.hash, match.distance) == (
        3,
        "shared",
        "block",
        digits,
        0,
    )


def test_a_featureless_picture_never_matches(reader):
    flat = Image.linear_gradient("L").point(lambda level: level // 16).convert("RGB")
    bits, _ = pdqhash.compute(np.asarray(flat))
    hash_lists = HashLists({ListName("block", "bad"): np.packbits(bits.astype(np.uint8))[None]})
    assert kinds(reader, hash_lists, encoded(flat, "PNG")) == []


def test_a_block_entry_overrules_an_allow_entry(reader):
    assert kinds(reader, lists([detailed(0)], [detailed(0)]), encoded(detailed(0), "JPEG")) == ["block"]


def test_one_frame_or_page_can_block_a_file_but_never_excuse_it(reader):
    first, second = detailed(0), detailed(1)
    for data in (
        clip([first] * 3 + [second] * 3, rate=1),
        encoded(first, "PNG", save_all=True, append_images=[second]),
        encoded(first, "TIFF", save_all=True, append_images=[second]),
    ):
        assert kinds(reader, lists(block=[second]), data) == ["block"]
        assert kinds(reader, lists(allow=[first, second]), data) == []


def test_an_allow_entry_excuses_neither_an_addition_nor_a_cut_file(reader):
    hash_lists = lists(allow=[detailed(0)])
    assert kinds(reader, hash_lists, encoded(marked(detailed(0), (40, 40, 120, 100)), "JPEG")) == []
    assert kinds(reader, hash_lists, encoded(detailed(0), "JPEG")[:-20]) == []


def test_a_long_picture_matches_as_a_whole(reader):
    long = detailed(0, (300, 2400))
    assert kinds(reader, lists(block=[long]), encoded(long, "JPEG")) == ["block"]


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_the_index_finds_exactly_what_comparing_everything_finds(seed):
    random = np.random.default_rng(seed)
    query = random.integers(0, 2, 256, dtype=np.uint8)
    flips = np.array([random.permutation(256) < count for count in range(60)])
    # The hardest case for the index: the differences are spread as evenly over the words as they can be.
    even = np.array([np.roll(np.arange(256) % 8 == 0, shift) for shift in range(8)])
    even[np.arange(8), np.arange(8) + 8 * random.integers(32, size=8)] = False
    differences = np.concatenate([flips, even])
    found = HashIndex(np.packbits(query ^ differences, axis=1)).near(np.packbits(query)[None])
    assert found == {row: count for row, count in enumerate(differences.sum(axis=1)) if count <= MAX_DISTANCE}


@pytest.mark.parametrize(
    "text",
    [
        f"{ONE}\n{TWO}",
        f"# a comment\r\n\r\n {ONE.upper()} \r\n{TWO}  # why\r\n",
        f"{ONE},50\n{'00' * 32},49\n{TWO},100\n",
        f"pdq {ONE}\npdq,{TWO}\n",
        f"{ONE},100,a.jpg\n{'00' * 32},12,dull.jpg\n{TWO},50,b.jpg\n",
        f"hash={ONE},norm=128,delta=0,quality=100,filename=a\nhash={'00' * 32},quality=3\nhash={TWO}\n",
        f'"hash";"note"\n"{ONE}";"2024-01-01"\n;\n"{TWO}";"a, b"\n',
        f"{ONE}\t12 cats.jpg\n{TWO},7.jpg\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_usual_layouts_are_read_and_can_be_added_to(tmp_path, text, encoding):
    (path := tmp_path / "list.txt").write_bytes(text.encode(encoding))
    append_hashes(path, [("77" * 32, 90, "a\nname.jpg")])
    assert [row.tobytes().hex() for row in read_hashes(path)] == [ONE, TWO, "77" * 32]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("block/a.txt", f"{ONE}\n{TWO[:-1]}\n", r"a\.txt:2: "),
        pytest.param("block/a.txt", f"{ONE},90\n" * 3000 + "oops", r"a\.txt:3001: ", id="far down"),
        ("block/a.txt", "# siftline hash list 2\n", "version 2"),
        ("a.txt", ONE, "never be used"),
    ],
)
def test_a_broken_list_is_refused_with_its_place(tmp_path, name, text, message):
    (path := tmp_path / "hashes" / name).parent.mkdir(parents=True)
    path.write_text(text)
    with pytest.raises(SetupError, match=message):
        HashLists.load(tmp_path)


def test_a_rules_folder_with_no_lists_is_falsy(tmp_path):
    assert not HashLists.load(tmp_path)


def test_the_command_adds_each_picture_once_and_reports_what_it_cannot_add(reader, tmp_path):
    (pictures := tmp_path / "pictures").mkdir()
    detailed(0).save(pictures / "a.jpg")
    command = ["hashes", "add", str(pictures), "--allow", "--rules", str(tmp_path / "rules"), "--json"]
    assert json.loads(CliRunner().invoke(app, command).stdout)["added"]

    Image.new("RGB", (99, 99)).save(pictures / "blank.png")
    detailed(1).save(pictures / "clip.gif", save_all=True, append_images=[detailed(2)])
    again = CliRunner().invoke(app, command)
    assert not json.loads(again.stdout)["added"]
    assert "too little detail" in again.stderr
    assert "--frames" in again.stderr
    assert "2 of 3" in str(again.exception)
    assert len(read_hashes(tmp_path / "rules/hashes/allow/local.txt")) == 2
    assert kinds(reader, HashLists.load(tmp_path / "rules"), encoded(detailed(0), "WEBP")) == ["allow"]


def test_the_command_blocks_a_clips_frames_when_asked(reader, tmp_path):
    (path := tmp_path / "clip.mp4").write_bytes(clip([detailed(0)] * 3 + [detailed(1)] * 3, rate=1))
    CliRunner().invoke(app, ["hashes", "add", str(path), "--frames", "--rules", str(tmp_path)])
    assert kinds(reader, HashLists.load(tmp_path), encoded(detailed(1), "JPEG")) == ["block"]
