"""`siftline models`: prepare models ahead of time."""

from typing import Annotated

from typer import Option, Typer

from siftline.cli import options

app = Typer(help="Prepare models ahead of time.", no_args_is_help=True)


@app.command()
def export(
    profile: Annotated[
        str | None, Option(help="fast, int8, fp16 or fp32.", show_default="the classifier's setting")
    ] = None,
    device: Annotated[
        str | None,
        Option(
            help="cpu, cuda or tensorrt, which also builds the engine.",
            show_default="the classifier's setting",
        ),
    ] = None,
    force: Annotated[bool, Option("--force", help="Export the classifier even if it is cached.")] = False,
    judge: Annotated[
        bool, Option("--judge", help="Also prepare the judge, as an escalate worker would.")
    ] = False,
    rules: options.RulesDir = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Fill the cache with the classifier's graph, prompts and specialists, and with the text encoder."""
    from contextlib import closing

    from siftline.cli.table import print_json
    from siftline.models.classifier.backbone import Backbone
    from siftline.models.classifier.classifier import Classifier
    from siftline.models.classifier.store import Store
    from siftline.models.judge.build import build_judge
    from siftline.settings.load import load_settings
    from siftline.stages.build import Parts
    from siftline.stages.rules import load_rules

    flags = {"classifier.profile": profile, "classifier.device": device, "rules.dir": rules}
    settings = load_settings(config, flags)
    in_force, store = load_rules(settings.rules.directory), Store(settings.classifier)
    if force:
        store.discard(
            [one.specialist.model for one in in_force.attributes.attributes.values() if one.specialist]
        )
    with closing(Backbone(settings.classifier)) as backbone:
        classifier = Classifier(backbone, in_force.attributes, in_force.calibration, settings.rules.directory)
    Parts(settings).prepare_texts()
    if judge:
        build_judge(settings.judge).close()
    if as_json:
        print_json({"schema": 1, "model": classifier.name, "folder": str(store.root)})
    else:
        print(f"{classifier.name} is ready in {store.root}.")
