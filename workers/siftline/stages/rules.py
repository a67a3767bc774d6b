"""The rules folder, as the model stages read it."""

from dataclasses import dataclass
from pathlib import Path

from siftline.contract.attribute import Attributes
from siftline.contract.calibration import Calibration
from siftline.contract.errors import SetupError
from siftline.policy.attributes import load_attributes, load_calibration
from siftline.policy.cues import Cues, load_cues
from siftline.policy.policies import Policies, load_policies


@dataclass(frozen=True)
class Rules:
    """One consistent reading of the folder. A stage uses one for the whole of an item."""

    attributes: Attributes
    calibration: Calibration
    cues: Cues
    policies: Policies

    @property
    def told_by_text(self) -> set[str]:
        """The attributes whose score text can raise."""
        return {name for name, attribute in self.attributes.attributes.items() if attribute.cues}


def load_rules(directory: Path) -> Rules:
    """Read and check the folder. Raises `SetupError`."""
    attributes, cues = load_attributes(directory), load_cues(directory)
    for name, attribute in attributes.attributes.items():
        if unknown := sorted(set(attribute.cues) - set(cues.names)):
            raise SetupError(f"attributes.yaml: {name} weighs the cue {unknown[0]}, which cues.yaml lacks.")
    return Rules(attributes, load_calibration(directory), cues, load_policies(directory))
