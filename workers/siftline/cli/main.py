"""The `siftline` command."""

import io
import os
import signal
import sys
from typing import NoReturn

import typer

from siftline.cli import (
    ask,
    calibrate,
    demo,
    desk,
    distill,
    dlq,
    doctor,
    eval,
    hashes,
    heads,
    init,
    judge,
    keys,
    labels,
    models,
    policy,
    reconcile,
    scan,
    serve,
    status,
    submit,
    topics,
    verdicts,
    worker,
)
from siftline.contract.errors import SetupError

# The extra that brings each package which the base install lacks.
_EXTRAS = {
    "aws_msk_iam_sasl_signer": "msk",
    "easyocr": "easyocr",
    "faust": "faust",
    "opentelemetry": "otel",
    **dict.fromkeys(("alembic", "fastapi", "psycopg", "sqlalchemy", "starlette", "uvicorn"), "serve"),
}

app = typer.Typer(
    help="Moderate images, video and text with a fleet of Kafka workers.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(demo.demo)
app.command()(scan.scan)
app.command()(serve.serve)
app.command()(worker.worker)
app.add_typer(topics.app, name="topics")
app.command()(submit.submit)
app.command()(verdicts.verdicts)
app.command()(status.status)
app.command()(reconcile.reconcile)
app.command()(reconcile.monitor)
app.add_typer(dlq.app, name="dlq")
app.add_typer(keys.app, name="keys")
app.add_typer(desk.app, name="desk")
app.add_typer(labels.app, name="labels")
app.add_typer(policy.app, name="policy")
app.command("eval")(eval.evaluate)
app.command()(calibrate.calibrate)
app.add_typer(heads.app, name="heads")
app.command()(distill.distill)
app.add_typer(hashes.app, name="hashes")
app.command()(ask.ask)
app.add_typer(judge.app, name="judge")
app.add_typer(models.app, name="models")
app.command()(doctor.doctor)
app.command()(init.init)


@app.callback()
def _start() -> None:
    from siftline.stream.telemetry.logs import configure_logs

    configure_logs("warning")
    for switch in ("HF_HUB_DISABLE_TELEMETRY", "ORT_DISABLE_TELEMETRY", "DO_NOT_TRACK"):
        os.environ.setdefault(switch, "1")


def _interrupt(*_: object) -> NoReturn:
    """On Python 3.11, only what a `raise` statement raised comes out of a confluent-kafka callback whole."""
    raise KeyboardInterrupt


def run() -> None:
    """Run the command line. Trouble that the user can fix ends in one line, not in a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        app()
    except SetupError as error:
        sys.exit(f"siftline: {error}")
    except OSError as error:
        if error.filename is None:
            raise
        sys.exit(f"siftline: {error.filename}: {error.strerror}.")
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        extra = _EXTRAS.get(package, "cpu")
        sys.exit(f"siftline: This needs {package}, which is not installed. Install Siftline with [{extra}].")
