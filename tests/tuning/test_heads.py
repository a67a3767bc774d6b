import json
import shutil

import numpy as np
import pytest
from scipy.special import expit

from siftline.contract.attribute import Attribute
from siftline.contract.errors import SetupError
from siftline.contract.shipped import RULES_DIR
from siftline.models.classifier.heads import Head, load_head
from siftline.policy.attributes import load_attributes
from siftline.tuning.heads import train_head
from siftline.tuning.measures import calibration_error
from siftline.tuning.rules_folder import write_head
from tests.tuning.pixel_models import TOBACCO

HEAD = Head(backbone="b", weights=(1.0,), bias=0.0)
START = "version: 1\nbackground: [a photo]\n"


def embeddings(truths, signal, seed):
    rows = np.random.default_rng(seed).normal(size=(len(truths), 64))
    rows[:, 0] += signal * truths
    return rows / 8


def test_a_head_gives_probabilities_that_hold_on_new_files():
    truths = np.arange(300) % 4 == 0
    head = train_head(embeddings(truths, 3, seed=0), truths, [""] * 300, "b").head
    scores = expit(head(embeddings(truths, 3, seed=1)))
    assert np.mean((scores >= 0.5) == truths) > 0.9
    assert calibration_error(scores, truths) < 0.06


def test_the_reported_figures_show_that_noise_cannot_be_learnt():
    truths = np.arange(60) % 4 == 0
    assert train_head(embeddings(truths, 0, seed=0), truths, [""] * 60, "b").measure.average_precision < 0.5


def test_training_adds_one_line_to_the_attributes(command, smokers, rules):
    result = json.loads(command("heads", "train", smokers, "--rules", rules, "--json"))
    assert result["cross_validated"]["average_precision"] > 0.8
    assert load_head(rules / f"heads/{TOBACCO}.json", "pixels", 2).weights[1] > 0
    written = (rules / "attributes.yaml").read_text()
    assert (
        written.replace(f"    head: heads/{TOBACCO}.json\n", "")
        == (RULES_DIR / "attributes.yaml").read_text()
    )
    assert load_attributes(rules).attributes[TOBACCO].head == f"heads/{TOBACCO}.json"


def test_a_new_attribute_is_added_and_no_other_is_touched(command, smokers, rules, tmp_path):
    data = shutil.copytree(smokers, tmp_path / "data")
    (data / TOBACCO).rename(data / "pipe")
    (data / "benign").rename(data / "violence")
    command(
        "heads", "train", data, "--rules", rules, "--attribute", "pipe", "--question", 'A "pipe": 파이프?'
    )
    added = {"pipe": Attribute('A "pipe": 파이프?', head="heads/pipe.json")}
    assert load_attributes(rules).attributes == load_attributes(RULES_DIR).attributes | added
    assert [file.name for file in (rules / "heads").iterdir()] == ["pipe.json"]


@pytest.mark.parametrize("name", ["old", "new", "no"])
@pytest.mark.parametrize(
    "text",
    [
        f"{START}attributes:\n    old:  # ours\n        question: Q\n".encode(),
        f"{START}attributes: {{old: {{question: Q}}}}  # ours\n".encode(),
        f"{START}attributes:\n  old:\n    question: Q\n    head: 'mine.json'  # ours\n".encode(),
        f"{START}# ours é\nattributes:\n  old:\n    question: Q\n".replace("\n", "\r\n").encode("utf-8-sig"),
    ],
)
def test_a_head_is_named_in_any_layout_and_comments_stay(rules, text, name):
    (rules / "attributes.yaml").write_bytes(text)
    write_head(rules, name, HEAD, "Q")
    assert load_attributes(rules).attributes[name] == Attribute("Q", head=f"heads/{name}.json")
    assert "# ours" in (rules / "attributes.yaml").read_text()


def test_an_edit_that_would_reach_another_attribute_is_not_made(rules):
    text = f"{START}attributes:\n  one: &shared\n    question: Q\n  two: *shared\n"
    (rules / "attributes.yaml").write_text(text)
    with pytest.raises(SetupError, match="Cannot edit"):
        write_head(rules, "one", HEAD, "Q")
    assert (rules / "attributes.yaml").read_text() == text


@pytest.mark.parametrize(
    ("label", "flags", "message"),
    [
        ("pipe", [], "takes 5 readable files"),
        ("pipe", ["--attribute", "pipes"], "Did you mean 'pipe'"),
        ("../pipe", [], "cannot name an attribute"),
        ("", [], "nothing to learn"),
    ],
)
def test_what_cannot_be_trained_is_refused_before_any_model_runs(
    command, rules, tmp_path, label, flags, message
):
    (tmp_path / "labels.csv").write_text(f"file,labels\na.png,{label}\n")
    with pytest.raises(SetupError, match=message):
        command("heads", "train", tmp_path, "--rules", rules, *flags)
