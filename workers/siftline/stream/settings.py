"""Settings of the Kafka connection and the worker loop."""

from siftline.contract.section import Section


class KafkaSettings(Section, frozen=True):
    pass


class WorkerSettings(Section, frozen=True):
    pass
