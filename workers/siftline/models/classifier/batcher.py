"""Dynamic micro-batching: many threads each bring a few inputs, and a few lanes run them together."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

import numpy as np

from siftline.contract import metrics
from siftline.contract.pacing import UNHURRIED
from siftline.models.classifier.arrays import Floats, Pixels

_GIVE_WAY_S = 2.0

Model = Callable[[Pixels], Floats]
"""From a stack of inputs of one shape to a row for each."""


@dataclass(frozen=True, eq=False)
class _Request:
    model: Model
    pixels: Pixels
    due: float
    result: Future[Floats]
    size: int
    unhurried: bool = False

    def goes_with(self, other: "_Request") -> bool:
        return (self.model, self.pixels.shape, self.unhurried) == (
            other.model,
            other.pixels.shape,
            other.unhurried,
        )


class Batcher:
    """A batch leaves when it has `size` inputs of one model and shape, or its oldest has waited `wait_s`.

    All models share the lanes, oldest input first, so together they never take more cores than that.
    A clip's frames and backfill go last, unless they have waited long.
    """

    def __init__(self, *, lanes: int, size: int, wait_s: float) -> None:
        self._size = size
        self._wait_s = wait_s
        self._waiting: list[_Request] = []
        self._changed = threading.Condition()
        self._closed = False
        self._lanes = [
            threading.Thread(target=self._serve, name=f"classifier-{lane}", daemon=True)
            for lane in range(lanes)
        ]
        for lane in self._lanes:
            lane.start()

    def run(self, model: Model, inputs: Sequence[Pixels], *, singly: bool = False) -> list[Floats]:
        """The model's row for each input. Blocks, and raises whatever the model raised.

        Inputs that run `singly` wait for no others, and spread over the lanes.
        """
        due, size = time.monotonic() + self._wait_s, 1 if singly else self._size
        requests = [_Request(model, pixels, due, Future(), size, UNHURRIED.get()) for pixels in inputs]
        with self._changed:
            if self._closed:
                raise RuntimeError("The classifier is closed.")
            self._waiting += requests
            self._changed.notify(len(requests))
        return [request.result.result() for request in requests]

    def close(self) -> None:
        """Finish what is waiting, then stop the lanes. Blocks."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for lane in self._lanes:
            lane.join()

    def _serve(self) -> None:
        while batch := self._take():
            _answer(batch)
            del batch  # an idle lane must not keep a retired model alive

    def _take(self) -> list[_Request]:
        with self._changed:
            while self._waiting or not self._closed:
                if not self._waiting:
                    self._changed.wait()
                    continue
                oldest = min(self._waiting, key=lambda each: each.due + each.unhurried * _GIVE_WAY_S)
                batch = [request for request in self._waiting if request.goes_with(oldest)][: oldest.size]
                left_s = oldest.due - time.monotonic()
                if len(batch) == oldest.size or left_s <= 0 or self._closed:
                    self._waiting = [request for request in self._waiting if request not in batch]
                    self._changed.notify()
                    return batch
                self._changed.wait(left_s)
            return []


def _answer(batch: list[_Request]) -> None:
    metrics.BATCH_SIZE.observe(len(batch))
    try:
        rows = batch[0].model(np.stack([request.pixels for request in batch]))
        answers = list(zip(batch, rows, strict=True))
    except Exception as error:  # it belongs to the callers, and the lane must live on
        for request in batch:
            request.result.set_exception(error)
    else:
        for request, row in answers:
            request.result.set_result(row.copy())  # a view would keep the whole batch alive
