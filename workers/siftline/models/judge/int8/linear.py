"""INT8 matrix products for a language model, whose answers are far more sensitive than a tower's embedding.

Smoothing and a scale for each token leave it several times as far from FP32. Four more steps cost little
time: the usual input is taken off, what is left is mixed so that no channel stands out, its few strongest
directions are multiplied in FP32, and each weight's rounding error is made up for by the weights after it.
"""

import math

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import cholesky, hadamard

from siftline.models.classifier.arrays import Floats
from siftline.models.classifier.export import int8
from siftline.models.classifier.export.graph import Graph
from siftline.models.quantise import PAIR_LIMIT, quantise

_MIXED_CHANNELS = 64
_EXACT_DIRECTIONS = 64
# The samples are few, so this share of their power is taken to lie in every direction.
_DAMPING = 0.3
_ROWS_AT_ONCE = 32


def linear(graph: Graph, x: str, weight: Floats, samples: Floats) -> str:
    """Add `x @ weight` in integers, for one sequence. `samples` has a row for each token of some prompts."""
    op, centre = graph.op, np.median(samples, axis=0).astype(np.float32)
    scales, size = int8.channel_scales(samples, weight), math.gcd(len(weight), _MIXED_CHANNELS)
    mixer: Floats = (hadamard(size) / math.sqrt(size)).astype(np.float32)

    def mixed(rows: Floats) -> Floats:
        return (rows.reshape(-1, size) @ mixer).reshape(rows.shape)

    inputs, mixed_weight = mixed((samples - centre) / scales), mixed(weight.T * scales).T
    strongest = _strongest(inputs)
    weights = round_for(mixed_weight, inputs - inputs @ strongest @ strongest.T)
    x = op("Reshape", op("Mul", op("Sub", x, centre), np.reciprocal(scales)), [-1, size])
    x = op("Reshape", op("MatMul", x, mixer), [1, -1, len(weight)])
    strong = op("MatMul", x, strongest)
    weak = op("Sub", x, op("MatMul", strong, strongest.T))
    exact = op("Add", op("MatMul", strong, strongest.T @ mixed_weight), centre @ weight)
    return op("Add", int8.product(graph, weak, *weights), exact)


def round_for(weight: Floats, samples: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Like `quantise`, with the errors steered to where such inputs hardly feel them (LDLQ, or GPTQ)."""
    _, scale = quantise(weight)
    exact, feedback = np.ascontiguousarray(weight / scale), _feedback(samples)
    rounded, errors = np.zeros_like(exact), np.zeros_like(exact)
    for start in range(0, len(exact), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        for row, wanted in enumerate(exact[rows] + feedback[rows, :start] @ errors[:start], start):
            value = np.rint(wanted + feedback[row, start:row] @ errors[start:row])
            if row % 2:
                value = value.clip(-PAIR_LIMIT - rounded[row - 1], PAIR_LIMIT - rounded[row - 1])
            rounded[row] = value.clip(-127, 127)
            errors[row] = exact[row] - rounded[row]
    return rounded.astype(np.int8), scale


def _strongest(samples: Floats) -> Floats:
    """Unit columns at right angles, along which most of the samples' power lies."""
    directions = _directions(samples)
    count = min(_EXACT_DIRECTIONS, min(samples.shape) // 8)
    blends = np.linalg.eigh(directions @ directions.T).eigenvectors[:, -count:]
    return np.asarray(np.linalg.qr(directions.T @ blends).Q, np.float32)


def _directions(samples: Floats) -> Floats:
    """Every token counts alike, since each gets a scale of its own."""
    return np.asarray(samples / np.linalg.norm(samples, axis=1, keepdims=True).clip(1e-12))


def _feedback(samples: Floats) -> Floats:
    """How much of each earlier row's error a row should take on."""
    directions = _directions(samples)
    power = directions.T @ directions
    power[np.diag_indices_from(power)] += _DAMPING * len(samples) / len(power)
    # NumPy's would work in double precision, and take three times as long.
    factor = cholesky(power[::-1, ::-1], lower=True)[::-1, ::-1]
    return np.ascontiguousarray((factor / factor.diagonal()).T, np.float32)
