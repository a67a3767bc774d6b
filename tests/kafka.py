"""A real Apache Kafka for tests and benchmarks, started by the script that `make kafka` runs."""

import os
import random
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from itertools import islice
from pathlib import Path

import pytest
from confluent_kafka import KafkaException, Producer
from confluent_kafka.admin import AdminClient
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

RUN = Path(__file__).parents[1] / "deploy" / "kafka" / "run"
SESSION_TIMEOUT_S = 6
START_TIMEOUT_S = 300
PASSWORD = "only-for-tests"

# Below the ports that the system gives to clients, one of which could be taken before its server starts.
_PORTS = iter(range(random.SystemRandom().randrange(10_000, 28_000), 32_768))
_MEMORY = Path("/dev/shm")
_QUICK = {
    "group.consumer.heartbeat.interval.ms": 300,
    "group.consumer.min.session.timeout.ms": 1000,
    "group.consumer.session.timeout.ms": SESSION_TIMEOUT_S * 1000,
    "group.min.session.timeout.ms": 1000,
    "broker.heartbeat.interval.ms": 1000,
    "log.index.size.max.bytes": 65536,
}


def missing_tools():
    return [tool for tool in ("java", "mvn") if not shutil.which(tool)]


def free_ports(count):
    """Ports in a row that this process has not given out before."""
    while True:
        ports = list(islice(_PORTS, count))
        with suppress(OSError), ExitStack() as stack:
            for port in ports:
                stack.enter_context(socket.socket()).bind(("127.0.0.1", port))
            return ports


def _quick_folder():
    """In memory, where there is room.

    A controller syncs each vote to disk. While another program writes gigabytes, that takes longer than an
    election may, and two nodes never agree on a leader.
    """
    roomy = _MEMORY.is_dir() and shutil.disk_usage(_MEMORY).free > 4 * 2**30
    return tempfile.TemporaryDirectory(prefix="siftline-kafka-", dir=_MEMORY if roomy else None)


def _variables(optimise, version):
    return {"KAFKA_JAVA_OPTS": "" if optimise else "-XX:TieredStopAtLevel=1", "KAFKA_VERSION": version}


def _fetch_jars(variables):
    subprocess.run([RUN, "--classpath"], check=True, stdout=subprocess.DEVNULL, env=os.environ | variables)


def _self_signed():
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "127.0.0.1")])
    now, day = datetime.now(UTC), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), now - day, now + day
        )
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), critical=False)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return private, certificate.public_bytes(Encoding.PEM)


class Broker:
    """One node with short group time-outs. It keeps its port and its data when it is started again.

    `secure_bootstrap` wants TLS and a password. There the user `admin` may do anything, and `limited` only
    what a test grants. `optimise` turns on Java's optimising compiler, which does not pay in a short run.
    """

    def __init__(self, data: Path, *, optimise=False, version=""):
        self.data = data
        self.log = data / "broker.log"
        self._port, self._controller_port, self._secure_port = free_ports(3)
        self.bootstrap = f"127.0.0.1:{self._port}"
        self.secure_bootstrap = f"127.0.0.1:{self._secure_port}"
        self.variables = _variables(optimise, version)
        self._process = None

    def start(self):
        """Blocks until the broker can run a transaction, which is well after its port opens."""
        _fetch_jars(self.variables)
        self.data.mkdir(parents=True, exist_ok=True)
        command = [RUN, "--data", self.data, "--port", str(self._port)]
        command += ["--controller-port", str(self._controller_port)]
        # A starved node should not fence itself, but a restarted one waits this long for its past self.
        patience = {"broker.session.timeout.ms": 9000 if self.log.exists() else 600_000}
        for name, value in (_QUICK | patience | self._security()).items():
            command += ["--set", f"{name}={value}"]
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | self.variables)
        try:
            _wait_until_ready(self.bootstrap, [self._process], self.log)
        except BaseException:
            self.kill()
            raise

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def restart(self):
        self.kill()
        self.start()

    @contextmanager
    def frozen(self):
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def login(self, user, password=PASSWORD):
        """The client settings for `secure_bootstrap`."""
        return {
            "security.protocol": "SASL_SSL",
            "sasl.mechanism": "PLAIN",
            "sasl.username": user,
            "sasl.password": password,
            "ssl.ca.location": str(self.data / "certificate.pem"),
        }

    def _security(self):
        if not (self.data / "keystore.pem").exists():
            key, certificate = _self_signed()
            (self.data / "certificate.pem").write_bytes(certificate)
            (self.data / "keystore.pem").write_bytes(key + certificate)
        listeners = f"PLAINTEXT://{self.bootstrap},SASL_SSL://{self.secure_bootstrap}"
        users = f'user_admin="{PASSWORD}" user_limited="{PASSWORD}"'
        return {
            "listeners": f"{listeners},CONTROLLER://127.0.0.1:{self._controller_port}",
            "advertised.listeners": listeners,
            "listener.security.protocol.map": "PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT",
            "ssl.keystore.type": "PEM",
            "ssl.keystore.location": self.data / "keystore.pem",
            "sasl.enabled.mechanisms": "PLAIN,OAUTHBEARER",
            "listener.name.sasl_ssl.oauthbearer.sasl.jaas.config": (
                "org.apache.kafka.common.security.oauthbearer.OAuthBearerLoginModule required;"
            ),
            "listener.name.sasl_ssl.plain.sasl.jaas.config": (
                f"org.apache.kafka.common.security.plain.PlainLoginModule required {users};"
            ),
            "authorizer.class.name": "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
            "super.users": "User:ANONYMOUS;User:admin",
        }


