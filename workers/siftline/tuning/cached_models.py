"""The stages' models, each answering from the cache when it has seen the same pixels before."""

import hashlib
import threading
from collections.abc import Callable, Collection, Sequence
from functools import partial
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from typing import Generic, TypeVar

import numpy as np

from siftline.contract.calibration import fingerprint
from siftline.contract.event import Question
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.classifier.backbone import Backbone
from siftline.models.classifier.settings import ClassifierSettings
from siftline.models.classifier.specialist import LoadedSpecialist
from siftline.models.judge.build import build_judge
from siftline.models.judge.int8.job import FORMAT as JUDGE_EXPORT
from siftline.models.judge.judge import Clip, Judge, Reply
from siftline.models.judge.prompt import model_name
from siftline.models.judge.scripts import ONLY_LATIN, scripts_of
from siftline.models.judge.settings import EMBEDDED_MODEL, JudgeSettings
from siftline.models.memory_cache import content_key
from siftline.models.ocr.gate import TextGate
from siftline.models.ocr.reader import Reading, TextReader
from siftline.models.ocr.settings import OcrSettings
from siftline.models.ocr.tesseract import language_files
from siftline.models.plugins import OCR_ENGINES, plugin_version
from siftline.models.threads import cpu_count
from siftline.tuning.outputs import Outputs

Model = TypeVar("Model")

_LIBRARIES = ("rapidocr", "easyocr")
# Users' files of outputs hold these keys, so their hash cannot change.
_stored_key = partial(content_key, hasher=hashlib.sha256)


class _Lazy(Generic[Model]):
    """A model that is loaded by the first thread to need it."""

    def __init__(self, load: Callable[[], Model]) -> None:
        self.loaded: Model | None = None
        self._load = load
        self._lock = threading.Lock()

    def __call__(self) -> Model:
        with self._lock:
            if self.loaded is None:
                self.loaded = self._load()
            return self.loaded


class CachedBackbone(Backbone):
    def __init__(self, settings: ClassifierSettings, outputs: Outputs) -> None:
        super().__init__(settings)
        self._outputs = outputs

    def embed(self, pixels: Sequence[Pixels]) -> Floats:
        return self._rows(f"embed {self.version}", super().embed, pixels, self.width)

    def embed_windows(self, pixels: Sequence[Pixels]) -> Floats:
        rows = 1 + len(self.windows)
        flat = self._rows(f"windows {self.version}", super().embed_windows, pixels, rows * self.width)
        return flat.reshape(len(pixels), rows, self.width)

    def glance(self, pixels: Sequence[Pixels], level: int = 0) -> Floats:
        model = f"glance {self.version} {self.glance_version} {level}"
        return self._rows(model, partial(super().glance, level=level), pixels, self.width)

    def consult(self, specialist: LoadedSpecialist, pixels: Sequence[Pixels]) -> Floats:
        manifest, consult = specialist.manifest, partial(super().consult, specialist)
        return self._rows(f"consult {manifest.digest}", consult, pixels, len(manifest.labels))

    def _rows(
        self, model: str, run: Callable[[Sequence[Pixels]], Floats], pixels: Sequence[Pixels], width: int
    ) -> Floats:
        rows = self._outputs.get(
            model,
            [_stored_key("", each) for each in pixels],
            bytes,
            lambda missing: [row.tobytes() for row in run([pixels[index] for index in missing])],
        )
        return np.frombuffer(b"".join(rows), np.float32).reshape(len(rows), width)


class CachedGate(TextGate):
    def __init__(self, settings: OcrSettings, outputs: Outputs) -> None:
        super().__init__(settings)
        self._outputs = outputs
        self._version = f"gate {settings.gate} {_ocr_version('rapidocr')}"

    def has_text(self, pixels: Pixels) -> bool:
        has_text = super().has_text
        keys = [_stored_key("", pixels)]
        return self._outputs.get(self._version, keys, bool, lambda _: [has_text(pixels)])[0]


