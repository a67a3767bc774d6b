"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Config = Annotated[
    Path | None, Option(help="A TOML settings file.", show_default="siftline.toml, if there is one")
]
Json = Annotated[bool, Option("--json", help="Print only JSON, one object a line.")]
Bootstrap = Annotated[str | None, Option(help="Kafka's bootstrap servers.", show_default="127.0.0.1:9092")]
RulesDir = Annotated[Path | None, Option("--rules", help="A rules folder.", show_default="the shipped rules")]
Country = Annotated[str | None, Option(help="The country in the context, such as JP.")]
Service = Annotated[str | None, Option(help="The service in the context, such as teen.")]


def context_of(country: str | None, service: str | None) -> dict[str, str]:
    context = {"country": country and country.upper(), "service": service}
    return {key: value for key, value in context.items() if value}
