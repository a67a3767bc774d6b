"""Calibration: the few fitted numbers that turn a model's raw output into a probability."""

import hashlib
import math

import msgspec
from msgspec import Struct

from siftline.contract.item import Range

DEFAULT_DOUBT: Range = (0.15, 0.85)
_EPSILON = 1e-6


def sigmoid(log_odds: float) -> float:
    return 0.5 * (1 + math.tanh(log_odds / 2))


def logit(probability: float) -> float:
    clipped = min(max(probability, _EPSILON), 1 - _EPSILON)
    return math.log(clipped / (1 - clipped))


def fingerprint(*parts: object) -> str:
    """A short, stable name for a model together with its prompts, or for any other plain data."""
    return hashlib.sha256(msgspec.json.encode(parts, order="deterministic")).hexdigest()[:12]


class Curve(Struct, frozen=True, forbid_unknown_fields=True):
    """A logistic curve from a raw output to a probability. `fitted_on` fingerprints model and prompts."""

    slope: float
    intercept: float
    fitted_on: str = ""

    def __call__(self, raw: float) -> float:
        return sigmoid(self.slope * raw + self.intercept)


class Blend(Struct, frozen=True, forbid_unknown_fields=True):
    """How one judge's answer and the earlier score combine, in log-odds. `fitted_on` is as for a curve.

    The default treats the judge as a second, weaker witness, because a small judge can be worse than the
    classifier.
    """

    earlier: float = 1.0
    judge: float = 0.5
    intercept: float = 0.0
    fitted_on: str = ""

    def __call__(self, earlier: float, judged: float) -> float:
        return sigmoid(self.earlier * logit(earlier) + self.judge * logit(judged) + self.intercept)


class Fit(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One attribute's calibration. A score inside the `doubt` band is unsettled. `judges` is by model."""

    classify: Curve | None = None
    doubt: Range = DEFAULT_DOUBT
    judges: dict[str, Blend] = {}


class Calibration(Struct, frozen=True, forbid_unknown_fields=True):
    """The whole of `calibration.yaml`. `note` says what it was fitted on, and which prior it assumes."""

    version: int = 1
    note: str = ""
    attributes: dict[str, Fit] = {}

    def doubt(self, attribute: str) -> Range:
        return self._fit(attribute).doubt

    def curve(self, attribute: str, fitted_on: str) -> Curve | None:
        """The attribute's curve, unless it is missing or was fitted on another model or other prompts."""
        curve = self._fit(attribute).classify
        return curve if curve and curve.fitted_on == fitted_on else None

    def blend(self, attribute: str, model: str, question: str) -> Blend | None:
        """The attribute's blend for a judge, unless it is missing or was fitted on another question."""
        blend = self._fit(attribute).judges.get(model)
        return blend if blend and blend.fitted_on == fingerprint(model, question) else None

    def _fit(self, attribute: str) -> Fit:
        return self.attributes.get(attribute, _UNFITTED)


_UNFITTED = Fit()
