"""Turning a tower's tokens so that no channel stands out, which leaves what it computes as it was.

A turn keeps each token's mean and length, so it passes through a layer norm once the norm's gains are moved
into the next product. What leaves the norm is then spread like noise of size 1, whatever the picture, and one
fixed scale rounds it as finely as a scale for each token would (QuaRot). It is all in the weights.
"""

import numpy as np

from siftline.models.classifier.arrays import Floats
from siftline.models.classifier.export.checkpoint import Affine

# Six values in 100,000 lie further from 0 than this, after a layer norm.
PEAK = 4.0


def turned(rows: Floats) -> Floats:
    """Each row through an all-pass filter, whose chirp spreads every channel evenly over the others."""
    width = rows.shape[-1]
    chirp = np.exp(1j * np.pi * np.arange(width // 2 + 1) ** 2 / width)
    chirp[-1] = 1  # the highest frequency has no phase to shift
    return np.fft.irfft(np.fft.rfft(rows.astype(np.float64)) * chirp, width).astype(np.float32)


def with_gains(norm: Affine, product: Affine) -> Affine:
    """The product, for tokens from a layer norm that has lost its gains and bias."""
    # In double precision, so that every machine writes the same weights.
    bias = product.bias + norm.bias.astype(np.float64) @ product.weight
    return Affine(norm.weight[:, None] * product.weight, bias.astype(np.float32))


def from_turned(product: Affine) -> Affine:
    return Affine(turned(product.weight.T).T, product.bias)


def to_turned(product: Affine) -> Affine:
    return Affine(turned(product.weight), turned(product.bias))
