"""A profile: what `siftline judge profile` learnt about one pair of models on one link."""

from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from siftline.contract.errors import SetupError
from siftline.models.judge.bandit import Network

VERSION = 1

Stored = TypeVar("Stored")
Temperature = Annotated[float, Meta(gt=0)]
Evidence = list[list[list[float]]]


class Training(Struct, frozen=True):
    """The bandit as it starts. `delays_s` is what a frame took at each of the `densities`."""

    densities: Annotated[list[Annotated[int, Meta(ge=1)]], Meta(min_length=1)]
    delays_s: list[Annotated[float, Meta(gt=0)]]
    network: Network
    evidence: Evidence


class Profile(Struct, frozen=True):
    """`local` and `remote` are the models as replies name them, and `checkpoint` is where the large one is.

    `remote_temperatures` is by density, and 0 stands for frames. Without shared tokens there is no `bandit`.
    """

    local: str
    remote: str
    checkpoint: str
    questions: int
    temperature: Temperature
    remote_temperatures: dict[int, Temperature]
    bandit: Training | None = None
    version: int = VERSION


class _Versioned(Struct):
    version: int


def read_stored(path: Path, kind: type[Stored], what: str) -> Stored:
    """Read a profile, or a bandit's state. Raises `SetupError`."""
    try:
        data = path.read_bytes()
        if (version := msgspec.json.decode(data, type=_Versioned).version) != VERSION:
            raise SetupError(f"{path} is version {version}; this release reads version {VERSION}.")
        return msgspec.json.decode(data, type=kind)
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise SetupError(f"{path} is not {what}: {error}.") from None
