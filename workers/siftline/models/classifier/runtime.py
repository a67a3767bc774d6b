"""A loaded graph, as a function from a stack of pictures to a row for each."""

from pathlib import Path

import numpy as np
import onnxruntime

from siftline.models import heap
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.batcher import Model
from siftline.models.classifier.gpu import GpuGraph
from siftline.models.classifier.on_openvino import OpenVinoGraph
from siftline.models.classifier.settings import ClassifierSettings
from siftline.models.classifier.store import damaged

_ERRORS_ONLY = 3


def load_graph(folder: Path, size: tuple[int, int], settings: ClassifierSettings) -> Model:
    """Load and warm up the graph in a cache entry, for pictures of this size. Blocks; raises `SetupError`."""
    if settings.device != "cpu":
        onnxruntime.set_default_logger_severity(_ERRORS_ONLY)
        return GpuGraph(folder, size, settings, _options(1))
    session = open_on_cpu(folder, 1)  # the batcher's lanes are the threads

    def run(pixels: Pixels) -> Floats:
        rows: Floats = session.run(None, {"pixels": pixels})[0]
        return rows

    run(np.zeros((1, *size, 3), np.uint8))
    return run


def load_full_pass(folder: Path, side: int, settings: ClassifierSettings) -> Model:
    """Like `load_graph`. A CPU takes one picture at a time, since two pictures' tokens overflow its cache."""
    graph = (
        OpenVinoGraph(folder, side, settings.lanes)
        if settings.runtime == "openvino"
        else load_graph(folder, (side, side), settings)
    )
    if settings.device != "cpu":
        return graph
    return lambda pixels: np.concatenate([graph(each[None]) for each in pixels])


def open_on_cpu(folder: Path, threads: int) -> onnxruntime.InferenceSession:
    """Raises `SetupError`."""
    options = _options(threads)
    # Patterns are kept for each input shape, and each holds a buffer of its own.
    options.enable_mem_pattern = False
    heap.share_buffers(options)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(
            folder / "model.onnx", options, ["CPUExecutionProvider"], enable_fallback=False
        )
    except Exception as error:  # the runtime's errors share no narrower class
        raise damaged(folder, error) from error


def _options(threads: int) -> onnxruntime.SessionOptions:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = _ERRORS_ONLY
    options.intra_op_num_threads = threads
    return options
