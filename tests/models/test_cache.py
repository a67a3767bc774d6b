import pytest

from siftline.contract.errors import SetupError
from siftline.models import cache


def test_a_failed_build_leaves_nothing_and_the_next_starts_clean(tmp_path):
    def fail(draft):
        (draft / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.ensure(tmp_path / "entry", fail)
    assert not (tmp_path / "entry").exists()
    entry = cache.ensure(tmp_path / "entry", lambda draft: (draft / "whole").touch())
    assert [file.name for file in entry.iterdir()] == ["whole"]


def test_the_draft_of_a_killed_builder_is_not_built_upon(tmp_path):
    (tmp_path / ".entry.draft/half").mkdir(parents=True)
    assert not list(cache.ensure(tmp_path / "entry", lambda _: None).iterdir())


def test_a_finished_entry_needs_no_write(tmp_path):
    (tmp_path / "entry").mkdir()
    cache.ensure(tmp_path / "entry", pytest.fail)
    assert [file.name for file in tmp_path.iterdir()] == ["entry"]


def test_a_cache_that_cannot_be_written_names_the_setting(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match=r"classifier\.cache_dir"):
        cache.ensure(tmp_path / "file/entry", pytest.fail)
