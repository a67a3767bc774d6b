"""An edit that can move a score shows in a verdict's versions, and a backtest does not call it harmless."""

import json
import shutil

import pytest

from siftline.contract.codec import encode
from siftline.contract.shipped import RULES_DIR
from siftline.models.classifier.settings import ClassifierSettings
from siftline.policy.attributes import load_attributes
from siftline.policy.verdicts import decide
from siftline.stages.rules import load_rules
from siftline.stages.versions import summed
from siftline.tuning.collisions import collisions
from tests.cli.running import json_lines, siftline
from tests.policy.folders import scored
from tests.tuning.pixel_models import TOBACCO, draw


def edited(tmp_path, name, old, new):
    folder = shutil.copytree(RULES_DIR, tmp_path / "edited")
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    text = (folder / name).read_text() if old else ""
    assert old in text
    (folder / name).write_text(text.replace(old, new, 1))
    return folder


def versions(folder):
    return summed(load_rules(folder).versions_in(folder))


EDITS = {
    "cues": ("cues.yaml", "hookah, shisha", "hookah, shisha, beedi"),
    "prompts": ("attributes.yaml", "  - a meme\n", "  - a meme\n  - a map\n"),
    "questions": ("attributes.yaml", "nudity or sexual content", "nudity"),
    "calibration": ("calibration.yaml", "attributes:\n", "attributes:\n  sexy: {doubt: [0.3, 0.9]}\n"),
    "hash_lists": ("hashes/block/known.txt", "", "ab" * 32),
}


@pytest.mark.parametrize("part", EDITS)
def test_an_edit_changes_the_version_of_its_part_alone_and_leaves_a_backtest_unsure(command, tmp_path, part):
    folder, before = edited(tmp_path, *EDITS[part]), versions(RULES_DIR)
    assert [name for name, version in versions(folder).items() if version != before[name]] == [part]

    rules = load_rules(RULES_DIR)
    item = scored({"service": "teen"}, **dict.fromkeys(rules.attributes.attributes, 0.0))
    results = []
    for item.models in ({}, before, versions(folder)):
        (tmp_path / "verdicts.jsonl").write_bytes(encode(decide(item, rules.policies)))
        printed = command("policy", "backtest", tmp_path / "verdicts.jsonl", "--rules", folder, "--json")
        results.append(json_lines(printed)[-1]["summary"]["unknown"])
    assert results == [1, 1, 0]


@pytest.mark.parametrize(
    ("old", "new", "moved"),
    [
        ("hookah, shisha", "hookah, shisha, beedi", {"tobacco"}),
        ("쿨거, 정리", "쿨거, 급전, 정리", {"tobacco", "alcohol", "weapon", "drug", "gambling"}),
    ],
    ids=["goods", "trade talk"],
)
def test_an_edit_to_a_cue_moves_the_version_of_each_attribute_that_it_bears_on(tmp_path, old, new, moved):
    folders = RULES_DIR, edited(tmp_path, "cues.yaml", old, new)
    before, after = (load_rules(folder).versions_in(folder)["cues"] for folder in folders)
    assert {name.split("_")[0] for name in before if before[name] != after[name]} == moved | {"commercial"}


def test_a_cue_that_the_policy_does_not_depend_on_leaves_a_backtest_sure(tmp_path):
    rules = load_rules(RULES_DIR)
    item = scored({"service": "adult"}, **dict.fromkeys(rules.attributes.attributes, 0.0))
    (tmp_path / "verdicts.jsonl").write_bytes(encode(decide(item, rules.policies)))
    folder = edited(tmp_path, *EDITS["cues"])
    assert "1 same" in siftline("policy", "backtest", tmp_path / "verdicts.jsonl", "--rules", folder).stdout


def test_a_comment_changes_no_version(tmp_path):
    assert versions(edited(tmp_path, "cues.yaml", "version: 1", "version: 1  # ours")) == versions(RULES_DIR)


def test_a_head_that_is_trained_again_changes_the_versions_that_a_run_reports(command, smokers, rules):
    def reported():
        return json.loads(command("eval", smokers, "--rules", rules, "--stages", "classify", "--json"))[
            "models"
        ]

    command("heads", "train", smokers, "--rules", rules)
    first = reported()
    head = rules / f"heads/{TOBACCO}.json"
    head.write_text(json.dumps(json.loads(head.read_text()) | {"bias": 9}))
    assert [part for part, version in reported().items() if version != first[part]] == ["heads"]


def test_eval_sets_apart_the_files_on_an_allow_list(command, tmp_path, rules):
    for index, label in enumerate([TOBACCO, TOBACCO, "benign"]):
        draw(tmp_path / f"set/{label}/{index}.png", seen=5 if label == TOBACCO else -5)
    command("hashes", "add", tmp_path / f"set/{TOBACCO}/0.png", "--allow", "--rules", rules)
    result = json.loads(command("eval", tmp_path / "set", "--rules", rules, "--json"))
    assert [each["code"] for each in result["problems"]] == ["allow_list"]
    assert result["depths"]["classify"]["attributes"][TOBACCO]["recall"] == 1


def with_pet(tmp_path, prompt):
    entry = f"attributes:\n  pet:\n    prompts: [{prompt}, a firework]\n    question: A pet?\n"
    return edited(tmp_path, "attributes.yaml", "\nattributes:\n", f"\n{entry}")


def test_with_no_model_a_prompt_collides_by_its_words(tmp_path):
    settings = ClassifierSettings(cache_dir=str(tmp_path / "empty"))
    found = collisions(load_attributes(with_pet(tmp_path, "a photo of dogs")), settings)
    assert found == [("pet", "a photo of dogs", "a photo of a dog or a cat")]
    assert collisions(load_attributes(RULES_DIR), settings) == []


@pytest.mark.models
def test_policy_check_warns_of_a_prompt_that_means_what_the_background_does(tmp_path):
    assert siftline("models", "export").returncode == 0
    done = siftline("policy", "check", with_pet(tmp_path, "a photo of a pet"))
    (warning,) = (line for line in done.stderr.splitlines() if line.startswith("warning"))
    assert done.returncode == 0
    assert "pet: the prompt 'a photo of a pet' collides with 'a photo of an animal'" in warning
