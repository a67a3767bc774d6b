"""A bounded memory of model outputs, so that a repeated upload skips the model."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence

from siftline.models.classifier.arrays import Floats, Pixels


class Recent:
    """The `size` outputs that were used last, by model and the model's exact input. Thread-safe."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._rows: OrderedDict[tuple[str, bytes], Floats] = OrderedDict()
        self._lock = threading.Lock()

    def through(
        self, model: str, inputs: Sequence[Pixels], compute: Callable[[Sequence[Pixels]], list[Floats]]
    ) -> list[Floats]:
        """A row for each input. `compute` is given those that are not remembered, once each."""
        if not self._size:
            return compute(inputs)
        # A cryptographic hash, or an upload could be made to collide with a harmless one.
        keys = [(model, hashlib.sha256(pixels.tobytes()).digest()) for pixels in inputs]
        with self._lock:
            rows = {key: self._rows[key] for key in keys if key in self._rows}
        if missing := {key: pixels for key, pixels in zip(keys, inputs, strict=True) if key not in rows}:
            rows |= zip(missing, compute(list(missing.values())), strict=True)
        with self._lock:
            for key, row in rows.items():
                self._rows[key] = row
                self._rows.move_to_end(key)
            while len(self._rows) > self._size:
                self._rows.popitem(last=False)
        return [rows[key] for key in keys]
