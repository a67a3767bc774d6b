"""A specialist: an image classifier from the hub, as the source of an attribute's score."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from siftline.contract.errors import SetupError
from siftline.models.classifier.arrays import Floats
from siftline.models.classifier.batcher import Model
from siftline.models.classifier.jobs import SpecialistManifest

_LABELS_SHOWN = 8


@dataclass(frozen=True)
class LoadedSpecialist:
    name: str
    manifest: SpecialistManifest
    graph: Model

    def columns(self, labels: Sequence[str]) -> list[int]:
        """Where these labels are in the output. Case is ignored, and one of "tabby, tabby cat" will do."""
        known = [
            {name.strip().casefold() for name in (label, *label.split(","))} for label in self.manifest.labels
        ]
        columns: set[int] = set()
        for label in labels:
            found = {column for column, names in enumerate(known) if label.strip().casefold() in names}
            if not found:
                near = difflib.get_close_matches(label, self.manifest.labels, _LABELS_SHOWN, cutoff=0)
                raise SetupError(f"{self.name} has no label '{label}'. The nearest: {'; '.join(near)}.")
            columns |= found
        if self.manifest.exclusive and len(columns) == len(known):
            raise SetupError(f"All of {self.name}'s labels are chosen, so every picture would score 1.")
        return sorted(columns)

    def log_odds(self, logits: Floats, columns: list[int]) -> Floats:
        """For each row of logits, the log-odds that one of the chosen labels applies."""
        chosen = logits[:, columns]
        if not self.manifest.exclusive:
            return np.asarray(chosen.max(axis=1))
        others = np.delete(logits, columns, axis=1)
        return np.asarray(np.logaddexp.reduce(chosen, axis=1) - np.logaddexp.reduce(others, axis=1))
