"""Ctrl-C stays Ctrl-C, though it comes just as Kafka's client is about to call back into Python."""

import signal
import threading
import time

import pytest

from siftline.client import sync
from siftline.client.sync import Client
from siftline.contract.event import Event
from siftline.stream.kafka.embedded import EmbeddedBroker
from tests.client.answering import Cluster, verdict


@pytest.fixture
def interrupted():
    """Runs a wait with Ctrl-C pressed soon into it. The wait may end first on a busy machine."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)

    def run(wait):
        threading.Timer(0.02, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
        wait()
        time.sleep(60)

    yield run
    signal.signal(signal.SIGINT, before)


def test_while_an_acknowledgement_is_awaited(interrupted, monkeypatch):
    monkeypatch.setattr(sync, "_POLL_S", 0.15)
    with Client(config={"test.mock.num.brokers": 1, "test.mock.broker.rtt": 100}) as client:
        client.submit(Event("connects", text="hello"))
        with pytest.raises(KeyboardInterrupt):
            interrupted(lambda: client.submit(Event("post", text="hello")))


def test_while_a_stream_is_told_that_its_broker_has_gone(interrupted, monkeypatch):
    monkeypatch.setattr(sync, "_POLL_S", 0.15)
    broker = EmbeddedBroker()
    Cluster(broker.bootstrap).publish(verdict("post"))
    with Client(broker.bootstrap) as client:
        stream = client.verdicts(idle_s=60)
        next(stream)
        threading.Timer(0.06, broker.close).start()
        with pytest.raises(KeyboardInterrupt):
            interrupted(lambda: list(stream))
