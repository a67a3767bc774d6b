"""SigLIP's vision tower as the usual tools make it faster. Each is a function to embeddings."""

import os
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from benchmarks.speed.stock import Stock
from siftline.models.classifier.on_openvino import import_openvino

Forward = Callable[[torch.Tensor], np.ndarray]


class _Pooled(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, values: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.normalize(self.model(pixel_values=values).pooler_output, dim=-1)


def exported(stock: Stock, values: torch.Tensor, folder: Path) -> Path:
    if not (path := folder / "tower.onnx").exists():
        axes = {"values": {0: "batch"}}
        torch.onnx.export(
            _Pooled(stock.model).eval(),
            (values[:2],),
            path,
            input_names=["values"],
            dynamic_axes=axes,
            dynamo=False,
        )
    return path


def onnx_int8(tower: Path, threads: int) -> Forward:
    """ONNX Runtime's dynamic quantisation, which is what it advises for transformers."""
    if not (path := tower.with_name("tower-int8.onnx")).exists():
        quantize_dynamic(tower, path, ["MatMul"], per_channel=True, weight_type=QuantType.QInt8)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    return lambda values: session.run(None, {"values": values.numpy()})[0]


def openvino_int8(tower: Path, threads: int, examples: torch.Tensor) -> Forward:
    """NNCF's transformer recipe, with SmoothQuant, calibrated on the examples."""
    os.environ["NNCF_CI"] = "1"
    openvino = import_openvino()  # first, so that NNCF reports nothing either
    import nncf

    if not (path := tower.with_name("tower-int8.xml")).exists():
        data = nncf.Dataset([each[None].numpy() for each in examples])
        model = nncf.quantize(
            openvino.convert_model(tower),
            data,
            model_type=nncf.ModelType.TRANSFORMER,
            subset_size=len(examples),
        )
        openvino.save_model(model, path)
    # It is fastest with a fixed shape, and a picture on each core.
    model = openvino.Core().read_model(path)
    model.reshape([1, *examples.shape[1:]])
    options = {"INFERENCE_NUM_THREADS": threads, "NUM_STREAMS": threads}
    queue = openvino.AsyncInferQueue(openvino.compile_model(model, "CPU", options))
    queue.set_callback(lambda request, row: np.copyto(row, request.get_output_tensor().data[0]))
    width = model.output().shape[-1]

    def forward(values: torch.Tensor) -> np.ndarray:
        rows = np.empty((len(values), width), np.float32)
        for each, row in zip(values.numpy(), rows, strict=True):
            queue.start_async(each[None], row)
        queue.wait_all()
        return rows

    return forward
