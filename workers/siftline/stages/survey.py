"""What the classifier saw over all the views of one media entry. No I/O."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from siftline.contract.item import Finding, Spot
from siftline.contract.names import StageName
from siftline.media.pooling import pool
from siftline.media.view import View
from siftline.models.classifier.classifier import Look
from siftline.stages.findings import SCORE_DIGITS, within
from siftline.stages.rules import Rules
from siftline.stages.settings import RoutingSettings


class Survey:
    """Gathers scores view by view, and keeps no pixels, so that a long clip costs little memory."""

    def __init__(self, settings: RoutingSettings) -> None:
        self._settings = settings
        self._spots: list[Spot] = []
        self._spans_s: list[float] = []
        self._scores: defaultdict[str, list[float]] = defaultdict(list)
        self._with_text: list[Spot] = []
        self._embeddings: list[NDArray[np.float32]] = []

    @property
    def with_text(self) -> tuple[Spot, ...]:
        return tuple(self._with_text)

    def add(self, view: View, look: Look | None, *, has_text: bool) -> None:
        """Take in one view. It has no `look` when an allow list vouches for what it shows."""
        self._spots.append(view.spot)
        self._spans_s.append(view.span_s)
        for name, score in (look.scores if look else {}).items():
            self._scores[name].append(score)
        if has_text:
            self._with_text.append(view.spot)
            if look and view.spot.time_s is not None:
                self._thin_out(look.embedding)

    def findings(self, rules: Rules) -> dict[str, Finding]:
        """A finding for every attribute, unless nothing was seen. One that only text can show starts at 0."""
        return {name: self._finding(name, rules) for name in rules.attributes.attributes if self._spots}

    def _finding(self, name: str, rules: Rules) -> Finding:
        scores = self._scores[name]
        if not scores:
            return Finding(0.0, StageName.CLASSIFY, spots=(self._spots[0],))
        band = rules.calibration.doubt(name)
        score, (best, *others) = pool(scores, self._spans_s)
        notable = [index for index in others if scores[index] > band[0]]
        spots = tuple(self._spots[index] for index in [best, *notable][: self._settings.max_judged_views])
        return Finding(round(score, SCORE_DIGITS), StageName.CLASSIFY, within(band, score), spots)

    def _thin_out(self, embedding: NDArray[np.float32]) -> None:
        """A watermark puts text in every frame. Past the limit, drop the later of the two most alike."""
        self._embeddings.append(embedding)
        if len(self._embeddings) > self._settings.max_ocr_frames:
            kept = np.stack(self._embeddings)
            likeness = np.where(np.tri(len(kept), k=-1, dtype=bool), kept @ kept.T, -np.inf)
            later = int(likeness.max(axis=1).argmax())
            del self._embeddings[later], self._with_text[later]
