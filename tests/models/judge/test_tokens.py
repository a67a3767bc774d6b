import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from siftline.models.judge.tokens import pool, prune, thin
from tests.models.judge.tiny import frame


def grids(count, seed=0, tokens=64):
    return list(np.random.default_rng(seed).normal(size=(count, tokens, 6)).astype(np.float32))


def test_pooling_averages_neighbours_in_the_grid():
    [tokens] = grids(1)
    assert pool(tokens, 16)[5] == pytest.approx(tokens[[18, 19, 26, 27]].mean(axis=0))


@given(st.integers(1, 100), st.sampled_from([64, 81]))
def test_pooling_never_leaves_more_than_the_density(density, count):
    pooled = pool(grids(1, tokens=count)[0], density)
    assert 1 <= len(pooled) <= density
    assert np.isfinite(pooled).all()


def test_pruning_keeps_the_first_frame_and_the_tokens_that_changed():
    first, other = grids(2)
    moved = first.copy()
    moved[10:42] = other[10:42]
    kept = prune([first, moved, moved], rate=0.5)
    assert [tokens.tolist() for tokens in kept] == [first.tolist(), other[10:42].tolist(), []]


@given(st.integers(2, 9), st.floats(0, 0.99), st.integers(0, 99))
def test_pruning_leaves_as_many_tokens_as_vllm_would(count, rate, seed):
    assert sum(map(len, prune(grids(count, seed), rate))) == max(64, int(64 * count * (1 - rate)))


def test_each_clip_is_pruned_alone_and_pages_are_never_pruned():
    video, pages = [frame(time_s=0), frame(time_s=1)], [frame(), frame()]
    assert [len(tokens) for tokens in thin([video, pages, video], grids(6), 16, 0.5)] == [
        16,
        0,
        16,
        16,
        16,
        0,
    ]
