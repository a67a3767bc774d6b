"""Banned and harmless photos in collages, screenshots and borders, under the teen policy.

    python -m benchmarks.accuracy.composed DATA_DIR [--keep DIR] [--no-judge]

DATA_DIR has photos and a labels.csv. The search for regions was tuned on every second photo, in twelve of the
layouts. This takes the other photos, and reports the other layouts apart.
"""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from benchmarks.accuracy.labelled import RESTRICTED, parser_for, print_actions, stages_for
from benchmarks.accuracy.layouts import TUNED_ON
from benchmarks.accuracy.unseen_layouts import HELD_OUT, UnseenComposer
from siftline.tuning.labels import Sample, load_labelled

LAYOUTS = HELD_OUT | TUNED_ON
EACH = dict.fromkeys(HELD_OUT, 40) | dict.fromkeys(TUNED_ON, 20)


def compose(data: Path, folder: Path) -> Iterator[Sample]:
    photos = load_labelled(data).samples
    harmless = [each for each in photos if not each.labels][1::2]
    banned = [each for each in photos if each.labels & RESTRICTED][1::2]
    composer, rng = UnseenComposer([each.path for each in harmless], seed=2), random.Random(2)
    for layout in LAYOUTS:
        for photo in rng.sample(banned, EACH[layout]) + rng.sample(harmless, EACH[layout]):
            path = folder / f"{layout}-{photo.path.stem}.jpg"
            LAYOUTS[layout](composer, Image.open(photo.path).convert("RGB")).save(path, quality=85)
            yield Sample(path.name, path, photo.labels, layout)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--keep", type=Path, help="a folder for the pictures")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        samples = list(compose(options.data, folder))
        with stages_for(samples, options) as cascade:
            traces = cascade.run(samples, cascade.rules.calibration, {"service": "teen"}).traces
    groups = {name: [name] for name in LAYOUTS} | {"tuned-on layouts": TUNED_ON, "held-out layouts": HELD_OUT}
    print_actions(
        {
            f"{kind}, {name}": [
                each
                for each in traces
                if each.sample.source in layouts and bool(each.sample.labels) == banned
            ]
            for kind, banned in (("banned", True), ("harmless", False))
            for name, layouts in groups.items()
        }
    )


if __name__ == "__main__":
    main()
