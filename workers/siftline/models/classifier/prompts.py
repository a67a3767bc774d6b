"""Zero-shot scoring: how much better an attribute's prompts fit a picture than harmless ones do."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from siftline.contract.calibration import Curve
from siftline.models.classifier.arrays import Floats

# Between the best prompt alone, which is noisy, and the mean, which drowns a prompt that only one kind of
# picture answers to.
SHARPNESS = 40.0

# Fitted curves cross 0.5 at margins of 0.02 to 0.06. This one is at the high end, to be quiet without data.
DEFAULT_CURVE = Curve(slope=200.0, intercept=-10.0)


@dataclass(frozen=True)
class Contrast:
    """The unit embeddings of the prompts for an attribute, and of those against it."""

    present: Floats
    absent: Floats

    def __call__(self, embeddings: Floats) -> Floats:
        return Contrasts([self])(embeddings)[:, 0]


class Contrasts:
    """Gives a column for each of the contrasts. A prompt that several of them share is compared once."""

    def __init__(self, contrasts: Sequence[Contrast]) -> None:
        sides = [side for each in contrasts for side in (each.present, each.absent)]
        self._prompts, columns = np.unique(np.concatenate(sides), axis=0, return_inverse=True)
        rows = np.arange(len(sides)).repeat(sizes := np.array([len(side) for side in sides]))
        self._means = np.zeros((len(sides), len(self._prompts)), np.float32)
        np.add.at(self._means, (rows, columns.ravel()), 1 / sizes[rows])

    def __call__(self, embeddings: Floats) -> Floats:
        # No matrix product, because BLAS would wake a thread pool of its own.
        cosines = np.vecdot(embeddings[:, None], self._prompts)
        soft_best = np.log(np.einsum("pt,st->ps", np.exp(SHARPNESS * cosines), self._means)) / SHARPNESS
        return np.asarray(soft_best[:, 0::2] - soft_best[:, 1::2])