class ThreeBrokers:
    """Nodes 1 to 3 of one cluster. Each can be killed, and started again on its port and data."""

    NODES = (1, 2, 3)

    def __init__(self, logs: Path, *, optimise=False, version=""):
        self.log = logs / "brokers.log"
        self.port = free_ports(2 * len(self.NODES))[0]
        self.bootstrap = ",".join(f"127.0.0.1:{self.port + node - 1}" for node in self.NODES)
        self._variables = _variables(optimise, version)
        self._processes = {}
        self._admin = None

    def __enter__(self):
        _fetch_jars(self._variables)
        self.log.parent.mkdir(parents=True, exist_ok=True)
        self._data = _quick_folder()
        self._admin = AdminClient({"bootstrap.servers": self.bootstrap, "log_level": 0})
        try:
            self.start(*self.NODES)
            self.wait_until_whole()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill(*self._processes)
        self._data.cleanup()
        self._admin = None

    def start(self, *nodes):
        command = [RUN, "--nodes", "3", "--port", str(self.port), "--data", self._data.name]
        for name, value in _QUICK.items():
            command += ["--set", f"{name}={value}"]
        with self.log.open("ab") as log:
            for node in nodes:
                self._processes[node] = subprocess.Popen(
                    [*command, "--node", str(node)], stdout=log, stderr=log, env=os.environ | self._variables
                )

    def kill(self, *nodes):
        for node in nodes:
            process = self._processes.pop(node)
            process.kill()
            process.wait()

    def wait_until_leaderless(self):
        self._wait_for(lambda _, partitions: any(each.leader < 0 for each in partitions))

    def wait_until_whole(self):
        _wait_until_ready(self.bootstrap, self._processes.values(), self.log)
        self._wait_for(
            lambda brokers, partitions: (
                brokers == len(self.NODES)
                and all(each.leader >= 0 and len(each.isrs) == len(each.replicas) for each in partitions)
            )
        )

    def _wait_for(self, condition):
        deadline = time.monotonic() + START_TIMEOUT_S
        while time.monotonic() < deadline:
            with suppress(KafkaException):
                self._admin.poll(0)
                found = self._admin.list_topics(timeout=2)
                partitions = [each for topic in found.topics.values() for each in topic.partitions.values()]
                if condition(len(found.brokers), partitions):
                    return
            time.sleep(0.25)
        raise RuntimeError(f"The cluster did not get there:\n{self.log.read_text()[-3000:]}")


def _wait_until_ready(bootstrap, processes, log):
    probe = Producer(
        {
            "bootstrap.servers": bootstrap,
            "transactional.id": "readiness-probe",
            "reconnect.backoff.max.ms": 200,
            "log_level": 0,
        }
    )
    deadline = time.monotonic() + START_TIMEOUT_S
    while all(process.poll() is None for process in processes) and time.monotonic() < deadline:
        try:
            probe.init_transactions(1)
            return
        except KafkaException as error:
            if not error.args[0].retriable():
                raise
    raise RuntimeError(f"Kafka did not start:\n{log.read_text()[-3000:]}")


@pytest.fixture(scope="session")
def kafka(tmp_path_factory):
    """One broker for the whole run. Tests keep apart by topic prefix, and never stop it."""
    if missing := missing_tools():
        pytest.skip(f"a real Kafka needs Java and Maven; not on the PATH: {', '.join(missing)}")
    with Broker(tmp_path_factory.mktemp("kafka")) as broker:
        yield broker
