"""One run: send events through a fleet under faults, and count what an independent reader finds."""

import asyncio
import json
import random
import threading
import time
import uuid
from collections import Counter
from dataclasses import dataclass

from aiokafka import AIOKafkaConsumer, TopicPartition
from msgspec.structs import replace

from benchmarks.chaos.faults import PATIENCE_S, Fleet, wait_for
from siftline.client.connection import Connection
from siftline.contract.errors import Code, SetupError
from siftline.contract.names import Names, StageName
from siftline.stream.admin.reconcile import find_missing
from siftline.stream.admin.status import sample
from siftline.stream.admin.topics import apply_topics, load_topics
from siftline.stream.kafka.cluster import Cluster
from siftline.stream.settings import KafkaSettings
from tests.kafka import SESSION_TIMEOUT_S

_CONTEXTS = ({}, {"service": "teen"}, {"service": "marketplace"}, {"country": "US", "service": "adult"})
_UNREADABLE_SHARE = 0.002
_FEED_TICK_S = 0.05


@dataclass
class Outcome:
    sent: list[str]
    verdicts: list[dict]
    dead_letters: int
    faults: Counter
    seconds: float
    poisoned: int
    unreconciled: int

    @property
    def actions(self):
        return {verdict["id"]: verdict["action"] for verdict in self.verdicts}

    @property
    def lost(self):
        return len(set(self.sent) - self.actions.keys())

    @property
    def duplicated(self):
        return len(self.verdicts) - len(self.actions)

    @property
    def failures(self):
        return sum(verdict["error"] is not None for verdict in self.verdicts)

    @property
    def blamed(self):
        return {
            each["id"] for each in self.verdicts if (each["error"] or {}).get("code") == Code.WORKER_CRASHED
        }

    @property
    def poison(self):
        return {id for id in self.sent if id.startswith("poison-")}

    def agreement(self, calm):
        ours, theirs = self.actions, calm.actions
        return sum(id in ours and ours[id] == theirs.get(id) for id in calm.sent) / len(calm.sent)


def make_events(count, uris, seed):
    """Records by id. A few are cut short, as a broken producer would send them."""
    draw = random.Random(seed)
    events = {}
    for index in range(count):
        id = f"event-{index}"
        event = {"id": id, "media": [{"uri": uris[index % len(uris)]}], "context": draw.choice(_CONTEXTS)}
        events[id] = json.dumps(event)[: 20 if draw.random() < _UNREADABLE_SHARE else None]
    return events


def run_trial(
    broker, directory, events, faults, *, workers=2, kind="doubles", gap_s=3.0, seed=0, variables=None
):
    """`faults` pair a method of `Fleet` with a stage. Each strikes while its share of events is sent."""
    kafka = KafkaSettings(broker.bootstrap, f"chaos-{uuid.uuid4().hex[:8]}.", timeout_s=120)
    cluster, draw, done = Cluster(kafka), random.Random(seed), Counter()
    topics, unreplicated = load_topics(), Names().inbox(StageName.ESCALATE)
    # With one replica, a broker's death leaves some of this topic's partitions with no leader.
    apply_topics(cluster, topics | {unreplicated: replace(topics[unreplicated], replicas=1)})
    directory = directory / kafka.prefix.rstrip(".")
    directory.mkdir(parents=True)
    variables = {
        "SIFTLINE_BOOTSTRAP": kafka.bootstrap,
        "SIFTLINE_KAFKA_PREFIX": kafka.prefix,
        "SIFTLINE_KAFKA_TIMEOUT_S": "120",
        "SIFTLINE_KAFKA_CLIENT_SESSION_TIMEOUT_MS": str(SESSION_TIMEOUT_S * 1000),
        "SIFTLINE_MEDIA_ALLOW_HOSTS": "127.0.0.1",
        "SIFTLINE_MEDIA_FETCH_TIMEOUT_S": "10",
        "SIFTLINE_METRICS_PORT": "0",
        "SIFTLINE_WORKER_RETRY_AFTER_S": "0.5",
        **(variables or {}),
    }
    refused = []
    reports = {"on_delivery": lambda error, _: refused.append(error), "delivery.report.only.error": True}
    producer = Connection(kafka.bootstrap, reports, PATIENCE_S).producer()
    records, rounds = list(events.items()), max(1, len(faults))
    sent = list(events)

    def send(id, uri):
        sent.append(id)
        producer.produce(kafka.names.submitted, json.dumps({"id": id, "media": [{"uri": uri}]}), id)

    with Fleet(broker, directory, variables, kind, draw, send) as fleet:
        for stage in [*StageName] * workers:
            fleet.start(stage)
        fleet.wait_until_whole()
        started = time.monotonic()
        for index in range(rounds):
            share = records[index::rounds]
            feeder = threading.Thread(target=_feed, args=[producer, kafka.names.submitted, share, gap_s])
            feeder.start()
            if faults:
                name, stage = faults[index]
                time.sleep(draw.uniform(0.1, 0.5) * gap_s)
                done[getattr(fleet, name)(stage)] += 1
            feeder.join()
        if producer.flush(PATIENCE_S) or refused:
            raise RuntimeError(f"Kafka did not take every event: {refused[:3]}")
        fleet.wait_until_whole()
        wait_for(lambda: _drained(cluster))
        seconds = time.monotonic() - started
    verdicts = [json.loads(value) for value in asyncio.run(_read(cluster, kafka.names.verdicts))]
    dead_letters = len(asyncio.run(_read(cluster, kafka.names.dead_letter)))
    unreconciled = sum(1 for _ in find_missing(cluster))
    return Outcome(sent, verdicts, dead_letters, done, seconds, fleet.poisoned, unreconciled)


def _feed(producer, topic, records, seconds):
    ticks = max(1, min(len(records), round(seconds / _FEED_TICK_S)))
    for tick in range(ticks):
        for id, value in records[tick::ticks]:
            producer.produce(topic, value, id)
        producer.poll(0)
        time.sleep(seconds / ticks)


def _drained(cluster):
    """No stage has lag, no transaction is open, and nothing was written while we looked."""
    time.sleep(0.5)
    try:
        places = cluster.require(cluster.kafka.names.topics)
        before = cluster.ends(places)
        idle = all((now := sample(cluster, stage)).written == now.done for stage in StageName)
        return idle and before == cluster.ends(places, settled=False)
    except SetupError:
        return False


async def _read(cluster, topic):
    """Read with aiokafka, which shares no code with the workers' client."""
    consumer = AIOKafkaConsumer(
        bootstrap_servers=cluster.kafka.bootstrap.split(","),
        isolation_level="read_committed",
        auto_offset_reset="earliest",
    )
    values = []
    async with consumer:
        partitions = [TopicPartition(*place) for place in cluster.require([topic])]
        consumer.assign(partitions)
        for partition, end in (await consumer.end_offsets(partitions)).items():
            while await consumer.position(partition) < end:
                batches = await consumer.getmany(timeout_ms=200)
                values += [record.value for batch in batches.values() for record in batch]
    return values
