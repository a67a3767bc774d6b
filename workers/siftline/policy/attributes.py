"""Load a rules folder's attributes and calibration."""

from pathlib import Path

from siftline.contract.attribute import Attributes
from siftline.contract.calibration import Calibration
from siftline.contract.shipped import RULES_DIR
from siftline.policy.yaml_file import RulesError, error_at, load_yaml

_RESERVED = ("answers", "context", "false", "in", "null", "true")


def rules_file(directory: Path, name: str) -> Path:
    """The folder's own file or subfolder of this name, else the shipped one. Raises `RulesError`."""
    if not directory.is_dir():
        raise RulesError(directory, None, "there is no such rules folder", "`siftline init` makes one.")
    own = directory / name
    # A dangling link is a broken file, which must not quietly become the shipped one.
    return own if own.exists() or own.is_symlink() else RULES_DIR / name


def load_attributes(directory: Path) -> Attributes:
    """Read `attributes.yaml`. Raises `RulesError`."""
    path = rules_file(directory, "attributes.yaml")
    attributes = load_yaml(path, Attributes)
    for name in attributes.attributes:
        if name in _RESERVED:
            problem = f"'{name}' has a meaning of its own in conditions"
            raise error_at(path, ("attributes", name), problem, "Choose another name.")
    return attributes


def load_calibration(directory: Path) -> Calibration:
    """Read `calibration.yaml`. With no such file nothing is calibrated. Raises `RulesError`."""
    path = rules_file(directory, "calibration.yaml")
    if path.parent == RULES_DIR and not path.exists():
        return Calibration()
    calibration = load_yaml(path, Calibration)
    for name, fit in calibration.attributes.items():
        if not 0 <= fit.doubt[0] <= fit.doubt[1] <= 1:
            hint = "Write [low, high], both from 0 to 1."
            raise error_at(path, ("attributes", name, "doubt"), f"{list(fit.doubt)} is not a band", hint)
    return calibration
