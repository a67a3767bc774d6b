"""Files that a measurement could not use. They are always reported."""

from collections.abc import Sequence

from msgspec import Struct

from siftline.contract.errors import Failure, SetupError
from siftline.tuning.labels import LABELS_FILE


class Problem(Struct, frozen=True):
    """A file that was not checked in full. One that is not `scored` counts in the actions alone."""

    file: str
    code: str
    message: str
    scored: bool = False


def problem_of(file: str, failure: Failure, *, scored: bool = False) -> Problem:
    return Problem(file, failure.code, failure.message, scored)


def stray_problems(strays: Sequence[str]) -> list[Problem]:
    message = f"It is in no label's folder, and there is no {LABELS_FILE}."
    return [Problem(name, "no_label", message) for name in strays]


def nothing_readable(problems: Sequence[Problem]) -> SetupError:
    return SetupError(f"No file could be scored. The first, {problems[0].file!r}: {problems[0].message}")
