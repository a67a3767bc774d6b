"""Flags that are given as NAME=VALUE, any number of times."""

from collections.abc import Sequence
from typing import Annotated

from typer import Option

from siftline.cli.options import context_of
from siftline.contract.errors import SetupError

Context = Annotated[
    list[str] | None, Option(metavar="KEY=VALUE", help="Any other key of the context. Repeatable.")
]


def pairs(flag: str, given: Sequence[str] | None) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in given or ():
        name, _, value = (part.strip() for part in text.partition("="))
        if not name or not value:
            raise SetupError(f"{flag} takes NAME=VALUE, not {text!r}.")
        if found.setdefault(name, value) != value:
            raise SetupError(f"{flag} gives {name} two values.")
    return found


def full_context(country: str | None, service: str | None, others: Sequence[str] | None) -> dict[str, str]:
    return pairs("--context", others) | context_of(country, service)
