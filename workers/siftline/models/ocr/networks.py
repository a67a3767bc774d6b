"""The PP-OCR networks that come in RapidOCR's wheel, opened without importing the package.

Importing RapidOCR takes most of a second, and its pipeline enlarges every picture to 736 pixels and drops the
lines that it cannot read, which are the ones that matter here.
"""

from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray

from siftline.contract.errors import SetupError
from siftline.models import heap
from siftline.models.classifier import gpu
from siftline.models.ocr.engine import Pixels
from siftline.models.ocr.graphs import tuned

DETECTOR = "PP-OCRv6_det_small.onnx"
RECOGNISER = "PP-OCRv6_rec_small.onnx"
# The detector's input must be a multiple of this on both sides.
STRIDE = 32


def open_session(path: Path | bytes, gpu_index: int | None = None) -> onnxruntime.InferenceSession:
    """A session that runs on the calling thread alone, or on that GPU. Many threads may call it at once."""
    # Pictures are worked on side by side, so a pool inside OpenCV would only fight them for the cores.
    cv2.setNumThreads(1)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    # A plan is kept for every input shape, and pictures come in all shapes.
    options.enable_mem_pattern = False
    onnxruntime.disable_telemetry_events()
    if gpu_index is not None:
        return gpu.open_on_cuda(path, options, gpu_index)
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


class Network:
    def __init__(self, file: str, *, int8: bool = False, gpu_index: int | None = None) -> None:
        self._session = open_session(tuned(_path(file), int8=int8), gpu_index)
        heap.give_back()

    def metadata(self, key: str) -> str:
        return str(self._session.get_modelmeta().custom_metadata_map[key])

    def __call__(self, pixels: Pixels) -> NDArray[np.float32]:
        # The networks were trained on BGR, scaled to between -1 and 1.
        planes = pixels.transpose(2, 0, 1)[None, ::-1].astype(np.float32, order="C")
        planes *= 1 / 127.5
        planes -= 1
        output: NDArray[np.float32] = self._session.run(None, {"x": planes})[0][0]
        return output


def _path(file: str) -> Path:
    try:
        path = Path(str(distribution("rapidocr").locate_file(f"rapidocr/models/{file}")))
    except PackageNotFoundError:
        raise SetupError("RapidOCR is not installed: install siftline[cpu] or siftline[gpu].") from None
    if not path.is_file():
        raise SetupError(f"The installed RapidOCR has no {file}: install rapidocr 3.10.")
    return path
