"""`siftline scan`: the fleet's stages on local files, with no broker."""

from contextlib import closing
from itertools import tee
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from siftline.cli import measuring, options
from siftline.cli.pairs import Context, full_context
from siftline.contract.errors import SetupError
from siftline.contract.names import StageName

Stages = Annotated[
    str | None,
    Option(help="The model stages to use, such as classify,ocr. The policy always runs.", show_default="all"),
]


def scan(
    paths: Annotated[list[Path], Argument(help="Pictures, clips, or folders of them.")],
    country: options.Country = None,
    service: options.Service = None,
    context: Context = None,
    text: Annotated[str | None, Option(help="A caption, given to every file.")] = None,
    stages: Stages = None,
    report: measuring.Report = None,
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

    measuring.check_report(report)
    files = files_under(paths)
    flags = {"rules.dir": rules, "rules.reload_s": 0, "media.roots": roots_of(files), **routing_of(stages)}
    settings = load_settings(config, flags)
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
        printed, kept = tee(verdicts) if report else (verdicts, ())
        print_verdicts(printed, as_json=as_json)
    if report:
        from siftline.media.reader import MediaReader
        from siftline.tuning.report.pages import scan_page

        with closing(MediaReader(settings.media)) as reader:
            report.write_bytes(scan_page(list(zip(files, kept, strict=True)), reader))


def routing_of(stages: str | None) -> dict[str, bool]:
    if stages is None:
        return {}
    names = set(stages.lower().replace(",", " ").split())
    if unknown := sorted(names - set(StageName)):
        raise SetupError(f"--stages: {unknown[0]} is not a stage. Choose from classify, ocr and escalate.")
    if StageName.CLASSIFY not in names:
        raise SetupError("--stages needs classify, which tells the other stages where to look.")
    return {"routing.ocr": StageName.OCR in names, "routing.escalate": StageName.ESCALATE in names}
