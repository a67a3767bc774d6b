"""From pictures to a calibrated score for each attribute."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from pathlib import Path

import numpy as np

from siftline.contract import metrics
from siftline.contract.attribute import Attribute, Attributes
from siftline.contract.calibration import Calibration, Curve, fingerprint, logit, sigmoid
from siftline.contract.verdict import Box
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.backbone import Backbone
from siftline.models.classifier.glances import Glanced, Glances
from siftline.models.classifier.heads import Head, load_head
from siftline.models.classifier.prompts import DEFAULT_CURVE, SHARPNESS, Contrast, Contrasts
from siftline.models.classifier.regions import Region, choose_panels, choose_windows, crop
from siftline.models.classifier.specialist import LoadedSpecialist
from siftline.models.memory_cache import MemoryCache, content_key

_AS_IT_IS = Curve(slope=1.0, intercept=0.0)  # for sources that give log-odds already
_LARGER_GLANCE = 1.0


@dataclass(frozen=True)
class ViewScores:
    """What the classifier made of one picture. `raw` is before calibration.

    `glanced` means that the cheap pass settled it, and that the rest comes from that pass. Where a region
    of the picture gave a score, `boxes` has its box; `raw` and `embedding` are always the whole picture's.
    `unchecked` counts the regions that called for a look and were past the limit.
    """

    scores: dict[str, float]
    raw: dict[str, float]
    embedding: Floats
    glanced: bool = False
    boxes: dict[str, Box] = field(default_factory=dict)
    unchecked: int = 0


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
        self._readers: dict[str, Contrast | Head] = {}
        self._specialists: dict[str, tuple[LoadedSpecialist, list[int]]] = {}
        backbone.embed_prompts(prompts_in(attributes))  # all at once, so that one child process does
        for name, attribute in attributes.attributes.items():
            self._add(name, attribute, attributes.background, rules_dir)
        prompted = {name: each for name, each in self._readers.items() if isinstance(each, Contrast)}
        self._prompted = list(prompted)
        self._contrasts = Contrasts(list(prompted.values())) if prompted else None
        self.name = "+".join([backbone.name, *sorted({one.name for one, _ in self._specialists.values()})])

        fitted = {name: calibration.curve(name, mark) for name, mark in self.fingerprints.items()}
        self._curves = {name: curve or self.defaults[name] for name, curve in fitted.items()}
        self.uncalibrated = {name: _why_not(name, calibration) for name, curve in fitted.items() if not curve}

        settings = backbone.settings
        levels = range(backbone.glances if settings.settle_below else 0)
        self._glances = Glances(
            backbone,
            self._log_odds,
            [
                {name: self._glance_limit(name, level, calibration) for name in self._readers}
                for level in levels
            ],
        )
        self._in_parts = [
            name for name in self._curves if settings.regions and attributes.attributes[name].regions
        ]
        self._bands = {name: calibration.doubt(name) for name in self._in_parts}
        self._cache: MemoryCache[ViewScores] = MemoryCache("look", settings.cache_entries)

    def look(self, pixels: Sequence[Pixels], *, thorough: bool = False) -> list[ViewScores]:
        """Score each picture and its regions, whatever it is batched with. Blocks.

        `thorough` gives the full pass of the whole picture and nothing else, which curves are fitted on.
        """
        if thorough:
            return self.read(pixels, self.backbone.embed(pixels))
        glanced = self._glances.at(pixels, list(self._readers), for_panels=bool(self._in_parts))
        if not self._in_parts:
            return self._look_at_each(pixels, glanced)
        looks = self._settled(pixels, glanced)
        keys = {index: content_key("", each) for index, each in enumerate(pixels) if index not in looks}
        looks |= {index: look for index, key in keys.items() if (look := self._cache.get(key))}
        if rest := [index for index in keys if index not in looks]:
            rows = self.backbone.embed_windows([pixels[index] for index in rest])
            wholes = self.read([pixels[index] for index in rest], rows[:, 0].copy())
            for index, whole, windows in zip(rest, wholes, rows[:, 1:], strict=True):
                looks[index] = self._with_regions(whole, pixels[index], glanced[index].panels, windows)
                self._cache.put(keys[index], looks[index])
        return [looks[index] for index in range(len(pixels))]

    def _glance_limit(self, name: str, level: int, calibration: Calibration) -> float:
        """In log-odds. A larger glance is trusted further, but none settles a score that is in doubt."""
        limit, reader = (
            logit(self.backbone.settings.settle_below) + level * _LARGER_GLANCE,
            self._readers[name],
        )
        if isinstance(reader, Head) and reader.glance_below is not None:
            limit = self._curves[name].slope * reader.glance_below + self._curves[name].intercept
        return min(limit, logit(low)) if (low := calibration.doubt(name)[0]) else -np.inf

    def _look_at_each(self, pixels: Sequence[Pixels], glanced: Sequence[Glanced]) -> list[ViewScores]:
        """Each picture as a whole, by the full pass unless a glance has settled it."""
        looks = self._settled(pixels, glanced)
        rest = {index: each for index, each in enumerate(pixels) if index not in looks}
        again = list(rest.values())
        looks |= zip(rest, self.read(again, self.backbone.embed(again)), strict=True)
        return [looks[index] for index in range(len(pixels))]

    def _settled(self, pixels: Sequence[Pixels], glanced: Sequence[Glanced]) -> dict[int, ViewScores]:
        rows = {index: each.embedding for index, each in enumerate(glanced) if each.embedding is not None}
        embeddings = np.array(list(rows.values()), np.float32).reshape(len(rows), self.backbone.width)
        looks = self.read([pixels[index] for index in rows], embeddings)
        return {index: replace(look, glanced=True) for index, look in zip(rows, looks, strict=True)}

    def _with_regions(
        self, whole: ViewScores, pixels: Pixels, panels: Sequence[Box], windows: Floats
    ) -> ViewScores:
        """Raise the scores that are not sure yet by what the panels show, and then the likeliest windows."""
        names = self._unsure(whole)
        regions, panels_left = choose_panels(panels)
        crops = [crop(pixels, region.box) for region in regions]
        glanced = self._glances.at_panels(crops, self._embedded(names))
        look = self._raised(whole, names, regions, self._look_at_each(crops, glanced))

        names = self._embedded(self._unsure(look))
        leads = self._log_odds(windows, names)
        leads -= np.array([logit(self._bands[name][0]) for name in names], np.float32)
        regions, windows_left = choose_windows(self.backbone.windows, leads, seen=regions)
        crops = [crop(pixels, region.box) for region in regions]
        # A window is cropped because it looks like something, so a glance would seldom settle it.
        look = self._raised(look, names, regions, self.read(crops, self.backbone.embed(crops)))
        return replace(look, unchecked=panels_left + windows_left)

    def _unsure(self, look: ViewScores) -> list[str]:
        return [name for name in self._in_parts if look.scores[name] < self._bands[name][1]]

    def _embedded(self, names: Sequence[str]) -> list[str]:
        """Those that are read from an embedding, as a specialist's are not."""
        return [name for name in names if name in self._readers]

    def _raised(
        self, look: ViewScores, names: Sequence[str], regions: Sequence[Region], parts: Sequence[ViewScores]
    ) -> ViewScores:
        metrics.REGIONS.inc(len(regions))
        scores, boxes = dict(look.scores), dict(look.boxes)
        for region, part in zip(regions, parts, strict=True):
            for name in names if region.open is None else compress(names, region.open):
                score = sigmoid(logit(part.scores[name]) - region.discount)
                if score > max(scores[name], self._bands[name][0]):  # what raises no doubt is no evidence
                    scores[name], boxes[name] = score, region.box
        return replace(look, scores=scores, boxes=boxes)

    def read(self, pixels: Sequence[Pixels], embeddings: Floats) -> list[ViewScores]:
        """The scores of embeddings that are made already. Only specialists need the `pixels`."""
        if not len(embeddings):
            return []
        columns = self._raw(embeddings) | self._consult(pixels)
        looks = []
        for index, embedding in enumerate(embeddings):
            raw = {name: float(columns[name][index]) for name in self._curves}
            looks.append(
                ViewScores({name: self._curves[name](value) for name, value in raw.items()}, raw, embedding)
            )
        return looks

    def _raw(self, embeddings: Floats) -> dict[str, Floats]:
        heads = {name: each(embeddings) for name, each in self._readers.items() if isinstance(each, Head)}
        margins = self._contrasts(embeddings).T if self._contrasts else ()
        return heads | dict(zip(self._prompted, margins, strict=True))

    def _log_odds(self, embeddings: Floats, names: Sequence[str]) -> Floats:
        """A row for each embedding, and a column for each name."""
        curves, columns = [self._curves[name] for name in names], self._raw(embeddings)
        raw = np.array([columns[name] for name in names]).reshape(len(names), len(embeddings))
        return np.asarray(
            raw.T * [each.slope for each in curves] + [each.intercept for each in curves], np.float32
        )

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
