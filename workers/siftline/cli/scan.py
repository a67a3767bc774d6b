"""`siftline scan`: the fleet's stages on local files, with no broker."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from siftline.cli import options
from siftline.cli.pairs import Context, full_context
from siftline.contract.errors import SetupError
from siftline.contract.names import StageName


def scan(
    paths: Annotated[list[Path], Argument(help="Pictures, clips, or folders of them.")],
    country: options.Country = None,
    service: options.Service = None,
    context: Context = None,
    text: Annotated[str | None, Option(help="A caption, given to every file.")] = None,
    stages: Annotated[
        str | None,
        Option(
            help="The model stages to use, such as classify,ocr. The policy always runs.", show_default="all"
        ),
    ] = None,
    rules: options.RulesDir = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Moderate files on this machine, with no broker."""
    from rich.console import Console
    from rich.progress import track

    from siftline.cli.inputs import event_for, files_under, roots_of
    from siftline.cli.table import print_verdicts
    from siftline.settings.load import load_settings
    from siftline.stages.build import build_stage
    from siftline.stages.pipeline import Pipeline

    files = files_under(paths)
    settings = load_settings(config, {"rules.dir": rules, "media.roots": roots_of(files), **_routing(stages)})
    events = (event_for(file, full_context(country, service, context), text) for file in files)
    console = Console(stderr=True)
    with Pipeline(lambda name: build_stage(name, settings)) as pipeline:
        verdicts = track(
            pipeline.moderate_all(events),
            "Scanning",
            total=len(files),
            console=console,
            transient=True,
            disable=as_json or not console.is_terminal,
        )
        print_verdicts(verdicts, as_json=as_json)


def _routing(stages: str | None) -> dict[str, bool]:
    if stages is None:
        return {}
    names = set(stages.lower().replace(",", " ").split())
    if unknown := sorted(names - set(StageName)):
        raise SetupError(f"--stages: {unknown[0]} is not a stage. Choose from classify, ocr and escalate.")
    if StageName.CLASSIFY not in names:
        raise SetupError("--stages needs classify, which tells the other stages where to look.")
    return {"routing.ocr": StageName.OCR in names, "routing.escalate": StageName.ESCALATE in names}
