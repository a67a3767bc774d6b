"""A worker as a process: its probes, its logs and its signals."""

import json
import signal
import socket
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import closing, contextmanager

import pytest

from siftline.contract.errors import SetupError
from siftline.stream.telemetry.health import HealthServer
from tests.stream.doubles import item
from tests.stream.rig import PATIENCE_S, until

NEVER_BUILT = """
import sys, time
from confluent_kafka import Producer
from siftline.contract.codec import EventLimits
from siftline.contract.names import StageName
from siftline.stream.telemetry.logs import configure_logs
from siftline.stream.loop.serve import serve
from siftline.stream.settings import KafkaSettings, WorkerSettings
configure_logs()
kafka = KafkaSettings(*sys.argv[1:])
def build():
    producer = Producer({"test.mock.num.brokers": 1, "log_level": 0})
    producer.produce("topic", on_delivery=lambda *_: print(flush=True) or time.sleep(600))
    producer.flush(600)
serve(build, StageName.OCR, kafka, WorkerSettings(metrics_port=0), EventLimits())
"""


def get(port, path):
    try:
        with urllib.request.urlopen(f"http://127.0.0.1:{port}{path}", timeout=PATIENCE_S) as response:
            return response.status, response.read().decode()
    except urllib.error.HTTPError as error:
        with error:
            return error.code, error.read().decode()


@contextmanager
def started(*arguments, env=None):
    with subprocess.Popen(
        [sys.executable, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, env=env
    ) as process:
        try:
            yield process, json.loads(process.stderr.readline())["metrics_port"]
        finally:
            process.kill()


@pytest.mark.kafka
def test_a_worker_serves_metrics_logs_json_and_drains_on_sigterm(rig, monkeypatch):
    monkeypatch.setenv("SIFTLINE_KAFKA_PREFIX", rig.kafka.prefix)
    flags = ["--bootstrap", rig.kafka.bootstrap, "--metrics-port", "0"]
    with started("-m", "siftline", "worker", "policy", *flags) as (process, port):
        until(lambda: get(port, "/readyz")[0] == 200)
        rig.send(item("post-81"), topic=rig.names.topic("scored"))
        (verdict,) = rig.verdicts(1)
        counted = f'siftline_verdicts_total{{action="{verdict.action}",policy="{verdict.policy.name}"}} 1.0'
        until(lambda: counted in get(port, "/metrics")[1])
        process.terminate()
        lines = [json.loads(line) for line in process.stderr]
        assert process.wait() == 0
    assert [(line["stage"], line["to"]) for line in lines if line.get("id") == "post-81"] == [
        ("policy", "verdict")
    ]
    assert rig.cluster.members(rig.names.group("policy")) == 0


@pytest.mark.kafka
def test_while_its_stage_is_built_a_worker_is_alive_unready_and_out_of_the_group(rig):
    with started("-c", NEVER_BUILT, rig.kafka.bootstrap, rig.kafka.prefix) as (process, port):
        assert (get(port, "/healthz")[0], get(port, "/readyz")[0]) == (200, 503)
        assert rig.cluster.members(rig.names.group("ocr")) == 0
        process.stdout.readline()  # it is in a callback of Kafka's client, the worst place for a signal
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_S) == 0


def test_a_failed_check_says_why():
    with closing(HealthServer("127.0.0.1", 0, unready=lambda: None, stuck=lambda: "It is stuck.")) as server:
        assert get(server.port, "/healthz") == (503, "It is stuck.\n")
        assert (get(server.port, "/readyz")[0], get(server.port, "/other")[0]) == (200, 404)


def test_a_taken_port_is_an_error_only_when_it_was_asked_for(monkeypatch):
    checks = {"unready": lambda: None, "stuck": lambda: None}
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        monkeypatch.setattr("siftline.stream.telemetry.health.DEFAULT_METRICS_PORT", taken)
        with closing(HealthServer("127.0.0.1", None, **checks)) as server:
            assert server.port != taken
        with pytest.raises(SetupError, match=f"{taken}: Address already in use"):
            HealthServer("127.0.0.1", taken, **checks)
