import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from siftline.models.classifier.batcher import Batcher

FOR_EVER_S = 3600


class Echo:
    def __init__(self, sign=1):
        self.sign, self.batches = sign, []

    def __call__(self, stack):
        self.batches.append(len(stack))
        return self.sign * stack[:, :1]


def test_callers_share_a_batch_which_leaves_when_full():
    model = Echo()
    with closing(Batcher(lanes=2, size=4, wait_s=FOR_EVER_S)) as batcher, ThreadPoolExecutor(8) as callers:
        rows = list(callers.map(lambda value: batcher.run(model, [np.array([value])]), range(8)))
    assert np.ravel(rows).tolist() == list(range(8))
    assert model.batches == [4, 4]


def test_inputs_that_run_singly_take_a_lane_each_at_once():
    both_running = threading.Barrier(2, timeout=30)

    def model(stack):
        both_running.wait()
        return stack

    with closing(Batcher(lanes=2, size=4, wait_s=FOR_EVER_S)) as batcher:
        assert batcher.run(model, [np.array([1]), np.array([2])], singly=True) == [1, 2]


def test_a_lone_input_leaves_after_the_wait():
    with closing(Batcher(lanes=1, size=4, wait_s=0.01)) as batcher:
        assert batcher.run(Echo(), [np.array([7])]) == [7]


def test_models_and_shapes_never_share_a_batch():
    models = Echo(), Echo(-1)
    with closing(Batcher(lanes=2, size=3, wait_s=0.002)) as batcher, ThreadPoolExecutor(16) as callers:
        rows = callers.map(lambda n: batcher.run(models[n % 2], [np.full(1 + n % 3, n)]), range(200))
        assert np.ravel(list(rows)).tolist() == [-n if n % 2 else n for n in range(200)]
    assert max(models[0].batches + models[1].batches) <= 3


def test_a_failure_reaches_its_callers_and_the_lane_lives_on():
    with closing(Batcher(lanes=1, size=1, wait_s=0)) as batcher:
        with pytest.raises(ZeroDivisionError):
            batcher.run(lambda _: 1 / 0, [np.array([1])])
        assert batcher.run(Echo(), [np.array([2])]) == [2]


def test_closing_finishes_what_waits_and_refuses_more():
    batcher, begun = Batcher(lanes=1, size=2, wait_s=FOR_EVER_S), threading.Event()

    def model(stack):
        begun.set()
        return stack

    with ThreadPoolExecutor(1) as caller:
        rows = caller.submit(batcher.run, model, [np.array([n]) for n in range(3)])
        begun.wait()
        batcher.close()
    assert rows.result() == [0, 1, 2]
    with pytest.raises(RuntimeError, match="closed"):
        batcher.run(model, [np.array([3])])
