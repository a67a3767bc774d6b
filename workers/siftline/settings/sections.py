"""All of the settings. Only commands hold this; each part is handed its own section."""

from msgspec import field

from siftline.contract.codec import EventLimits
from siftline.contract.section import Section
from siftline.media.settings import MediaSettings
from siftline.models.classifier.settings import ClassifierSettings
from siftline.models.judge.settings import JudgeSettings
from siftline.models.ocr.settings import OcrSettings
from siftline.policy.settings import RulesSettings
from siftline.stages.settings import RoutingSettings
from siftline.stream.settings import KafkaSettings, WorkerSettings


class Settings(Section, frozen=True):
    kafka: KafkaSettings = field(default_factory=KafkaSettings)
    worker: WorkerSettings = field(default_factory=WorkerSettings)
    events: EventLimits = field(default_factory=EventLimits)
    rules: RulesSettings = field(default_factory=RulesSettings)
    routing: RoutingSettings = field(default_factory=RoutingSettings)
    media: MediaSettings = field(default_factory=MediaSettings)
    classifier: ClassifierSettings = field(default_factory=ClassifierSettings)
    ocr: OcrSettings = field(default_factory=OcrSettings)
    judge: JudgeSettings = field(default_factory=JudgeSettings)
