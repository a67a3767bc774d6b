"""The cheap passes that settle a plainly harmless picture before the full one."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from siftline.contract import metrics
from siftline.contract.verdict import Box
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.backbone import Backbone

# A trained glance's log-odds that a picture is composed, from which it is searched for panels, and from which
# they are expected.
_MAYBE_COMPOSED, _LIKELY_COMPOSED = -3.5, -2.0
# With a score this far over its limit, in log-odds, a larger glance would hardly settle the picture.
_HOPELESS = 2.0


class Glanced(NamedTuple):
    """A picture is settled if it has an `embedding`. One with `panels` never is."""

    embedding: Floats | None = None
    panels: Sequence[Box] = ()


class Glances:
    """`log_odds` reads named attributes from embeddings. A glance settles what is under its `limits`."""

    def __init__(
        self,
        backbone: Backbone,
        log_odds: Callable[[Floats, Sequence[str]], Floats],
        limits: Sequence[Mapping[str, float]],
    ) -> None:
        self._backbone, self._log_odds, self._limits = backbone, log_odds, limits

    def at(self, pixels: Sequence[Pixels], names: Sequence[str], *, for_panels: bool) -> list[Glanced]:
        """Each glance is larger than the last, and sees only what that left open. Blocks."""
        if not self._limits:
            found = self._backbone.panels(pixels) if for_panels else [[]] * len(pixels)
            return [Glanced(panels=each) for each in found]
        results, waiting = [Glanced()] * len(pixels), list(range(len(pixels)))
        for level, limits in enumerate(self._limits):
            if not (current := waiting):
                break
            waiting = []
            embeddings = self._backbone.glance([pixels[index] for index in current], level)
            excess = self._excess(embeddings, names, limits)
            composed = self._backbone.composed(embeddings)
            for index, embedding, over, chance in zip(current, embeddings, excess, composed, strict=True):
                search = for_panels and not level and chance >= _MAYBE_COMPOSED
                expected = bool(chance >= _LIKELY_COMPOSED)
                if panels := search and self._backbone.panels([pixels[index]], expected=expected)[0]:
                    results[index] = Glanced(panels=panels)
                elif search and 0 <= chance < np.inf:  # it may be composed in a way that the search missed
                    continue
                elif over < 0:
                    results[index] = Glanced(embedding)
                elif over < _HOPELESS:
                    waiting.append(index)
        return _counted(results)

    def at_panels(self, pixels: Sequence[Pixels], names: Sequence[str]) -> list[Glanced]:
        """A crop is blurred, so only the largest glance settles one, and by the strictest limits. Blocks."""
        if not (self._limits and pixels):
            return [Glanced()] * len(pixels)
        embeddings = self._backbone.glance(pixels, len(self._limits) - 1)
        excess = self._excess(embeddings, names, self._limits[0])
        return _counted(
            [Glanced(each if over < 0 else None) for each, over in zip(embeddings, excess, strict=True)]
        )

    def _excess(self, embeddings: Floats, names: Sequence[str], limits: Mapping[str, float]) -> Floats:
        """How far each one's worst score is over its limit."""
        over = self._log_odds(embeddings, names) - [limits[name] for name in names]
        return np.asarray(over.max(axis=1, initial=-np.inf))


def _counted(results: list[Glanced]) -> list[Glanced]:
    settled = sum(each.embedding is not None for each in results)
    metrics.GLANCES.labels("settled").inc(settled)
    metrics.GLANCES.labels("looked_again").inc(len(results) - settled)
    return results
