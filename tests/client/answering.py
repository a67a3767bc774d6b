"""A stand-in for the model stages: it admits each event and hands it straight to the real policy stage."""

import threading
import uuid
from contextlib import suppress
from datetime import UTC, datetime

from confluent_kafka import OFFSET_BEGINNING, Consumer, KafkaException, Producer, TopicPartition
from confluent_kafka.admin import AdminClient, NewTopic

from siftline.contract.codec import EventLimits, admit, encode
from siftline.contract.names import Names
from siftline.contract.shipped import RULES_DIR
from siftline.contract.verdict import Action, Evidence, PolicyRef, Source, Verdict
from siftline.policy.policies import load_policies
from siftline.policy.verdicts import decide

PARTITIONS = 4


def verdict(id, action=Action.ALLOW, offset=0, **fields):
    now = datetime.now(UTC)
    defaults = {"source": Source("moderation.submitted", 0, offset), "submitted_at": now, "decided_at": now}
    return Verdict(id=id, action=action, policy=PolicyRef("general", "0"), **(defaults | fields))


class Cluster:
    """One fleet's two public topics."""

    def __init__(self, bootstrap, prefix=""):
        self.bootstrap, self.prefix, self.names = bootstrap, prefix, Names(prefix)
        self.producer = Producer(
            {"bootstrap.servers": bootstrap, "partitioner": "murmur2_random", "log_level": 0}
        )

    @classmethod
    def on_kafka(cls, kafka):
        cluster = cls(kafka.bootstrap, f"{uuid.uuid4().hex[:8]}.")
        topics = [NewTopic(name, PARTITIONS, 1) for name in (cluster.names.submitted, cluster.names.verdicts)]
        admin = AdminClient({"bootstrap.servers": kafka.bootstrap})
        for created in admin.create_topics(topics).values():
            created.result()
        # Kafka acknowledges a new topic a moment before its partitions can be used.
        with cluster.consumer(cluster.names.submitted) as consumer:
            waiting = [
                TopicPartition(topic.topic, number) for topic in topics for number in range(PARTITIONS)
            ]
            while waiting:
                with suppress(KafkaException):
                    consumer.list_topics(waiting[-1].topic, 30)
                    consumer.get_watermark_offsets(waiting[-1], 30)
                    waiting.pop()
        return cluster

    @property
    def flags(self):
        return {"SIFTLINE_BOOTSTRAP": self.bootstrap, "SIFTLINE_KAFKA_PREFIX": self.prefix}

    def publish(self, *verdicts):
        for each in verdicts:
            self.producer.produce(self.names.verdicts, encode(each), each.id)
        assert self.producer.flush(30) == 0

    def consumer(self, topic):
        consumer = Consumer(
            {
                "bootstrap.servers": self.bootstrap,
                "group.id": "tests",
                "fetch.wait.max.ms": 20,
                "log_level": 0,
            }
        )
        consumer.assign([TopicPartition(topic, number, OFFSET_BEGINNING) for number in range(PARTITIONS)])
        return consumer


class Answering:
    """An event's caption, if it has one, is its tobacco score. `before` may publish other verdicts first."""

    def __init__(self, cluster, before=lambda verdict: ()):
        self.cluster, self.before = cluster, before
        self.messages, self.events = [], []
        self._policies = load_policies(RULES_DIR)
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()

    def _run(self):
        with self.cluster.consumer(self.cluster.names.submitted) as consumer:
            while not self._stop.is_set():
                if (message := consumer.poll(0.05)) is not None and not message.error():
                    answer = self._answer(message)
                    self.cluster.publish(*self.before(answer), answer)

    def _answer(self, message):
        source = Source(message.topic(), message.partition(), message.offset())
        item = admit(message.value(), message.key(), source, datetime.now(UTC), EventLimits())
        self.messages.append(message)
        self.events.append(item.event)
        scores = dict.fromkeys(self._policies.attributes, 0.0) | {
            "tobacco_presence": float(item.event.text or 0)
        }
        item.evidence = {name: Evidence(name, score, "classify", 0) for name, score in scores.items()}
        return decide(item, self._policies)
