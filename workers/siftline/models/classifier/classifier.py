"""From pictures to a calibrated score for each attribute."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from siftline.contract.attribute import Attributes
from siftline.contract.calibration import Calibration, Curve, fingerprint
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.backbone import Backbone


@dataclass(frozen=True)
class Look:
    scores: dict[str, float]
    raw: dict[str, float]
    embedding: Floats


class Classifier:
    def __init__(
        self, backbone: Backbone, attributes: Attributes, calibration: Calibration, rules_dir: Path
    ) -> None:
        self.name = backbone.name
        self.backbone = backbone
        chosen = {name: a for name, a in attributes.attributes.items() if a.prompts}
        backbone.embed_prompts(
            [*attributes.background, *(p for a in chosen.values() for p in a.prompts + a.look_alikes)]
        )
        self._prompts = {
            name: (
                backbone.embed_prompts(a.prompts),
                backbone.embed_prompts(attributes.background + a.look_alikes),
            )
            for name, a in chosen.items()
        }
        self.fingerprints = {
            name: fingerprint(backbone.digest, a.prompts, a.look_alikes, attributes.background)
            for name, a in chosen.items()
        }
        fitted = {name: calibration.curve(name, mark) for name, mark in self.fingerprints.items()}
        self.uncalibrated = {name: "no data" for name, curve in fitted.items() if not curve}
        self._curves = {name: curve or Curve(150, -2.5) for name, curve in fitted.items()}

    def look(self, pixels: Sequence[Pixels]) -> list[Look]:
        looks = []
        for row in self.backbone.embed(pixels):
            raw = {
                name: float((yes @ row).max() - (no @ row).max()) for name, (yes, no) in self._prompts.items()
            }
            looks.append(Look({name: self._curves[name](value) for name, value in raw.items()}, raw, row))
        return looks
