import shlex

import pytest

from tests.cli.running import json_lines, only_error_line, siftline
from tests.media.samples import clip, panning, scene
from tests.models.judge.servers import CHAT, Loopback, Scripted, parts_of


@pytest.fixture
def server():
    with Loopback(Scripted()) as running:
        yield running


@pytest.fixture
def files(tmp_path):
    scene().save(tmp_path / "a.png")
    (tmp_path / "b.mp4").write_bytes(clip(panning(60)))
    return tmp_path


def test_a_picture_and_a_clip_are_asked_about_together(server, files):
    server.answer.says = {" A": -2.0, " B": -0.2}
    choices = ("--choice", "indoors", "--choice", "outdoors")
    done = siftline("ask", files, "--question", "Where?", *choices, "--url", server.url, "--json")
    [answer] = json_lines(done.stdout)
    assert answer["files"] == [str(files / "a.png"), str(files / "b.mp4")]
    assert [answer[key] for key in ("answer", "confidence", "tier", "density")] == [
        "outdoors",
        0.8581,
        "remote",
        None,
    ]
    assert len(parts_of(server.chats[0], "image_url")) > 2


def test_a_bad_file_is_named_and_the_others_are_still_answered(server, files):
    (files / "b.mp4").write_text("not a clip")
    done = siftline("ask", files, "--each", "-q", "Is it?", "--url", server.url)
    answered, failed = done.stdout.splitlines()
    assert answered.endswith("a.png: yes (confidence 0.86, remote tier, full density)")
    assert failed.startswith("No answer: ")
    assert "b.mp4" in failed
    assert done.returncode == 1


def test_a_full_server_is_one_line_and_no_answer(server, files):
    server.answer.fail = {CHAT: 503}
    assert "is full" in only_error_line(siftline("ask", files, "-q", "Is it?", "--url", server.url, "--json"))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(["-q", " "], "not valid"), (["-q", "Which?", "--choice", "a"], "at least two")],
)
def test_a_bad_question_is_refused_before_any_model_loads(files, arguments, complaint):
    assert complaint in only_error_line(siftline("ask", files, *arguments))


def test_the_serve_command_can_be_pasted_into_a_shell():
    [printed] = json_lines(siftline("judge", "serve-command", "--json").stdout)
    assert shlex.split(siftline("judge", "serve-command").stdout) == printed["command"]
    assert printed["command"][:3] == ["vllm", "serve", "Qwen/Qwen3-VL-8B-Instruct"]
