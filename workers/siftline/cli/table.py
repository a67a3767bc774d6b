"""Showing verdicts, to people or to programs."""

import sys
from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text

from siftline.contract.codec import encode
from siftline.contract.verdict import Action, Verdict

_COLOURS = {
    Action.ALLOW: "green",
    Action.WARN: "yellow",
    Action.AGE_RESTRICT: "yellow",
    Action.REVIEW: "magenta",
    Action.BLOCK: "red",
}
_NOTABLE_SCORE = 0.15
# Where no terminal gives a width, a row should stay on one line for grep.
PIPE_WIDTH = 240


def print_json(message: object) -> None:
    """JSON is UTF-8 whatever the locale."""
    sys.stdout.buffer.write(encode(message) + b"\n")
    sys.stdout.buffer.flush()


def print_verdicts(verdicts: Iterable[Verdict], *, as_json: bool) -> None:
    """Print each verdict as JSON as it comes, or all of them as one table at the end."""
    if as_json:
        for verdict in verdicts:
            print_json(verdict)
        return
    table = Table(box=None, pad_edge=False, header_style="bold")
    for heading in ("Upload", "Context", "Action", "Route", "Why"):
        table.add_column(heading, overflow="fold", no_wrap=heading == "Action")
    for verdict in verdicts:
        table.add_row(*_cells(verdict))
    Console(width=None if sys.stdout.isatty() else PIPE_WIDTH).print(table)


def print_line(verdict: Verdict) -> None:
    """Print one verdict on one line, for streams that do not end."""
    Console().print(Text("  ").join(filter(None, _cells(verdict))), soft_wrap=True)


def _cells(verdict: Verdict) -> list[Text]:
    return [
        Text(printable(verdict.id)),
        Text(printable(" ".join(verdict.context.values()))),
        Text(verdict.action, style=_COLOURS[verdict.action]),
        Text(" → ".join(verdict.stages)),
        Text(printable(_why(verdict))),
    ]


def _why(verdict: Verdict) -> str:
    if verdict.error:
        return f"{verdict.error.code}: {verdict.error.message}"
    ranked = sorted(verdict.scores.items(), key=lambda pair: -pair[1])
    scores = ", ".join(f"{name} {score:.2f}" for name, score in ranked if score >= _NOTABLE_SCORE)
    rules = ", ".join(reason.rule for reason in verdict.reasons)
    return f"{rules} ({scores})" if rules and scores else rules or scores


def printable(text: str) -> str:
    """Events are untrusted, and must not send control codes to a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
