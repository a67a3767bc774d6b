"""`siftline init`: a copy of the default rules and settings, to edit."""

import shutil
from pathlib import Path
from typing import Annotated

from typer import Argument, echo

from siftline.contract.errors import SetupError
from siftline.contract.shipped import RULES_DIR


def init(directory: Annotated[Path, Argument(help="Where to put them.")] = Path()) -> None:
    """Copy the default rules and settings, to edit. Never overwrites."""
    from siftline.settings.load import DEFAULT_FILE
    from siftline.settings.reference import template

    rules, settings = directory / RULES_DIR.name, directory / DEFAULT_FILE
    if settings.exists():
        raise SetupError(f"{settings} exists already. Move it away, or name another folder.")
    # A checkout has the rules already, and so does a folder that `calibrate` or `heads train` made.
    if not (kept := rules.is_dir()):
        shutil.copytree(RULES_DIR, rules, copy_function=shutil.copyfile)
    settings.write_text(template({"rules.dir": rules.name}), encoding="utf-8")
    done = (
        f"Wrote {settings}, and kept the {rules}/ that is there" if kept else f"Wrote {settings} and {rules}/"
    )
    echo(f"{done}. Commands that run in that folder use them.")
