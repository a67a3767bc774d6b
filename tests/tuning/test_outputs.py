import hashlib
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from siftline.contract.errors import SetupError
from siftline.contract.event import Question
from siftline.models.judge.judge import Frame, Reply
from siftline.models.judge.settings import JudgeSettings
from siftline.models.ocr.settings import OcrSettings
from siftline.tuning.cached_models import CachedGate, CachedJudge
from siftline.tuning.outputs import Cost, Meter, Outputs

CLIPS = [[Frame(np.zeros((2, 2, 3), np.uint8))]]


def shout(outputs, words, computed, model="m"):
    def compute(missing):
        computed.extend(words[index] for index in missing)
        return [words[index].upper() for index in missing]

    return outputs.get(model, [word.encode() for word in words], str, compute)


def test_a_later_run_computes_only_what_is_new_and_is_charged_the_first_cost(tmp_path):
    computed = []
    with closing(Outputs(tmp_path / "cache")) as first:
        shout(first, ["a", "b"], computed)
    with closing(Outputs(tmp_path / "cache")) as second:
        assert shout(second, ["b", "a"], computed) == ["B", "A"]
        assert second.spent == first.spent
        assert second.spent.wall_s > 0
        assert shout(second, ["a", "c"], computed) == ["A", "C"]
        shout(second, ["a"], computed, model="another")
    assert computed == ["a", "b", "c", "a"]


def test_a_damaged_cache_is_named_with_the_way_out(tmp_path):
    (tmp_path / "cache").write_text("not a database" * 100)
    with pytest.raises(SetupError, match="--no-cache"):
        Outputs(tmp_path / "cache")


def test_calls_in_flight_together_share_their_time():
    times = iter([0, 10, 12, 16, 17])
    meter = Meter(lambda: Cost(next(times)))
    (_, inner), outer = meter.time(lambda: meter.time(lambda: None))
    assert (inner.wall_s, outer.wall_s) == (2, 5)


def test_the_judge_is_asked_again_only_when_pixels_wording_text_or_model_differ(judge):
    outputs = Outputs(None)
    cached = CachedJudge(JudgeSettings(), outputs)
    cached.ask(CLIPS, [Question("a", "One?")])
    cached.ask(CLIPS, [Question("renamed", "One?"), Question("b", "Two?")])
    cached.ask(CLIPS, [Question("c", "One?")], "some text")
    cached.ask([[Frame(np.ones((2, 2, 3), np.uint8))]], [Question("d", "One?")])
    CachedJudge(JudgeSettings(model="another/model"), outputs).ask(CLIPS, [Question("e", "One?")])
    assert [name for _, name, _ in judge.asked] == list("abcde")


def test_a_judge_whose_answers_are_all_cached_is_not_loaded(judge, monkeypatch):
    outputs, questions = Outputs(None), [Question("a", "One?")]
    first = CachedJudge(JudgeSettings(), outputs).ask(CLIPS, questions)
    monkeypatch.setattr("siftline.tuning.cached_models.build_judge", pytest.fail)
    assert CachedJudge(JudgeSettings(), outputs).ask(CLIPS, questions) == first


def test_an_answer_given_while_the_large_model_was_down_is_not_kept(judge):
    replies = iter([Reply({"yes": 0.5}, "small", degraded=True), Reply({"yes": 0.9}, "large")])
    judge.ask = lambda *_: [next(replies)]
    cached = CachedJudge(JudgeSettings(), Outputs(None))
    assert [cached.ask(CLIPS, [Question("a", "One?")])[0].model for _ in range(3)] == [
        "small",
        "large",
        "large",
    ]


def test_a_picture_keeps_the_key_under_which_its_outputs_were_stored():
    asked = []
    outputs = SimpleNamespace(get=lambda model, keys, *_: asked.extend(keys) or [True])
    CachedGate(OcrSettings(), outputs).has_text(np.zeros((2, 2, 3), np.uint8))
    assert asked == [hashlib.sha256(b"\0uint8(2, 2, 3)" + bytes(12)).digest()]
