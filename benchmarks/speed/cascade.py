"""The CPU time of a harmless upload through all stages, here and in another checkout, such as a release's.

    python -m benchmarks.speed.cascade PHOTOS_DIR UPLOADS_DIR OTHER_CHECKOUT [--each 100]

Each folder has pictures and a labels.csv. The two take turns at `siftline scan` on the same files, with
default settings. All processes' time counts. Start-up is measured apart, on one file that meets every stage.
A stage's own cost is what it adds to a scan with only the stages before it.
"""

import argparse
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from siftline.cli.samples import write_samples
from siftline.tuning.labels import load_labelled

ROUNDS = 2
HERE = Path(__file__).parents[2]
CORES_FOR_A_MILLION_A_DAY = 1e6 / 86_400


class Way(NamedTuple):
    checkout: Path
    flags: tuple[str, ...] = ()


def scan(way: Way, files: Sequence[Path]) -> tuple[float, list[dict]]:
    command = [sys.executable, "-m", "siftline", "scan", "--service=teen", "--json", *way.flags, *files]
    environment = os.environ | {"PYTHONPATH": str(way.checkout / "workers")}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return sum(after[:2]) - sum(before[:2]), [json.loads(line) for line in done.stdout.splitlines()]


def print_sizing(totals_s: Sequence[float]) -> None:
    """From the cost of a file up to and including each stage."""
    print(f"{'stage':9}{'CPU s each':>12}{'cores for a million a day':>28}")
    for stage, (before_s, after_s) in zip(
        ("classify", "ocr", "escalate"), pairwise((0, *totals_s)), strict=True
    ):
        print(f"{stage:9}{after_s - before_s:12.3f}{(after_s - before_s) * CORES_FOR_A_MILLION_A_DAY:28.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs=2)
    parser.add_argument("other", type=Path)
    parser.add_argument("--each", type=int, default=100, help="how many files to take from each folder")
    options = parser.parse_args()
    files = []
    for folder in options.folders:
        harmless = [each.path for each in load_labelled(folder.resolve()).samples if not each.labels]
        files += random.Random(0).sample(harmless, options.each)
    ways = {
        "other": Way(options.other.resolve()),
        "here": Way(HERE),
        "no judge": Way(HERE, ("--stages=classify,ocr",)),
        "no OCR": Way(HERE, ("--stages=classify",)),
    }
    with tempfile.TemporaryDirectory() as scratch:
        (first,) = [each.path for each in write_samples(Path(scratch)) if each.path.name == "mention.png"]
        # The first run also exports the models.
        starts = {name: [scan(way, [first])[0] for _ in range(2)][-1] for name, way in ways.items()}
    seconds, reached = Counter(), {name: Counter() for name in ways}
    for turn in range(ROUNDS):
        for name, way in ways.items():
            spent_s, verdicts = scan(way, files[turn::ROUNDS])
            seconds[name] += spent_s
            reached[name].update(step for each in verdicts for step in (*each["stages"], each["action"]))
    running_s = {name: (spent_s - ROUNDS * starts[name]) / len(files) for name, spent_s in seconds.items()}
    print(f"{len(files)} files{'CPU s each':>12}{'less start-up':>15}{'OCR':>7}{'judge':>7}{'allowed':>9}")
    for name, spent_s in seconds.items():
        ocr, judge, allowed = (reached[name][step] / len(files) for step in ("ocr", "escalate", "allow"))
        costs = f"{spent_s / len(files):12.3f}{running_s[name]:15.3f}"
        print(f"{name:9}{costs}{ocr:7.0%}{judge:7.0%}{allowed:9.0%}")
    print_sizing([running_s[name] for name in ("no OCR", "no judge", "here")])


if __name__ == "__main__":
    main()
