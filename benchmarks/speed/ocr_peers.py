"""OCR against stock RapidOCR, which runs the same networks, on drawn posters whose words are known.

python -m benchmarks.speed.ocr_peers PHOTOS_DIR [--cuda]
"""

import argparse
import random
import time
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from rapidfuzz.fuzz import partial_ratio
from rapidocr import RapidOCR

from benchmarks.accuracy.posters import posters
from siftline.models.ocr.reader import TextReader
from siftline.models.ocr.settings import OcrSettings
from siftline.tuning.labels import load_labelled

POSTERS = 40


def likeness(line: str, text: str) -> float:
    line, text = ("".join(unicodedata.normalize("NFKC", each).lower().split()) for each in (line, text))
    return partial_ratio(line, text.ljust(len(line))) / 100


def race(photos: Sequence[Path], *, cuda: bool = False) -> None:
    drawn = random.Random(0).sample([each for each in posters(photos, photos, seed=3) if each.words], POSTERS)
    stock = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": 1, "Global.log_level": "error"})
    ours = TextReader(OcrSettings(cache_size=0, threads=1))
    readers = {
        "stock RapidOCR": lambda pixels: " ".join(stock(pixels[..., ::-1].copy()).txts or ()),
        "Siftline": lambda pixels: ours.read(pixels).text,
    }
    if cuda:
        on_gpu = TextReader(OcrSettings(cache_size=0, threads=1, device="cuda"))
        readers["Siftline on CUDA"] = lambda pixels: on_gpu.read(pixels).text
    seconds, right = Counter(), {name: [] for name in readers}
    for index, poster in enumerate([drawn[0], *drawn]):
        for name, read in readers.items():
            began_s = time.process_time()
            text = read(np.asarray(poster.picture))
            if index:
                seconds[name] += time.process_time() - began_s
                right[name] += [likeness(line, text) for line in poster.words]
    print(f"\n{f'{POSTERS} posters':20}{'likeness':>9}{'CPU ms':>8}")
    for name, spent_s in seconds.items():
        ratio = seconds["stock RapidOCR"] / spent_s
        print(f"{name:20}{np.mean(right[name]):9.3f}{1000 * spent_s / POSTERS:8.0f}{ratio:7.2f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("photos", type=Path)
    parser.add_argument("--cuda", action="store_true")
    options = parser.parse_args()
    race([each.path for each in load_labelled(options.photos).samples if not each.labels], cuda=options.cuda)
