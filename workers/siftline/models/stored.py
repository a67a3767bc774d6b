"""Reading the versioned JSON files that hold what was trained: heads, judge profiles and bandit state."""

from pathlib import Path
from typing import TypeVar

import msgspec

from siftline.contract.errors import SetupError

Stored = TypeVar("Stored")


class _Versioned(msgspec.Struct):
    version: int


def read_stored(path: Path, kind: type[Stored], version: int, what: str) -> Stored:
    """The version is checked first, so that a later file is not called broken. Raises `SetupError`."""
    try:
        data = path.read_bytes()
        if (found := msgspec.json.decode(data, type=_Versioned).version) != version:
            raise SetupError(f"{path} is version {found}; this release reads version {version}.")
        return msgspec.json.decode(data, type=kind)
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise SetupError(f"{path} is not {what}: {error}.") from None
