import re
from pathlib import Path

from siftline.settings.catalogue import catalogue
from siftline.settings.load import load_settings
from siftline.settings.reference import page, template
from siftline.settings.sections import Settings


def test_every_setting_is_described():
    assert [key for key, setting in catalogue().items() if not setting.description] == []


def test_the_reference_page_matches_the_code():
    written = Path(__file__).parents[2] / "docs" / "settings.md"
    assert written.read_text(encoding="utf-8") == page(), "Run `make docs`."


def test_every_commented_line_of_the_starter_file_is_a_working_default(tmp_path):
    uncommented, count = re.subn(r"(?m)^# (\w+ = )", r"\1", template({}))
    file = tmp_path / "siftline.toml"
    file.write_text(uncommented, encoding="utf-8")
    assert count == sum(setting.default is not None for setting in catalogue().values())
    assert load_settings(file, environ={}) == Settings()
