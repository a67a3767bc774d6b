"""The classify stage and OCR against the usual tools, with accuracy beside speed.

    python -m benchmarks.speed.peers DATA_DIR [--work DIR]

DATA_DIR has photos and a labels.csv. NNCF comes with the extra [peers]. Caches are off. Photos are dealt
into rounds, in which each contender goes from the same encoded bytes to scores, at its best batch size.
"""

import argparse
import io
import random
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.speed import ocr_peers, rivals
from benchmarks.speed.stage import classify, enlarged
from benchmarks.speed.stock import Stock
from siftline.contract.names import StageName
from siftline.media.settings import MediaSettings
from siftline.models.classifier.classifier import Classifier
from siftline.models.classifier.settings import ClassifierSettings
from siftline.models.threads import cpu_count
from siftline.stages.build import build_stage
from siftline.stages.settings import StageSettings
from siftline.stages.stage import Stage
from siftline.tuning.labels import Sample, load_labelled
from siftline.tuning.measures import average_precision

ROUNDS = 4
BATCH_SIZES = (1, 4, 16)
EXAMPLES = 48
LARGE_PICTURES = 32
BASELINE, DEFAULT = "PyTorch FP32", "Siftline"
RUNTIMES = {DEFAULT: "onnxruntime", "Siftline, OpenVINO": "openvino"}

Scorer = Callable[[Sequence[Path]], list[dict[str, float]]]


def by_peer(
    stock: Stock, forward: rivals.Forward, classifier: Classifier, size: int, files: Sequence[Path]
) -> list[dict[str, float]]:
    scores = []
    for start in range(0, len(files), size):
        batch = [
            Image.open(io.BytesIO(file.read_bytes())).convert("RGB") for file in files[start : start + size]
        ]
        scores += [each.scores for each in classifier.read([], forward(stock.prepare(batch)))]
    return scores


def by_siftline(stage: Stage, files: Sequence[Path]) -> list[dict[str, float]]:
    return [item.scores for item in classify(stage, files)]


def timed(scorer: Scorer, files: Sequence[Path]) -> tuple[float, list[dict[str, float]]]:
    began_s = time.perf_counter()
    scores = scorer(files)
    return time.perf_counter() - began_s, scores


def contenders(stages: dict[str, Stage], files: Sequence[Path], work: Path) -> dict[str, Scorer]:
    threads, classifier = cpu_count(), stages[DEFAULT].classify_rules.current.classifier
    stock = Stock(classifier.backbone.settings.model, threads)
    examples = stock.prepare([Image.open(file).convert("RGB") for file in files[:EXAMPLES]])
    tower = rivals.exported(stock, examples, work)
    forwards = {
        BASELINE: stock.forward,
        "ONNX Runtime INT8": rivals.onnx_int8(tower, threads),
        "OpenVINO NNCF INT8": rivals.openvino_int8(tower, threads, examples),
    }
    found = {}
    for name, forward in forwards.items():
        forward(examples[:2])
        ways = [partial(by_peer, stock, forward, classifier, size) for size in BATCH_SIZES]
        found[name] = min(ways, key=lambda way: timed(way, files[: max(BATCH_SIZES)])[0])
    for name, stage in stages.items():
        classify(stage, files[:8])
        found[name] = partial(by_siftline, stage)
    return found


def race(scorers: dict[str, Scorer], sets: dict[str, list[Path]], samples: Sequence[Sample]) -> None:
    seconds, scores = defaultdict(Counter), defaultdict(dict)
    for kind, files in sets.items():
        for turn in range(ROUNDS):
            for name, scorer in scorers.items():
                spent_s, found = timed(scorer, dealt := files[turn::ROUNDS])
                seconds[name][kind] += spent_s
                scores[name] |= zip(dealt, found, strict=True)
        print(f"{kind}: {len(files)} pictures", flush=True)
    labels = sorted({label for sample in samples for label in sample.labels})
    print(f"{'pictures a second':20}{'mAP':>7}" + "".join(f"{kind:>20}" for kind in sets))
    for name, spent in seconds.items():
        precisions = [
            average_precision(
                np.array([scores[name][each.path][label] for each in samples]),
                np.array([label in each.labels for each in samples]),
            )
            for label in labels
        ]
        cells = (
            f"{len(files) / spent[kind]:12.1f}{seconds[BASELINE][kind] / spent[kind]:7.2f}x"
            for kind, files in sets.items()
        )
        print(f"{name:20}{np.mean(precisions):7.3f}" + "".join(cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, help="a folder that keeps the peers' models between runs")
    parser.add_argument("--every", type=int, default=1, help="use only every Nth photo")
    options = parser.parse_args()
    samples = load_labelled(options.data.resolve()).samples[:: options.every]
    random.Random(0).shuffle(samples)
    harmless = [each.path for each in samples if not each.labels]
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        sets = {
            "harmless": harmless,
            "labelled": [each.path for each in samples if each.labels],
            "harmless, 12 MP": enlarged(harmless[:LARGE_PICTURES], Path(scratch)),
        }
        (work := options.work or Path(scratch)).mkdir(parents=True, exist_ok=True)
        media, stages = MediaSettings((str(options.data.resolve()), scratch)), {}
        for name, runtime in RUNTIMES.items():
            classifier = ClassifierSettings(cache_entries=0, runtime=runtime)
            stage = build_stage(StageName.CLASSIFY, StageSettings(media=media, classifier=classifier))
            stages[name] = stack.enter_context(closing(stage))
        race(contenders(stages, [each.path for each in samples], work), sets, samples)
    ocr_peers.race(harmless)


if __name__ == "__main__":
    main()
