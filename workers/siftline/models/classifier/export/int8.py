"""INT8 matrix products that keep SigLIP's accuracy.

Stock quantisation ruins it, because a few channels of a few tokens are a hundred times the size of the
rest. Two things deal with that. Large channels are scaled down and their weights up (SmoothQuant), and each
token gets its own scale at run time, which also makes a picture's result independent of its batch.
"""

from dataclasses import replace
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from siftline.models.classifier.arrays import Floats
from siftline.models.classifier.export.checkpoint import Affine, Layer, Tower
from siftline.models.classifier.export.forward import run_layer
from siftline.models.classifier.export.graph import Graph

# Which channels are large hardly depends on the picture, so scikit-image's samples are enough.
_SAMPLES = ("astronaut.png", "chelsea.png", "coffee.png", "motorcycle_left.png", "rocket.jpg", "page.png")
_MIGRATION = 0.5
# Without VNNI, x86 adds each two neighbouring products in 16 bits, and 255 * 128 is the most that fits.
PAIR_LIMIT = 128


class Smoother:
    """Follows sample pictures through the tower. Give it every layer, in order.

    The last bits of a matrix product depend on the CPU and the number of threads, and the quantised model
    would make visible differences of them. So this works in double precision, and rounds what it finds.
    """

    def __init__(self, tower: Tower) -> None:
        self._tower = tower
        embedding = tower.patch_embedding()
        offset = embedding.bias + tower.tensor("embeddings.position_embedding.weight")
        self._samples = [_patches(name, tower) @ embedding.weight + offset for name in _SAMPLES]

    def smooth(self, layer: Layer) -> tuple[Layer, Floats]:
        """A layer that computes the same, and what its hidden activations must be multiplied by."""
        results = [run_layer(self._tower, layer, x) for x in self._samples]
        self._samples = [x for x, _ in results]
        qkv, out, fc1, fc2 = (
            _channel_scales(np.concatenate([seen[name] for _, seen in results]), getattr(layer, name))
            for name in ("qkv", "out", "fc1", "fc2")
        )
        values_only = np.concatenate([np.ones(2 * len(out), np.float32), out])
        smoothed = replace(
            layer,
            norm1=_divide_outputs(layer.norm1, qkv),
            qkv=_divide_outputs(_multiply_inputs(layer.qkv, qkv), values_only),
            out=_multiply_inputs(layer.out, out),
            norm2=_divide_outputs(layer.norm2, fc1),
            fc1=_multiply_inputs(layer.fc1, fc1),
            fc2=_multiply_inputs(layer.fc2, fc2),
        )
        return smoothed, np.reciprocal(fc2)


def quantise(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Integer weights and each column's scale, such that no CPU's 16-bit sum of a pair can saturate.

    Bounding the pairs, and not each weight to seven bits, keeps about half a bit more.
    """
    first, second = weight[0::2], weight[1::2]
    largest = np.maximum(np.abs(weight).max(0), np.abs(first + second).max(0))
    scale = np.maximum(largest, 1e-12) / (PAIR_LIMIT - 1)  # rounding can add 1 to a pair
    return np.rint(weight / scale).astype(np.int8), scale


def linear(graph: Graph, x: str, affine: Affine) -> str:
    """Add `x @ weight + bias` in integers, for `x` of shape (batch, tokens, channels)."""
    weight, weight_scale = quantise(affine.weight)
    peak = graph.op("Max", graph.op("ReduceMax", graph.op("Abs", x), [-1]), np.float32(1e-6))
    step, zero = np.float32(1 / 127), np.uint8(128)
    integers = graph.op("QuantizeLinear", graph.op("Mul", x, graph.op("Reciprocal", peak)), step, zero)
    product = graph.op(
        "MatMulIntegerToFloat", integers, weight, step, weight_scale, zero, domain="com.microsoft"
    )
    return graph.op("Add", graph.op("Mul", product, peak), affine.bias)


def _channel_scales(inputs: Floats, affine: Affine) -> Floats:
    # Sizes are taken within each token, as its scale will be, so that a few huge tokens do not decide.
    relative = inputs / np.maximum(np.abs(inputs).max(1, keepdims=True), 1e-6)
    activations = np.maximum(np.abs(relative).max(0), 1e-2)
    weights = np.maximum(np.abs(affine.weight / np.abs(affine.weight).max(0).clip(1e-12)).max(1), 1e-2)
    scales = activations**_MIGRATION / weights.astype(np.float64) ** (1 - _MIGRATION)
    return np.asarray(scales.astype(np.float16), np.float32)


def _multiply_inputs(affine: Affine, scales: Floats) -> Affine:
    return Affine(affine.weight * scales[:, None], affine.bias)


def _divide_outputs(affine: Affine, scales: Floats) -> Affine:
    return Affine(affine.weight / scales, affine.bias / scales)


def _patches(name: str, tower: Tower) -> NDArray[Any]:
    with (files("skimage") / "data" / name).open("rb") as file:
        picture = Image.open(file).convert("RGB").resize((tower.side, tower.side), Image.Resampling.BILINEAR)
    grid, patch = tower.grid, tower.patch
    values = np.asarray(picture, np.float64)[: grid * patch, : grid * patch] / 127.5 - 1
    return values.reshape(grid, patch, grid, patch, 3).swapaxes(1, 2).reshape(grid * grid, -1)
