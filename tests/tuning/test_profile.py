import json

import pytest
from PIL import Image

from siftline.cli import judge as command
from siftline.contract.errors import SetupError
from siftline.contract.shipped import RULES_DIR
from siftline.policy.attributes import load_attributes
from siftline.tuning.examples import load_examples
from tests.models.judge.conftest import checkpoints, judge_with, serve, tiny  # noqa: F401
from tests.models.judge.servers import Running
from tests.models.judge.tiny import CAT, frame

# ruff: noqa: F811

ATTRIBUTES = load_attributes(RULES_DIR)


@pytest.fixture
def labelled(tmp_path):
    for index in range(6):
        Image.fromarray(frame(index).pixels).save(tmp_path / f"{index}.png")
    rows = [f"{index}.png,{('gambling', 'violence')[index % 2]}" for index in range(6)]
    (tmp_path / "labels.csv").write_text("\n".join(["file,labels", *rows, "gone.png,"]))
    return tmp_path


@pytest.mark.parametrize(("share", "densities"), [(True, [4, 8, 16, 32, 64]), (False, [None])])
def test_a_judge_runs_on_the_profile_that_the_command_writes(
    labelled, tiny, serve, judge_with, capsys, monkeypatch, tmp_path_factory, share, densities
):
    url, out, config = (
        serve(Running(tiny["large"])).url,
        labelled / "profile.json",
        labelled / "siftline.toml",
    )
    config.write_text(
        f'[judge]\nthreads = 1\nlocal_model = "{tiny["small"]}"\nshare_tokens = {json.dumps(share)}\n'
        f'cache_dir = "{tmp_path_factory.getbasetemp() / "judges"}"'
    )
    monkeypatch.setattr("siftline.stream.telemetry.logs.configure_logs", lambda _: None)
    command.profile(labelled, out, url=url, config=config, as_json=True)
    local, *remote = (
        json.loads(line) for line in capsys.readouterr().out.splitlines() if line.startswith('{"tier')
    )
    assert [row["density"] for row in remote] == densities
    assert json.loads(out.read_text())["questions"] == 12

    settings = {
        "local_model": tiny["small"],
        "share_tokens": share,
        "bandit": share,
        "state_dir": str(labelled),
    }
    judge = judge_with(backend="two_tier", url=url, profile=str(out), threshold=0, **settings)
    assert judge.ask([[frame()]], [CAT])[0].temperature == local["temperature"]


def test_each_label_is_a_yes_and_another_attribute_is_a_no(labelled):
    truths = {
        e.files[0].name: {q.id: t for q, t in e.truths.items()} for e in load_examples(labelled, ATTRIBUTES)
    }
    assert truths["0.png"] == {"gambling": "yes", "violence": "no"}
    assert list(truths["gone.png"].values()) == ["no"]


def test_questions_about_the_same_files_are_asked_together(tmp_path):
    file = tmp_path / "questions.jsonl"
    file.write_text(
        '{"files": ["a.mp4"], "question": "Is it?", "answer": "no"}\n\n'
        '{"files": ["a.mp4"], "question": "Where?", "choices": ["in", "out"], "answer": "out"}\n'
    )
    [example] = load_examples(file, ATTRIBUTES)
    assert (example.files, list(example.truths.values())) == ((tmp_path / "a.mp4",), ["no", "out"])


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('{"files": ["a"], "question": "Is it?", "answer": "maybe"}', "one of yes, no"),
        ('{"files": []}', "length"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, complaint):
    (tmp_path / "q.jsonl").write_text("\n" + line)
    with pytest.raises(SetupError, match=f"q.jsonl:2: .*{complaint}"):
        load_examples(tmp_path / "q.jsonl", ATTRIBUTES)
