"""A graph loaded in ONNX Runtime."""

from pathlib import Path

import onnxruntime

from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.settings import ClassifierSettings


class Session:
    def __init__(self, folder: Path, settings: ClassifierSettings) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])

    def __call__(self, pixels: Pixels) -> Floats:
        rows: Floats = self._session.run(None, {"pixels": pixels})[0]
        return rows