class CachedTextReader:
    def __init__(self, settings: OcrSettings, outputs: Outputs) -> None:
        self._outputs = outputs
        self._reader = _Lazy(lambda: TextReader(settings))
        tessdata = [_stamp(str(file)) for file in language_files(settings.tessdata_dir).values()]
        chosen = fingerprint(
            settings.languages,
            _stamp(settings.weights_dir),
            settings.max_side_px,
            tessdata,
            settings.int8,
            settings.device,
        )
        self._version = f"read {settings.engine} {_ocr_version(settings.engine)} {chosen} {settings.options}"
        self.concurrency = settings.threads or cpu_count()
        self.max_side = settings.max_side_px
        self.name = outputs.get(
            self._version, [b"name"], str, lambda _: [self._reader().name], ready=self._reader
        )[0]

    def read(self, pixels: Pixels) -> Reading:
        keys = [_stored_key("", pixels)]
        return self._outputs.get(
            self._version, keys, Reading, lambda _: [self._reader().read(pixels)], ready=self._reader
        )[0]


class CachedJudge:
    """A judge in this process is loaded only for a new question. A server is always asked what it runs."""

    def __init__(self, settings: JudgeSettings, outputs: Outputs) -> None:
        self._outputs = outputs
        self.heard: set[str] = set()
        """The models whose replies it has given."""
        self._judge: _Lazy[Judge] = _Lazy(lambda: build_judge(settings))
        if settings.embedded:
            model = settings.model or EMBEDDED_MODEL
            self.name = model_name(model)
            self.scripts: Collection[str] = scripts_of(self.name, settings)
            self.concurrency, self.max_side, self.max_frames = 1, settings.max_side, settings.max_frames
            made_by = settings.device, settings.resolved_precision, JUDGE_EXPORT
            chosen = fingerprint(model, _stamp(model), made_by)
        else:
            judge = self._judge()
            self.name, self.scripts = judge.name, getattr(judge, "scripts", ONLY_LATIN)
            self.concurrency, self.max_side = judge.concurrency, judge.max_side
            self.max_frames = judge.max_frames
            tiers = settings.threshold, _stamp(settings.profile), settings.density, settings.bandit
            chosen = fingerprint(
                settings.backend, settings.url, settings.frame_quality, tiers, settings.options
            )
        self._version = f"ask {self.name} {chosen} {settings.pruning_rate}"

    def ask(self, clips: Sequence[Clip], questions: Sequence[Question], text: str = "") -> list[Reply]:
        times = [[frame.time_s for frame in clip] for clip in clips]
        shown = _stored_key(fingerprint(times, text), *(frame.pixels for clip in clips for frame in clip))
        replies = self._outputs.get(
            self._version,
            [shown + fingerprint(question.text, question.choices).encode() for question in questions],
            Reply,
            lambda missing: self._judge().ask(clips, [questions[index] for index in missing], text),
            one_call=True,
            keep=lambda reply: not reply.degraded,
        )
        self.heard.update(reply.model for reply in replies)
        return replies

    def close(self) -> None:
        if self._judge.loaded:
            self._judge.loaded.close()


def _ocr_version(engine: str) -> str:
    """The engine's release, and the code and weights around it, which decide as much of what is found."""
    own = [file for file in files("siftline.models.ocr").iterdir() if file.is_file()]
    release = metadata.version(engine) if engine in _LIBRARIES else plugin_version(OCR_ENGINES, engine)
    return f"{release} {fingerprint({file.name: file.read_bytes() for file in own})}"


def _stamp(path: str | None) -> list[tuple[str, int, int]]:
    """Changes when a local file or folder is written again under the same name."""
    if not path:
        return []
    root = Path(path).expanduser()
    found = sorted(root.iterdir()) if root.is_dir() else [root]
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in found if file.is_file()]
