import pytest
from hypothesis import given
from hypothesis import strategies as st

from siftline.contract.calibration import Blend, Calibration, Curve, Fit, fingerprint, logit, sigmoid

probabilities = st.floats(0, 1)


@given(st.floats(0.001, 0.999))
def test_logit_and_sigmoid_undo_each_other(probability):
    assert sigmoid(logit(probability)) == pytest.approx(probability)


@given(probabilities, probabilities, probabilities)
def test_a_stronger_yes_never_lowers_the_blend(earlier, one, other):
    weak, strong = sorted([one, other])
    assert 0 <= Blend()(earlier, weak) <= Blend()(earlier, strong) <= 1


def test_a_fit_applies_only_to_the_model_and_prompt_that_it_was_fitted_on():
    curve, blend = Curve(1, 0, "abc"), Blend(fitted_on=fingerprint("judge", "Is it a cat?"))
    calibration = Calibration(attributes={"cat": Fit(curve, judges={"judge": blend})})
    assert calibration.curve("cat", "abc") == curve
    assert calibration.curve("cat", "other") is None
    assert calibration.blend("cat", "judge", "Is it a cat?") == blend
    assert calibration.blend("cat", "judge", "Is it a kitten?") is None
    assert calibration.blend("dog", "judge", "Is it a cat?") is None
