"""A submission that must be sent again is stored once."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

import pytest
from confluent_kafka import KafkaError

from siftline.client.connection import Connection, read_to_end
from siftline.client.sync import Client
from siftline.contract.event import Event

HOST = "127.0.0.1"
PRODUCE = b"\0\0"
# In the answer to a write, a count of partitions and a partition's number follow the topic's name.
TO_ERROR_CODE = 1 + 4


def frames(connection):
    with suppress(OSError), connection.makefile("rb") as stream:
        while size := stream.read(4):
            yield bytearray(stream.read(int.from_bytes(size)))


def send(connection, frame):
    with suppress(OSError):
        connection.sendall(len(frame).to_bytes(4) + frame)


class LosingReplicas(BaseRequestHandler):
    """Relays to a broker, which seems to lose its replicas just after the first write and for the second."""

    def handle(self):
        self.errors = {}
        with socket.create_connection((HOST, self.server.broker_port)) as broker:
            threading.Thread(target=self.answer, args=[broker], daemon=True).start()
            for request in frames(self.request):
                if request.startswith(PRODUCE) and self.server.errors:
                    error = self.errors[bytes(request[4:8])] = self.server.errors.pop(0)
                    if error == KafkaError.NOT_ENOUGH_REPLICAS:
                        request = request.replace(b"caption", b"damaged")  # so that it is not stored
                send(broker, request)
            broker.shutdown(socket.SHUT_RDWR)

    def answer(self, broker):
        ports = self.server.broker_port, self.server.server_address[1]
        theirs, ours = (HOST.encode() + port.to_bytes(4) for port in ports)
        for answer in frames(broker):
            if error := self.errors.pop(bytes(answer[:4]), None):
                at = answer.index(self.server.topic) + len(self.server.topic) + TO_ERROR_CODE
                answer[at : at + 2] = error.to_bytes(2)
                time.sleep(0.2)
            send(self.request, answer.replace(theirs, ours))


@contextmanager
def relay_to(cluster):
    with ThreadingTCPServer((HOST, 0), LosingReplicas) as relay:
        relay.broker_port = int(cluster.bootstrap.rpartition(":")[2])
        relay.topic = cluster.names.submitted.encode()
        relay.errors = [KafkaError.NOT_ENOUGH_REPLICAS_AFTER_APPEND, KafkaError.NOT_ENOUGH_REPLICAS]
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever).start()
        try:
            yield relay
        finally:
            relay.shutdown()


@pytest.mark.kafka
def test_a_write_that_was_stored_unacknowledged_is_not_doubled_by_trouble_with_the_next(real):
    events = [Event("post", text=f"caption {number}") for number in range(3)]
    with relay_to(real) as relay:
        bootstrap = f"{HOST}:{relay.server_address[1]}"
        with Client(bootstrap, real.prefix, {"batch.num.messages": 1}, timeout_s=60) as client:
            sources = client.submit_all(events)
    stored = read_to_end(Connection(real.bootstrap, {}, 60), real.names.submitted, "tests")
    assert relay.errors == []
    assert [message.offset() for message in stored] == [source.offset for source in sources] == [0, 1, 2]
