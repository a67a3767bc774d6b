"""`siftline demo`: the whole fleet on this machine, with nothing else installed."""

import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import tee
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

from msgspec.structs import replace
from typer import Argument, Option, echo

from siftline.cli import options
from siftline.cli.inputs import event_for, files_under, roots_of
from siftline.cli.processes import WorkerProcesses
from siftline.contract.errors import SetupError
from siftline.contract.event import Event, Media
from siftline.contract.verdict import Verdict
from siftline.stages.table import stage_names
from siftline.stream.settings import KafkaSettings

if TYPE_CHECKING:
    from siftline.cli.samples import Sample
    from siftline.client.sync import Client
    from siftline.settings.sections import Settings

# The first verdict waits for the models to be downloaded and exported.
_VERDICT_TIMEOUT_S = 3600
# The embedded broker drops what passes 5 MiB in a partition.
_IN_FLIGHT = 32
_WATCH_S = 0.2
_VARIABLES = {
    "SIFTLINE_KAFKA_DELIVERY": "at_least_once",
    "SIFTLINE_KAFKA_CLIENT_SECURITY_PROTOCOL": "plaintext",
    "SIFTLINE_ROUTING_AUDIT_SHARE": "0",
    "SIFTLINE_WORKER_LOG_LEVEL": "error",
}


def demo(
    paths: Annotated[
        list[Path] | None, Argument(help="Pictures, clips, or folders of them.", show_default="some samples")
    ] = None,
    country: options.Country = None,
    service: options.Service = None,
    rules: options.RulesDir = None,
    config: options.Config = None,
    as_json: options.Json = False,
    desk: Annotated[
        bool, Option("--desk", help="End with the review desk open on them, until Ctrl-C.")
    ] = False,
    port: Annotated[
        int | None, Option(help="The desk's port. 0 picks a free one.", show_default="8080")
    ] = None,
) -> None:
    """Run a broker and four workers on this machine, and moderate samples or your files."""
    from siftline.cli.samples import write_samples
    from siftline.cli.table import print_verdicts
    from siftline.client.sync import Client
    from siftline.settings.load import load_settings
    from siftline.stream.kafka.embedded import EmbeddedBroker

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, _unwind)
    prefix = (settings := load_settings(config, {"rules.dir": rules, "serve.port": port})).kafka.prefix
    context = options.context_of(country, service)
    with tempfile.TemporaryDirectory(prefix="siftline-demo-") as scratch, EmbeddedBroker(prefix) as broker:
        files = files_under(paths) if paths else []
        samples = [] if paths else write_samples(Path(scratch))
        events = [event_for(file, context) for file in files] + [_event(each, context) for each in samples]
        flags = [f"--bootstrap={broker.bootstrap}", "--metrics-port=0"]
        flags += [f"--{name}={path}" for name, path in [("rules", rules), ("config", config)] if path]
        flags += [f"--media-root={root}" for root in roots_of(files) or [scratch]]
        echo(
            "The embedded broker is not durable: it is for trying Siftline. `make kafka` runs a real one.",
            err=True,
        )
        echo("Starting four workers. The first run downloads the models, about 4 GB.", err=True)
        with (
            WorkerProcesses(flags, _VARIABLES) as workers,
            Client(broker.bootstrap, prefix) as client,
            _while_all_run(workers, client),
        ):
            for stage in stage_names():
                workers.start(stage)
            verdicts = client.moderate_all(events, timeout_s=_VERDICT_TIMEOUT_S, in_flight=_IN_FLIGHT)
            printed, kept = tee(verdicts)
            print_verdicts(printed, as_json=as_json)
            if desk:
                kafka = KafkaSettings(broker.bootstrap, prefix, delivery="at_least_once")
                media = replace(settings.media, roots=roots_of(files) or (scratch,), store=f"{scratch}/store")
                own = replace(settings.desk, database=f"{scratch}/desk.sqlite", sample_share=1.0)
                _open_desk(
                    replace(settings, kafka=kafka, media=media, desk=own), zip(events, kept, strict=True)
                )


def _unwind(number: int, _: object) -> NoReturn:
    """As an exception, a signal leaves the demo's blocks, which stops the workers."""
    raise SystemExit(128 + number)


def _open_desk(settings: "Settings", moderated: Iterable[tuple[Event, Verdict]]) -> None:
    from siftline.cli.serve import setup_of
    from siftline.desk.access import Role
    from siftline.desk.recording import Submission
    from siftline.web import server

    with (
        server.listen(settings.serve) as listener,
        server.open_gateway(setup_of(settings, local=False)) as gateway,
    ):
        for event, verdict in moderated:
            gateway.desk.recording.add([Submission(event, verdict.source, verdict.submitted_at), verdict])
        key = gateway.access.add("demo", Role.ADMIN, {}, "(demo)")
        echo(
            f"The desk is open at {server.address_of(listener)}/review until Ctrl-C. Sign in with {key}",
            err=True,
        )
        server.run_until_signal(gateway, listener)


def _event(sample: "Sample", context: dict[str, str]) -> Event:
    name = f'{sample.path.name} "{sample.caption}"' if sample.caption else sample.path.name
    return Event(
        name, (Media(uri=sample.path.as_uri()),), text=sample.caption, context=sample.context | context
    )


@contextmanager
def _while_all_run(workers: WorkerProcesses, client: "Client") -> Iterator[None]:
    """End the wait for verdicts as soon as a worker dies, since they would never come."""
    from siftline.client.errors import ClientError

    done = threading.Event()

    def watch() -> None:
        while not done.wait(_WATCH_S):
            if workers.ended():
                client.close()
                return

    threading.Thread(target=watch, name="watch", daemon=True).start()
    try:
        yield
    except ClientError:
        if ended := workers.ended():
            raise SetupError(f"The {ended[0]} worker stopped. Its last lines above say why.") from None
        raise
    finally:
        done.set()
