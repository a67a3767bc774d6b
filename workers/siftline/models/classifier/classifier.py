"""From pictures to a calibrated score for each attribute."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from siftline.contract import metrics
from siftline.contract.attribute import Attribute, Attributes
from siftline.contract.calibration import Calibration, Curve, fingerprint
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.backbone import Backbone
from siftline.models.classifier.heads import load_head
from siftline.models.classifier.prompts import DEFAULT_CURVE, SHARPNESS, Contrast
from siftline.models.classifier.specialist import LoadedSpecialist

_AS_IT_IS = Curve(slope=1.0, intercept=0.0)  # for sources that give log-odds already


@dataclass(frozen=True)
class Look:
    """What the classifier made of one picture. `raw` is before calibration.

    `glanced` means that the cheap pass settled it, and that the rest comes from that pass.
    """

    scores: dict[str, float]
    raw: dict[str, float]
    embedding: Floats
    glanced: bool = False


class Classifier:
    """Reads the backbone as one version of the rules says. Thread-safe, and cheap to build anew.

    Building one blocks while new prompts are embedded or specialists exported, and raises `SetupError`.
    For each attribute that it scores, `fingerprints` names what a curve must have been fitted on, and
    `defaults` has the curve that stands in. `uncalibrated` says where one does, and why.
    """

    def __init__(
        self, backbone: Backbone, attributes: Attributes, calibration: Calibration, rules_dir: Path
    ) -> None:
        self.backbone = backbone
        self.fingerprints: dict[str, str] = {}
        self.defaults: dict[str, Curve] = {}
        self._readers: dict[str, Callable[[Floats], Floats]] = {}
        self._specialists: dict[str, tuple[LoadedSpecialist, list[int]]] = {}
        backbone.embed_prompts(prompts_in(attributes))  # all at once, so that one child process does
        for name, attribute in attributes.attributes.items():
            self._add(name, attribute, attributes.background, rules_dir)
        self.name = "+".join([backbone.name, *sorted({one.name for one, _ in self._specialists.values()})])

        fitted = {name: calibration.curve(name, mark) for name, mark in self.fingerprints.items()}
        self._curves = {name: curve or self.defaults[name] for name, curve in fitted.items()}
        self.uncalibrated = {name: _why_not(name, calibration) for name, curve in fitted.items() if not curve}

        settings = backbone.settings
        self._limits = {
            name: min(settings.settle_below, calibration.doubt(name)[0]) for name in self._readers
        }
        # A head has only ever seen full embeddings, so its score at a glance would vouch for nothing.
        self._glances = (
            settings.resolved_profile == "fast"
            and all(isinstance(reader, Contrast) for reader in self._readers.values())
            and all(self._limits.values())
        )

    def look(self, pixels: Sequence[Pixels], *, thorough: bool = False) -> list[Look]:
        """Score each picture, whatever it is batched with. `thorough` skips the glance. Blocks."""
        if self._glances and not thorough:
            embeddings = self.backbone.glance(pixels).copy()
            settled = self._plainly_harmless(embeddings)
            unsure = [index for index, done in enumerate(settled) if not done]
            embeddings[unsure] = self.backbone.embed([pixels[index] for index in unsure])
            metrics.GLANCES.labels("settled").inc(len(pixels) - len(unsure))
            metrics.GLANCES.labels("looked_again").inc(len(unsure))
        else:
            embeddings, settled = self.backbone.embed(pixels), [False] * len(pixels)
        columns = {name: read(embeddings) for name, read in self._readers.items()} | self._consult(pixels)
        looks = []
        for index, embedding in enumerate(embeddings):
            raw = {name: float(columns[name][index]) for name in self._curves}
            scores = {name: self._curves[name](value) for name, value in raw.items()}
            looks.append(Look(scores, raw, embedding, settled[index]))
        return looks

    def _add(self, name: str, attribute: Attribute, background: tuple[str, ...], rules_dir: Path) -> None:
        backbone = self.backbone
        if attribute.specialist:
            specialist = backbone.specialist(attribute.specialist.model)
            columns = specialist.columns(attribute.specialist.labels)
            self._specialists[name] = specialist, columns
            mark, default = fingerprint(specialist.manifest.digest, columns), _AS_IT_IS
        elif attribute.head:
            head = self._readers[name] = load_head(
                rules_dir / attribute.head, backbone.digest, backbone.width
            )
            mark, default = fingerprint(head.backbone, head.weights, head.bias), _AS_IT_IS
        elif attribute.prompts:
            against = background + attribute.look_alikes
            self._readers[name] = Contrast(*map(backbone.embed_prompts, (attribute.prompts, against)))
            mark = fingerprint(backbone.digest, SHARPNESS, sorted(attribute.prompts), sorted(against))
            default = DEFAULT_CURVE
        else:
            return
        self.fingerprints[name], self.defaults[name] = mark, default

    def _plainly_harmless(self, embeddings: Floats) -> list[bool]:
        raw = {name: read(embeddings) for name, read in self._readers.items()}
        return [
            all(self._curves[name](float(raw[name][index])) < limit for name, limit in self._limits.items())
            for index in range(len(embeddings))
        ]

    def _consult(self, pixels: Sequence[Pixels]) -> dict[str, Floats]:
        """Each specialist runs once, however many attributes it serves."""
        distinct = {one.name: one for one, _ in self._specialists.values()}
        logits = {model: self.backbone.consult(one, pixels) for model, one in distinct.items()}
        return {
            name: one.log_odds(logits[one.name], columns)
            for name, (one, columns) in self._specialists.items()
        }


def prompts_in(attributes: Attributes) -> list[str]:
    """Every text that the classifier needs embedded for these attributes."""
    prompted = [one for one in attributes.attributes.values() if not one.specialist and not one.head]
    return [*attributes.background, *(text for one in prompted for text in one.prompts + one.look_alikes)]


def _why_not(name: str, calibration: Calibration) -> str:
    fit = calibration.attributes.get(name)
    return "mismatch: fitted on another model or other prompts" if fit and fit.classify else "no data"
