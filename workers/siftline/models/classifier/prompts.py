"""Zero-shot scoring: how much better an attribute's prompts fit a picture than harmless ones do."""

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
        return _fit(embeddings, self.present) - _fit(embeddings, self.absent)


def _fit(embeddings: Floats, prompts: Floats) -> Floats:
    # einsum, because a BLAS call would wake a thread pool of its own.
    cosines = np.einsum("pw,tw->pt", embeddings, prompts)
    soft_best: Floats = np.log(np.exp(SHARPNESS * cosines).mean(axis=1)) / SHARPNESS
    return soft_best
