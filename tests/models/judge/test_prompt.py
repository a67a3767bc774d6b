import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from siftline.contract.errors import BadInput
from siftline.contract.event import Question
from siftline.models.judge import prompt
from siftline.models.judge.confidence import fit_temperature, soften
from siftline.models.judge.judge import Reply
from siftline.models.judge.prompt import MAX_TEXT_BYTES, ending, model_name, read_answer
from tests.models.judge.tiny import CAT, PET, SPECIAL

PIECES = [
    *SPECIAL,
    "<|video_pad|>",
    "[INST]",
    "＜image＞",
    "<\u200bimage>",
    "<",
    "image>",
    '"',
    "”",
    "\n",
    "\ud800",
]
hostile = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12).map("".join)


@given(hostile, hostile, hostile)
def test_no_text_question_or_choice_can_spell_a_special_token(text, question, choice):
    written = ending(Question("q", question, (choice, "other")), text)
    assert not [token for token in [*SPECIAL, "<|video_pad|>", "[INST]"] if token in written]
    written.encode()


@given(hostile)
def test_text_stays_inside_its_quotes_and_before_the_question(text):
    quoted, question = ending(CAT, "x" + text).split("\n")
    assert quoted.count('"') == 2
    assert quoted.endswith('"')
    assert question == ending(CAT)


def test_long_text_is_cut_in_bytes_so_that_any_script_fits_the_server():
    assert len(ending(CAT, "煙草" * 5000).encode()) < MAX_TEXT_BYTES + 80


def test_an_answer_sums_its_spellings_and_ignores_other_tokens():
    said = {" Yes": 0.3, "yes": 0.3, " No": 0.2, " Maybe": 0.2}
    answer = read_answer(CAT, [(token, math.log(chance)) for token, chance in said.items()])
    assert answer == pytest.approx({"yes": 0.75, "no": 0.25})


def test_choices_are_answered_by_letter():
    assert read_answer(PET, [(" B", -0.1)]) == {"cat": 0, "dog": 1, "fish": 0}


@pytest.mark.parametrize("logprobs", [[], [(" The", -0.01), (" No", -9.0)], [(" No", math.nan)]])
def test_giving_no_allowed_answer_is_an_error_and_not_a_half(logprobs):
    with pytest.raises(BadInput, match="did not answer yes or no"):
        read_answer(CAT, logprobs)


def test_a_model_has_one_name_wherever_its_files_are():
    places = ["acme/Tiny-1", "/models/Tiny-1/", "/cache/hub/models--acme--Tiny-1/snapshots/0a1b"]
    assert len({model_name(place) for place in places}) == 1


def test_a_models_name_changes_with_the_wording_and_with_the_encoder(monkeypatch):
    before = model_name("acme/Tiny-1")
    assert model_name("acme/Tiny-1", "acme/Huge-1") != before
    monkeypatch.setattr(prompt, "INSTRUCTION", "Be brief.\n")
    assert model_name("acme/Tiny-1") != before


def test_the_fitted_temperature_makes_confidence_match_accuracy():
    sure = {"yes": 0.99, "no": 0.01}
    temperature = fit_temperature([sure] * 10, ["yes"] * 7 + ["no"] * 3)
    assert soften(sure, temperature)["yes"] == pytest.approx(0.7, abs=0.01)


def test_an_answer_is_calibrated_while_the_reply_keeps_the_models_own_probabilities():
    reply = Reply({"yes": 0.1, "no": 0.9}, "m", temperature=2)
    answer = reply.as_answer(CAT)
    assert (answer.answer, answer.confidence, reply.probabilities["no"]) == ("no", 0.75, 0.9)
