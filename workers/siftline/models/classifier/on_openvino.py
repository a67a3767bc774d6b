"""The INT8 tower on OpenVINO, which puts attention and the steps between products on a CPU's AMX units."""

import sys
import threading
from pathlib import Path
from typing import Any

import numpy as np

from siftline.contract.errors import SetupError
from siftline.models import heap
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.store import damaged


def import_openvino() -> Any:
    """With its telemetry off, which importing it would otherwise start. Raises `SetupError`."""
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    try:
        import openvino
    except ModuleNotFoundError:
        raise SetupError("OpenVINO is not installed. It comes with siftline[openvino].") from None
    return openvino


class OpenVinoGraph:
    """The graph in a cache entry, for `lanes` threads at once. Building one blocks; raises `SetupError`."""

    def __init__(self, folder: Path, side: int, lanes: int) -> None:
        self._core = import_openvino().Core()
        self._folder = folder
        self._options = {"NUM_STREAMS": lanes, "INFERENCE_NUM_THREADS": lanes, "ENABLE_CPU_PINNING": False}
        self._compiled: dict[tuple[int, ...], Any] = {}
        self._lock = threading.Lock()
        self(np.zeros((1, side, side, 3), np.uint8))

    def __call__(self, pixels: Pixels) -> Floats:
        rows: Floats = self._compiled_for(pixels.shape).create_infer_request().infer(pixels)[0]
        return rows

    def _compiled_for(self, shape: tuple[int, ...]) -> Any:
        """It fuses most when the shape is fixed."""
        with self._lock:
            if shape not in self._compiled:
                self._compiled[shape] = self._compile(shape)
                heap.give_back()
            return self._compiled[shape]

    def _compile(self, shape: tuple[int, ...]) -> Any:
        try:
            model = self._core.read_model(self._folder / "model.onnx")
        except RuntimeError as error:
            raise damaged(self._folder, error) from error
        try:
            model.reshape(shape)
            return self._core.compile_model(model, "CPU", self._options)
        except RuntimeError as error:
            cause = str(error).strip().rpartition("\n")[2]
            raise SetupError(f"OpenVINO cannot run the model here: use onnxruntime. ({cause})") from error
