"""INT8 matrix products that keep SigLIP's accuracy.

Stock quantisation ruins it, because a few channels of a few tokens are a hundred times the size of the
rest. Two things deal with that. Large channels are scaled down and their weights up (SmoothQuant), and each
token gets its own scale at run time, which also makes a picture's result independent of its batch.
A vision tower does without both where it can: see `turning`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from siftline.models.classifier.arrays import Floats
from siftline.models.classifier.export.checkpoint import Affine, Layer, Tower
from siftline.models.classifier.export.cores import spread
from siftline.models.classifier.export.forward import run_layer
from siftline.models.classifier.export.graph import Graph
from siftline.models.quantise import quantise

# Which channels are large hardly depends on the picture, so scikit-image's samples are enough.
_SAMPLES = ("astronaut.png", "chelsea.png", "coffee.png", "motorcycle_left.png", "rocket.jpg", "page.png")
_MIGRATION = 0.5
_STEP, _ZERO = np.float32(1 / 127), np.uint8(128)
# A GELU gives nothing under the first, so the integers below zero can be as few as the second.
_GELU_FLOOR, _GELU_ZERO = -0.17, 32


class Smoother:
    """Follows sample pictures through the tower. Give it every layer, in order.

    The last bits of a matrix product depend on the CPU and the number of threads, and the quantised model
    would make visible differences of them. So this works in double precision, and rounds what it finds.
    """

    def __init__(
        self, tower: Tower, pictures: Sequence[str] = _SAMPLES, precision: type = np.float64
    ) -> None:
        self._tower = tower
        embedding = tower.patch_embedding()
        positions = tower.tensor("embeddings.position_embedding.weight").reshape(tower.grid, tower.grid, -1)
        self.samples = []
        self.peaks: dict[str, float] = {}
        """The largest input that the samples gave to some products of the last layer that was smoothed."""
        for side in tower.adapters.header.sides if tower.adapters else [tower.side]:
            order = np.arange(count := side // tower.patch)
            corners = np.where(2 * order >= count, order - count, order)
            offset = embedding.bias + positions[corners][:, corners].reshape(count * count, -1)
            patches: list[Floats] = [_patches(name, side, tower.patch).astype(precision) for name in pictures]
            self.samples += [each @ embedding.weight + offset for each in patches]

    def smooth(self, layer: Layer) -> tuple[Layer, Floats]:
        """A layer that computes the same, and what its hidden activations must be multiplied by."""
        seen = self.follow(layer)
        qkv, out, fc1, fc2 = (
            channel_scales(seen[name], getattr(layer, name).weight) for name in ("qkv", "out", "fc1", "fc2")
        )
        self.peaks = {
            name: _peak(seen[name] / scales) for name, scales in (("qkv", qkv), ("out", out), ("fc1", fc1))
        }
        smoothed = replace(
            layer,
            norm1=_divide_outputs(layer.norm1, qkv),
            qkv=_multiply_inputs(layer.qkv, qkv),
            norm2=_divide_outputs(layer.norm2, fc1),
            fc1=_multiply_inputs(layer.fc1, fc1),
            fc2=_multiply_inputs(layer.fc2, fc2),
        )
        return _divide_values(smoothed, out), np.reciprocal(fc2)

    def smooth_attention(self, layer: Layer) -> tuple[Layer, float]:
        """A layer in which only what attention gives is smoothed, and the most that it gave the samples."""
        attended = self.follow(layer)["out"]
        scales = channel_scales(attended, layer.out.weight)
        return _divide_values(layer, scales), _peak(attended / scales)

    def follow(self, layer: Layer) -> dict[str, Floats]:
        """Take the samples through the layer. Gives the tokens that went into each of its products."""
        results = spread(lambda x: run_layer(self._tower, layer, x), self.samples)
        self.samples = [x for x, _ in results]
        return {name: np.concatenate([seen[name] for _, seen in results]) for name in results[0][1]}


@dataclass(frozen=True)
class Rounded:
    """Activations as integers, which any number of products can share."""

    graph: Graph
    integers: str
    step: np.float32
    peaks: str | None
    """What each token was divided by, if it has a scale of its own."""
    zero: np.uint8 = _ZERO

    @classmethod
    def by_token(cls, graph: Graph, x: str) -> Self:
        op = graph.op
        # Unlike `Abs`, the two reductions write no copy of `x`.
        peaks = op("Max", op("ReduceMax", x, [-1]), op("Neg", op("ReduceMin", x, [-1])), np.float32(1e-6))
        return cls(
            graph, op("QuantizeLinear", op("Mul", x, op("Reciprocal", peaks)), _STEP, _ZERO), _STEP, peaks
        )

    @classmethod
    def after_gelu(cls, graph: Graph, x: str) -> Self:
        """Like `by_token`. Nearly all integers go to the values above zero, so it needs no smoothing."""
        op, above, zero = graph.op, 255 - _GELU_ZERO, np.uint8(_GELU_ZERO)
        peaks = op("Max", op("ReduceMax", x, [-1]), np.float32(-_GELU_FLOOR * above / _GELU_ZERO))
        step = np.float32(1 / above)
        integers = op("QuantizeLinear", op("Mul", x, op("Reciprocal", peaks)), step, zero)
        return cls(graph, integers, step, peaks, zero)

    @classmethod
    def up_to(cls, graph: Graph, x: str, peak: float) -> Self:
        """With one scale for all tokens. It makes fewer passes through memory."""
        step = np.float32(peak / 127)
        return cls(graph, graph.op("QuantizeLinear", x, step, _ZERO), step, None)

    def product(self, weights: NDArray[np.int8], scales: Floats, bias: Floats | None = None) -> str:
        """Add a product with quantised weights."""
        op, operands = self.graph.op, (self.integers, weights, self.step, scales, self.zero)
        if self.peaks is None and bias is not None:
            return op("MatMulIntegerToFloat", *operands, "", bias, domain="com.microsoft")
        result = op("MatMulIntegerToFloat", *operands, domain="com.microsoft")
        if self.peaks is not None:
            result = op("Mul", result, self.peaks)
        return result if bias is None else op("Add", result, bias)

    def linear(self, affine: Affine) -> str:
        return self.product(*quantise(affine.weight), affine.bias)


def product(graph: Graph, x: str, weights: NDArray[np.int8], scales: Floats) -> str:
    """Add a product with quantised weights. Each token of `x` gets its own scale."""
    return Rounded.by_token(graph, x).product(weights, scales)


def linear(graph: Graph, x: str, affine: Affine) -> str:
    """Add `x @ weight + bias` in integers. Each token of `x` gets its own scale."""
    return Rounded.by_token(graph, x).linear(affine)


def fixed_linear(graph: Graph, x: str, affine: Affine, peak: float) -> str:
    """Like `linear`, with one scale for all tokens."""
    return Rounded.up_to(graph, x, peak).linear(affine)


def channel_scales(inputs: Floats, weight: Floats) -> Floats:
    """What to divide each input channel by, and to multiply its weights by."""
    # Sizes are taken within each token, as its scale will be, so that a few huge tokens do not decide.
    relative = inputs / np.maximum(np.abs(inputs).max(1, keepdims=True), 1e-6)
    activations = np.maximum(np.abs(relative).max(0), 1e-2)
    weights = np.maximum(np.abs(weight / np.abs(weight).max(0).clip(1e-12)).max(1), 1e-2)
    scales = activations**_MIGRATION / weights.astype(np.float64) ** (1 - _MIGRATION)
    return np.asarray(scales.astype(np.float16), np.float32)


def _peak(inputs: Floats) -> float:
    return float(np.float16(np.abs(inputs).max()))


def _divide_values(layer: Layer, scales: Floats) -> Layer:
    values_only = np.concatenate([np.ones(2 * len(scales), np.float32), scales])
    return replace(
        layer, qkv=_divide_outputs(layer.qkv, values_only), out=_multiply_inputs(layer.out, scales)
    )


def _multiply_inputs(affine: Affine, scales: Floats) -> Affine:
    return Affine(affine.weight * scales[:, None], affine.bias)


def _divide_outputs(affine: Affine, scales: Floats) -> Affine:
    return Affine(affine.weight / scales, affine.bias / scales)


def _patches(name: str, side: int, patch: int) -> NDArray[Any]:
    with (files("skimage") / "data" / name).open("rb") as file:
        picture = Image.open(file).convert("RGB").resize((side, side), Image.Resampling.BILINEAR)
    grid = side // patch
    values = np.asarray(picture, np.float64)[: grid * patch, : grid * patch] / 127.5 - 1
    return values.reshape(grid, patch, grid, patch, 3).swapaxes(1, 2).reshape(grid * grid, -1)
