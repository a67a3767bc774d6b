import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn import metrics

from siftline.tuning.measures import calibration_error, log_loss, measure


@given(st.lists(st.tuples(st.integers(1, 9), st.booleans()), min_size=2, max_size=40))
def test_the_figures_are_those_of_scikit_learn_even_with_ties(rows):
    scores, truths = np.array([tenths / 10 for tenths, _ in rows]), np.array([truth for _, truth in rows])
    assume(truths.any() and not truths.all())
    found = measure(scores, truths)
    assert found.average_precision == pytest.approx(metrics.average_precision_score(truths, scores))
    assert found.f1 == pytest.approx(metrics.f1_score(truths, scores >= 0.5))
    assert log_loss(scores, truths) == pytest.approx(metrics.log_loss(truths, scores))


def test_calibration_error_weighs_each_bin_by_its_files():
    scores, truths = np.array([0.25] * 4 + [1.0]), np.array([True, False, False, False, False])
    assert calibration_error(scores, truths) == pytest.approx(0.2)


def test_a_figure_with_no_meaning_is_none_and_not_a_perfect_score():
    benign = measure(np.array([0.1]), np.array([False]))
    assert (benign.precision, benign.recall, benign.f1, benign.average_precision) == (None,) * 4
    assert measure(np.array([0.1]), np.array([True])).average_precision is None
