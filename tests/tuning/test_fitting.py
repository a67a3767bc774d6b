import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from siftline.contract.calibration import Curve
from siftline.tuning import fitting

SCORES = st.floats(0.001, 0.999)


@pytest.fixture
def chance():
    return np.random.default_rng(0)


def test_many_files_recover_the_true_curve(chance):
    raw = chance.normal(0, 0.03, 20_000)
    curve = fitting.fit_curve(raw, chance.random(len(raw)) < expit(90 * raw - 1), Curve(150, -3))
    assert (curve.slope, curve.intercept) == pytest.approx((90, -1), rel=0.06)


def test_a_set_with_a_clean_gap_gives_no_cliff():
    raw = np.repeat([0.01, 0.03], 20)
    assert 150 < fitting.fit_curve(raw, raw > 0.02, Curve(150, -3)).slope < 200


def test_scores_under_a_prior_add_up_to_that_prior_where_it_holds(chance):
    truths = np.arange(4000) < 2000
    raw = chance.normal(np.where(truths, 1, -1), 1)
    curve = fitting.fit_curve(raw, truths, Curve(2, 0), fitting.prior_shift(truths, 0.01))
    scores = np.array([curve(each) for each in raw])
    assert 0.01 * scores[truths].mean() + 0.99 * scores[~truths].mean() == pytest.approx(0.01, rel=0.1)


def test_a_blend_under_a_prior_is_the_same_blend_moved_by_that_prior(chance):
    truths = chance.random(200) < 0.5
    earlier, judged = (chance.normal(np.where(truths, 0.5, -0.5), 2) for _ in range(2))
    plain = fitting.fit_blend(expit(earlier), expit(judged), truths)
    moved = fitting.fit_blend(expit(earlier - 3), expit(judged), truths, shift=-3)
    assert moved(expit(1 - 3), 0.5) == pytest.approx(expit(plain.earlier + plain.intercept - 3), rel=0.01)


def test_a_judge_that_seldom_says_yes_can_still_raise_a_score(chance):
    truths = np.arange(30) < 15
    blend = fitting.fit_blend([0.5] * 30, expit(chance.normal(np.where(truths, -2, -6), 1)), truths)
    assert blend(0.4, 0.12) > 0.5 > blend(0.6, 0.003)


def test_a_judge_that_is_wrong_is_ignored_and_never_inverted():
    truths = np.arange(200) < 100
    assert fitting.fit_blend([0.5] * 200, np.where(truths, 0.1, 0.9), truths).judge == 0


@given(st.lists(SCORES, min_size=1, max_size=200), st.floats(0, 0.99))
def test_a_band_misses_no_more_than_asked_and_stays_wide_on_an_easy_set(positives, miss_rate):
    edge = fitting.edge_for_misses(np.array(positives), miss_rate)
    assert np.mean(np.array(positives) <= edge) <= miss_rate
    assert 0 < edge <= 0.05


@given(st.lists(st.tuples(SCORES, SCORES), min_size=1, max_size=60), st.floats(0, 1))
def test_bands_keep_to_the_budget_unless_false_alarms_alone_exceed_it(rows, budget):
    benign = dict(zip("ab", np.array(rows).T, strict=True))
    edges = fitting.edges_within_budget({"a": 0.01, "b": 0.1}, benign, budget)
    doubted = np.mean((benign["a"] > edges["a"]) | (benign["b"] > edges["b"]))
    assert doubted <= max(budget, np.mean(np.max(rows, axis=1) > 0.5))
    assert 0.01 <= edges["a"] <= 0.5
    assert 0.1 <= edges["b"] <= 0.5


def test_a_weak_attribute_cannot_spend_the_budget_of_a_strong_one():
    benign = {"weak": np.linspace(0, 0.4, 100), "strong": np.array([0.03, 0.02, *[0.0] * 98])}
    edges = fitting.edges_within_budget({"weak": 0.01, "strong": 0.01}, benign, 0.1)
    assert edges["strong"] == 0.01
    assert 5 <= np.sum(benign["weak"] > edges["weak"]) <= 8


@given(st.lists(st.sampled_from("abc"), min_size=1), st.integers(2, 6))
def test_every_kind_of_file_is_spread_evenly_over_the_folds(kinds, folds):
    dealt = fitting.deal(kinds, folds)
    for kind in set(kinds):
        assert np.ptp(np.bincount(dealt[np.array(kinds) == kind], minlength=folds)) <= 1
