"""A worker process, from start to stop."""

import signal
from collections.abc import Callable
from contextlib import closing

import structlog

from siftline.contract import metrics
from siftline.contract.codec import EventLimits
from siftline.stages.stage import Stage
from siftline.stages.table import topics_of
from siftline.stream.kafka.cluster import Cluster
from siftline.stream.loop.worker import Worker
from siftline.stream.settings import KafkaSettings, WorkerSettings
from siftline.stream.telemetry.health import HealthServer

log = structlog.get_logger()


def serve(
    build: Callable[[], Stage],
    name: str,
    kafka: KafkaSettings,
    worker: WorkerSettings,
    events: EventLimits,
) -> None:
    """Build a stage and run it until SIGTERM or SIGINT. Call it on the main thread. Raises `SetupError`."""
    loop: Worker | None = None

    def on_signal(*_: object) -> None:
        if loop is None:
            # On Python 3.11, `sys.exit` in a confluent-kafka callback comes out as a `SystemError`.
            raise SystemExit(0)
        loop.stop()

    def unready() -> str | None:
        if loop is None:
            return "The stage is being built."
        return None if loop.ready else "The worker is not in its group, or Kafka does not answer."

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, on_signal)
    metrics.READY.labels(name).set(0)
    health = HealthServer(
        worker.metrics_host, worker.metrics_port, unready=unready, stuck=lambda: loop.stuck if loop else None
    )
    with closing(health):
        # A wrong address should show at once, not after minutes of loading models.
        reads, writes = topics_of(name, kafka.names)
        Cluster(kafka).require({*reads, *writes})
        log.info("starting", metrics_port=health.port, bootstrap=kafka.bootstrap, delivery=kafka.delivery)
        stage = build()
        try:
            loop = Worker(stage, kafka, worker, events)
            loop.run()
        finally:
            # Closing could wait for ever on a thread that is still in the stage.
            if not (loop and loop.busy):
                stage.close()
        log.info("stopped")
