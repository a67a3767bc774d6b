import hashlib
import os
import tempfile

import pytest

from siftline.contract.errors import BadInput, Outage, SetupError
from siftline.contract.event import Media
from siftline.media.fetch import local
from tests.media.samples import encoded, scene

PICTURE = encoded(scene(), "JPEG")
DIGEST = hashlib.sha256(PICTURE).hexdigest()


@pytest.fixture
def root(tmp_path):
    for folder in ("media", "media-private"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "a.jpg").write_bytes(PICTURE)
    return tmp_path / "media"


def digest(reader, uri, expected=None):
    with reader.open(Media(uri=uri), expected) as upload:
        return upload.sha256


def code(reader, uri, expected=None):
    with pytest.raises(BadInput) as caught:
        digest(reader, uri, expected)
    return caught.value.code


def test_any_name_is_found_whether_or_not_the_uri_is_escaped(reader_with, root):
    reader = reader_with(roots=(str(root),))
    for name in ["no extension", "사진 1.png", "50%20off.txt", "what?#1.jpg", os.fsdecode(b"caf\xe9")]:
        (path := root / name).write_bytes(PICTURE)
        assert digest(reader, path.as_uri()) == DIGEST
        if name.isprintable():
            for prefix in ("file://", "FILE://localhost", "file:", ""):
                assert digest(reader, f"{prefix}{path}") == DIGEST


def test_nothing_outside_the_roots_is_read_or_told_to_exist(reader_with, root):
    reader, outside = reader_with(roots=(str(root),)), root.with_name("media-private")
    (root / "file-link").symlink_to(outside / "a.jpg")
    (root / "folder-link").symlink_to(outside)
    for path in [
        f"{outside}/a.jpg",
        f"{outside}/missing.jpg",
        f"{root}/../media-private/a.jpg",
        f"{root}/%2e%2e%2fmedia-private/a.jpg",
        f"{root}/file-link",
        f"{root}/folder-link/a.jpg",
    ]:
        assert code(reader, f"file://{path}") == "forbidden_path"


def test_a_worker_with_no_roots_reads_no_file(reader, root):
    assert code(reader, (root / "a.jpg").as_uri()) == "forbidden_path"


def test_links_that_stay_inside_and_a_linked_root_are_followed(reader_with, root, tmp_path):
    (root / "alias").symlink_to("a.jpg")
    (tmp_path / "mount").symlink_to(root)
    assert digest(reader_with(roots=(str(tmp_path / "mount"),)), f"file://{tmp_path}/mount/alias") == DIGEST


def test_a_link_swapped_in_after_the_check_is_not_followed(reader_with, root, monkeypatch):
    (inner := root / "inner").mkdir()
    open_path = local._open_without_links

    def swap_then_open(path):
        inner.rmdir()
        inner.symlink_to(root.with_name("media-private"))
        return open_path(path)

    monkeypatch.setattr(local, "_open_without_links", swap_then_open)
    assert code(reader_with(roots=(str(root),)), f"file://{inner}/a.jpg") in (
        "media_not_found",
        "forbidden_path",
    )


def test_what_is_not_a_readable_file_is_refused_by_name(reader_with, root):
    reader = reader_with(roots=(str(root),), max_bytes=10**6)
    os.mkfifo(root / "pipe")
    (root / "loop").symlink_to("loop")
    with (root / "huge").open("wb") as file:
        file.truncate(2**32)
    for uri, expected in [
        (f"file://{root}/missing", "media_not_found"),
        (f"file://{root}/{'x' * 300}", "media_not_found"),
        (f"file://{root}/huge", "media_too_large"),
        (f"file://{root}/loop", "forbidden_path"),
        (f"file://{root}/pipe", "invalid_uri"),
        (f"file://{root}", "invalid_uri"),
        (f"file://{root}/a%00.jpg", "invalid_uri"),
        ("file://elsewhere/a.jpg", "invalid_uri"),
        ("a.jpg", "invalid_uri"),
        ("gopher:a.jpg", "invalid_uri"),
    ]:
        assert code(reader, uri) == expected


def test_a_file_that_changed_between_stages_is_caught(reader_with, root):
    reader, uri = reader_with(roots=(str(root),)), (root / "a.jpg").as_uri()
    assert digest(reader, uri, DIGEST) == DIGEST
    (root / "a.jpg").write_bytes(encoded(scene(1), "JPEG"))
    assert code(reader, uri, DIGEST) == "media_changed"


def test_the_bytes_that_were_hashed_are_the_bytes_that_are_decoded(reader_with, root):
    with reader_with(roots=(str(root),)).open(Media(uri=(root / "a.jpg").as_uri())) as upload:
        (root / "a.jpg").write_bytes(encoded(scene(size=(10, 10)), "JPEG"))
        assert upload.frames(1, 640)[0].pixels.shape == (120, 160, 3)


def test_a_worker_that_cannot_spool_pauses_instead_of_failing_items(reader, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    with pytest.raises(Outage), reader.open(Media(data=PICTURE)):
        pass


def test_a_root_that_does_not_exist_is_a_setup_error(reader_with, tmp_path):
    with pytest.raises(SetupError, match="not a folder"):
        reader_with(roots=(str(tmp_path / "typo"),))
