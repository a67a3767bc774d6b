"""What does a picture cost a classify worker outside the model, and so how many cores feed one GPU?

    python -m benchmarks.fleet.feeding PHOTOS_DIR [OTHER_CHECKOUT] [--device cuda] [--workers N] [--events N]

Workers drain a backlog of harmless photos from a real Kafka. With no GPU, their networks are replaced by the
delay of a card that does 3,000 pictures a second, with its batch size. The CPU time includes the decoders'.
"""

import argparse
import os
import sys
import tempfile
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path

import psutil

from benchmarks.fleet.noop_worker import progress
from siftline import Event, Media
from siftline.stream.kafka.cluster import Cluster
from siftline.stream.settings import KafkaSettings
from siftline.tuning.labels import load_labelled
from tests.fleet import Fleet
from tests.kafka import Broker

CARD_PER_S = 3000
HERE = Path(__file__).parents[2]

# Run as a script, so that it works on any checkout. Every picture gets what the real tower makes of a cat.
DELAYED = f"""
import time, numpy as np, siftline.models.classifier.runtime as runtime
from PIL import Image
from skimage import data
def delay(folder, size, settings, real=runtime.load_graph):
    row = real(folder, size, settings)(np.asarray(Image.fromarray(data.chelsea()).resize(size))[None])
    return lambda batch: time.sleep(len(batch) / {CARD_PER_S}) or row.repeat(len(batch), axis=0)
runtime.load_graph = delay
runtime.load_full_pass = lambda folder, side, settings: delay(folder, (side, side), settings)
"""
WORKER = """
import sys
from siftline.cli.main import run
sys.argv[1:] = ["worker", "classify", "--metrics-port=0"]
run()
"""


def cpu_s(workers: list[psutil.Popen]) -> float:
    return sum(sum(each.cpu_times()[:4]) for one in workers for each in (one, *one.children(recursive=True)))


def measure(bootstrap: str, checkout: Path, options: argparse.Namespace) -> tuple[float, float]:
    """Pictures a second, and CPU seconds for each."""
    photos = options.photos.resolve()
    uris = [each.path.as_uri() for each in load_labelled(photos).samples if not each.labels]
    variables = {
        "PYTHONPATH": str(checkout / "workers"),
        "SIFTLINE_CLASSIFIER_BATCH_SIZE": "32",
        "SIFTLINE_CLASSIFIER_CACHE_ENTRIES": "0",
        "SIFTLINE_CLASSIFIER_DEVICE": options.device,
    }
    script = WORKER
    if options.device == "cpu":  # the int8 profile, as a GPU's, has no glance
        variables |= {"SIFTLINE_CLASSIFIER_PROFILE": "int8", "SIFTLINE_CLASSIFIER_THREADS": "1"}
        script = DELAYED + WORKER
    with (
        Fleet(bootstrap, photos, variables) as fleet,
        tempfile.TemporaryFile() as log,
        ExitStack() as running,
    ):
        fleet.client.submit_all(
            Event(str(index), (Media(uri),)) for index, uri in enumerate(islice(cycle(uris), options.events))
        )
        cluster, workers = Cluster(KafkaSettings(bootstrap, fleet.prefix)), []
        for _ in range(options.workers):
            started = psutil.Popen(
                [sys.executable, "-c", script], env=os.environ | fleet.variables, stderr=log
            )
            workers.append(running.enter_context(started))
            running.callback(started.terminate)
        seen = [(now, cpu_s(workers)) for now in progress(cluster, workers[0])]
    # The middle of the run, when every worker has started and none has run dry.
    (first, first_s), *_, (last, last_s) = (
        each for each in seen if 0.2 < each[0].done / options.events < 0.85
    )
    return (last.done - first.done) / (last.at_s - first.at_s), (last_s - first_s) / (last.done - first.done)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("photos", type=Path)
    parser.add_argument("other", type=Path, nargs="?")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--events", type=int, default=2000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, Broker(Path(scratch)) as broker:
        for name, checkout in {"other": options.other, "here": HERE}.items():
            if checkout:
                rate, each_s = measure(broker.bootstrap, checkout.resolve(), options)
                cores = CARD_PER_S * each_s
                print(
                    f"{name:6}{rate:6.0f} a second, {1000 * each_s:.1f} CPU ms each, {cores:.0f} cores a card"
                )


if __name__ == "__main__":
    main()
