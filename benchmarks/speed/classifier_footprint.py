"""The classify stage with its children: start from a warm cache, and memory at work and on a prompt edit.

python -m benchmarks.speed.classifier_footprint DATA_DIR [--runtime openvino]
"""

import argparse
import shutil
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import psutil

from benchmarks.speed.stage import classify
from siftline.contract.names import StageName
from siftline.contract.shipped import RULES_DIR
from siftline.media.settings import MediaSettings
from siftline.models.classifier.settings import ClassifierSettings
from siftline.policy.settings import RulesSettings
from siftline.stages.build import build_stage
from siftline.stages.classify import ClassifyStage
from siftline.stages.settings import StageSettings
from siftline.tuning.labels import load_labelled

PICTURES = 96


def resident_mb() -> float:
    """Pages that the processes share are counted in each, so this errs high."""
    total = 0
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def watch(name: str, work: Callable[[], None]) -> None:
    worker, began_s, peak = threading.Thread(target=work), time.perf_counter(), 0.0
    worker.start()
    while worker.is_alive():
        peak = max(peak, resident_mb())
        time.sleep(0.05)
    print(f"{name:16}{time.perf_counter() - began_s:6.1f} s, peak {peak:.0f} MB, then {resident_mb():.0f} MB")


def edit_prompt(stage: ClassifyStage, rules: Path) -> None:
    before, file = stage.classify_rules.current, rules / "attributes.yaml"
    file.write_text(file.read_text().replace("background:\n", f"background:\n  - a {uuid.uuid4().hex}\n", 1))
    while stage.classify_rules.current is before:
        time.sleep(0.05)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--runtime", choices=("onnxruntime", "openvino"), default="onnxruntime")
    options = parser.parse_args()
    data = options.data.resolve()
    files = [sample.path for sample in load_labelled(data).samples[:PICTURES]]
    with tempfile.TemporaryDirectory() as folder:
        rules = shutil.copytree(RULES_DIR, Path(folder, "rules"))
        settings = StageSettings(
            rules=RulesSettings(str(rules), reload_s=0.2),
            media=MediaSettings((str(data),)),
            classifier=ClassifierSettings(runtime=options.runtime),
        )
        with closing(build_stage(StageName.CLASSIFY, settings)) as stage:
            print(
                f"{'start':16}{time.time() - psutil.Process().create_time():6.1f} s, {resident_mb():.0f} MB"
            )
            watch(f"{len(files)} pictures", lambda: classify(stage, files))
            watch("a prompt edit", lambda: edit_prompt(stage, rules))
    print("torch was imported" if "torch" in sys.modules else "torch was not imported")


if __name__ == "__main__":
    main()
