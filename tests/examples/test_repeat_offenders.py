import json
import os
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from confluent_kafka import Consumer, Producer

from siftline.contract.codec import encode
from siftline.contract.verdict import Action
from tests.client.answering import verdict

APP = Path(__file__).parents[2] / "examples" / "repeat_offenders.py"
HOUR = datetime.now(UTC).replace(minute=0, second=0, microsecond=0)


def strike(uploader, offset, action=Action.BLOCK, at=HOUR, revision=0):
    # One id puts them all on one partition, so that they are read in order.
    return verdict("post", action, offset, uploader=uploader, submitted_at=at, revision=revision)


@pytest.mark.kafka
def test_only_distinct_committed_standing_blocks_in_one_window_count(real, tmp_path):
    aborted = Producer(
        {"bootstrap.servers": real.bootstrap, "transactional.id": real.prefix, "partitioner": "murmur2"}
    )
    aborted.init_transactions()
    aborted.begin_transaction()
    for offset in range(3):
        aborted.produce(real.names.verdicts, encode(strike("aborted", offset)), "post")
    aborted.flush()
    aborted.abort_transaction()
    real.publish(
        *[strike("repeated", 10)] * 3,
        *(strike("harmless", offset, Action.ALLOW) for offset in range(20, 23)),
        *(strike("slow", 30 + hours, at=HOUR - timedelta(hours=hours)) for hours in range(3)),
        *(strike("cleared", 40), strike("cleared", 40, Action.ALLOW, revision=1)),
        *(strike("cleared", 41), strike("cleared", 42)),
        *(strike("offender", offset) for offset in range(50, 54)),
    )
    environment = os.environ | {"BOOTSTRAP": real.bootstrap, "PREFIX": real.prefix}
    with subprocess.Popen([sys.executable, APP, "worker"], cwd=tmp_path, env=environment) as app:
        try:
            reports = read_reports(real, app)
        finally:
            app.kill()
    assert reports == [{"uploader": "offender", "blocks": 3, "window_start_s": HOUR.timestamp()}]


def read_reports(cluster, app):
    """Every report, until two seconds after the one for the last uploader."""
    config = {
        "group.id": cluster.prefix,
        "auto.offset.reset": "earliest",
        "topic.metadata.refresh.interval.ms": 300,
    }
    reports, deadline = [], time.monotonic() + 120
    with Consumer({"bootstrap.servers": cluster.bootstrap, **config}) as consumer:
        consumer.subscribe([f"{cluster.prefix}repeat-offenders"])
        while time.monotonic() < deadline and app.poll() is None:
            if (message := consumer.poll(0.2)) is not None and not message.error():
                reports.append(json.loads(message.value()))
                if message.key() == b"offender":
                    deadline = time.monotonic() + 2
    return reports
