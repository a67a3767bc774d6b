import numpy as np
import pdqhash
import pytest
from PIL import Image

from siftline.contract.errors import BadInput, Code, Outage, PassingFault, SetupError
from siftline.contract.names import StageName
from siftline.media.hashes import HashLists, ListName
from siftline.stages.pipeline import Pipeline


def raising(*errors):
    left = list(errors)

    def call():
        if left:
            raise left.pop(0)

    return call


def test_a_file_that_is_not_a_picture_is_reviewed_and_has_no_scores(cascade, tmp_path):
    page = tmp_path / "expired.jpg"
    page.write_text("<html>This link has expired.</html>")
    verdict = cascade.moderate(page, service="adult")
    assert (verdict.action, verdict.error.code, verdict.scores) == ("review", Code.UNSUPPORTED_MEDIA, {})


def test_one_bad_file_does_not_hide_what_the_others_show(cascade, tmp_path):
    verdict = cascade.moderate(tmp_path / "absent.png", cascade.picture(), cascade.picture(gambling=0.99))
    assert (verdict.action, verdict.error.code) == ("block", Code.MEDIA_NOT_FOUND)
    assert [report.status for report in verdict.media] == ["failed", "ok", "ok"]
    assert (verdict.evidence[0].attribute, verdict.evidence[0].media) == ("gambling", 2)


def test_a_file_swapped_between_stages_leaves_the_earlier_scores_undecided(cascade):
    picture, harmless = cascade.picture(tobacco_presence=0.4), cascade.picture()

    def build(name):
        if name is StageName.ESCALATE:
            harmless.replace(picture)
        return cascade.stage(name)

    with Pipeline(build) as pipeline:
        verdict = pipeline.moderate(cascade.event(picture))
    assert (verdict.action, verdict.error.code) == ("review", Code.MEDIA_CHANGED)
    assert verdict.scores["tobacco_presence"] == 0.4
    assert "tobacco_presence" in verdict.undecided


def test_a_passing_fault_is_tried_again(cascade):
    cascade.models.before_asking = raising(PassingFault(Code.JUDGE_FAILED, "Busy."))
    verdict = cascade.moderate(cascade.picture(tobacco_presence=0.4))
    assert (verdict.action, verdict.error) == ("allow", None)
    assert verdict.stages == ("classify", "escalate", "policy")


@pytest.mark.parametrize(
    ("errors", "code"),
    [
        ([Outage(Code.JUDGE_FAILED, "Down.")] * 3, Code.JUDGE_FAILED),
        ([BadInput(Code.JUDGE_FAILED, "Refused.")], Code.JUDGE_FAILED),
        ([KeyError("a bug")], Code.INTERNAL_ERROR),
    ],
)
def test_a_judge_that_fails_never_means_allow(cascade, errors, code):
    cascade.models.before_asking = raising(*errors)
    verdict = cascade.moderate(cascade.picture(tobacco_presence=0.2))
    assert (verdict.action, verdict.error.code, verdict.undecided) == ("review", code, ("tobacco_presence",))


def test_a_stage_that_cannot_be_built_stops_the_run(cascade):
    def build(_):
        raise SetupError("No such model.")

    with Pipeline(build) as pipeline, pytest.raises(SetupError, match="No such model"):
        list(pipeline.moderate_all([cascade.event(cascade.picture())] * 3))


def listed(kind, path):
    bits, _ = pdqhash.compute(np.asarray(Image.open(path)))
    return HashLists({ListName(kind, "known"): np.packbits([bits], axis=1)})


def test_a_block_list_match_runs_no_model(cascade):
    picture = cascade.picture()
    cascade.hash_lists = listed("block", picture)
    verdict = cascade.moderate(picture, service="adult")
    assert (verdict.action, verdict.matches[0].list, cascade.models.looked) == ("block", "known", 0)


@pytest.mark.parametrize(("text", "action"), [("", "allow"), ("Cigarettes for sale, $5", "block")])
def test_an_allow_list_excuses_the_picture_and_not_text_added_to_it(cascade, text, action):
    picture = cascade.picture(weapon_presence=0.99, text=text)
    cascade.hash_lists = listed("allow", picture)
    assert (cascade.moderate(picture).action, cascade.models.looked) == (action, 0)
