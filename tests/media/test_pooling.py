import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from siftline.media.pooling import pool

views = st.lists(st.tuples(st.floats(0, 1), st.floats(0.01, 60)), min_size=1, max_size=50)


def clip_score(scores):
    return pool(scores, [2.0] * len(scores))[0]


@given(views)
def test_the_score_never_passes_the_best_frames_and_that_frame_comes_first(frames):
    scores, spans_s = zip(*frames, strict=True)
    score, order = pool(scores, spans_s)
    assert 0 <= score <= max(scores)
    assert [scores[index] for index in order] == sorted(scores, reverse=True)


@given(st.floats(0, 1), st.integers(1, 500))
def test_a_steady_clip_scores_as_its_picture_would(score, count):
    assert clip_score([score] * count) == pytest.approx(score)


def test_the_worst_page_or_tile_counts_in_full():
    assert pool([0.01] * 99 + [0.4], [0.0] * 100) == (0.4, [99, *range(99)])


@pytest.mark.parametrize("count", [30, 300, 7200])
def test_one_confident_frame_flags_a_clip_of_any_length(count):
    assert clip_score([0.001] * count + [0.95]) > 0.75


def test_a_middling_score_counts_for_more_when_it_lasts():
    quiet = [0.001] * 30
    lone, lasting = clip_score([*quiet, 0.55]), clip_score([*quiet, *[0.55] * 15])
    held = pool([*quiet, 0.55], [2.0] * 30 + [30.0])[0]
    assert lone < 0.25 < 0.35 < min(lasting, held)


def test_length_adds_few_of_the_false_alarms_that_the_highest_score_would_gather():
    random = np.random.default_rng(0)

    def shares_flagged(count):
        """Each clip has a look of its own, about which its frames vary."""
        logits = random.normal(-5, 1.5, (500, 1)) + random.normal(0, 0.8, (500, count))
        clips = 1 / (1 + np.exp(-logits))
        return np.mean([clip_score(list(one)) > 0.15 for one in clips]), np.mean(clips.max(axis=1) > 0.15)

    (short, short_by_maximum), (long, long_by_maximum) = shares_flagged(4), shares_flagged(300)
    assert long_by_maximum > 3 * short_by_maximum
    assert long - short < (long_by_maximum - short_by_maximum) / 5
