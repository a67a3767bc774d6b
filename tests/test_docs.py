"""The manual against the product: what it names exists, and its examples work."""

import re
import shlex
from pathlib import Path

import pytest
import typer

from siftline.cli.main import app
from siftline.contract.errors import Code
from siftline.settings.catalogue import catalogue
from siftline.settings.load import FILE_VARIABLE, SHORT_VARIABLES, load_settings
from tests.cli.running import siftline

ROOT = Path(__file__).parents[1]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}
# These need no broker, model or file of the reader's own, so they are run as they stand.
SELF_CONTAINED = (["policy", "eval"], ["policy", "check"], ["init"], ["judge", "serve-command"])

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: str(path.relative_to(ROOT)))


def blocks(page, *languages):
    fenced = re.findall(r"^ *```(\w*)\n(.*?)^ *```", PAGES[page], re.MULTILINE | re.DOTALL)
    return [text for language, text in fenced if language in languages]


def commands(page):
    """The arguments of each `siftline` line in the page's shell examples."""
    for block in blocks(page, "sh", "bash", "console", ""):
        for line in block.replace("\\\n", " ").splitlines():
            if found := re.match(r"\s*(?:\$ )?(?:\w+=\S+ )*(?:\.venv/bin/)?siftline (.*)", line):
                words = shlex.split(found[1], comments=True)
                ends = [index for index, word in enumerate(words) if word in ("|", ">", "&", "&&")]
                yield words[: min(ends, default=None)]


@every_page
def test_commands_and_their_flags_exist(page):
    for words in commands(page):
        command = typer.main.get_command(app)
        while hasattr(command, "commands") and words[0] != "--help":
            command = command.commands[words.pop(0)]
        flags = {flag for option in command.params for flag in option.opts + option.secondary_opts}
        assert {word.partition("=")[0] for word in words if word.startswith("--")} <= flags | {"--help"}


@every_page
def test_examples_that_need_nothing_else_run(page, tmp_path):
    for words in commands(page):
        if any(words[: len(start)] == start for start in SELF_CONTAINED):
            done = siftline(*words, cwd=tmp_path)
            assert done.returncode == 0, (words, done.stderr)


@every_page
def test_settings_examples_load(page, tmp_path):
    for block in blocks(page, "toml"):
        (tmp_path / "example.toml").write_text(block, "utf-8")
        assert load_settings(tmp_path / "example.toml", environ={}) != load_settings(environ={})


@every_page
def test_settings_and_variables_exist(page):
    settings = catalogue().values()
    sections = "|".join({setting.section for setting in settings})
    keys = re.findall(rf"`((?:{sections})\.(?!py`|md`|yaml`)[a-z0-9_]+)[` ]", PAGES[page])
    assert set(keys) <= catalogue().keys()
    known = {FILE_VARIABLE, *SHORT_VARIABLES, *(setting.variable for setting in settings)}
    tables = tuple(f"{setting.variable}_" for setting in settings if setting.container is dict)
    assert {name for name in re.findall(r"SIFTLINE_\w+", PAGES[page]) if not name.startswith(tables)} <= known


@every_page
def test_links_and_benchmarks_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = (page.parent / target).resolve() if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
    for module in re.findall(r"-m (benchmarks\.[\w.]+)", PAGES[page]):
        path = ROOT / module.replace(".", "/")
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), module


def test_every_error_code_is_explained():
    assert set(re.findall(r"^\| `(\w+)` \|", PAGES[ROOT / "docs/errors.md"], re.MULTILINE)) == set(Code)


def test_the_readme_leads_to_every_page():
    linked = set(re.findall(r"\]\((docs/[^)#]*)", PAGES[ROOT / "README.md"]))
    assert {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")} <= linked
