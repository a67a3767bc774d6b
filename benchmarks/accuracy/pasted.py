"""Small photos pasted on real memes, screenshots and other harmless uploads, under the teen policy.

    python -m benchmarks.accuracy.pasted CLEAN_DIR UPLOADS_DIR [--no-judge]

Each folder has pictures and a labels.csv. A photo has no frame, and lies anywhere on its upload.
"""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageOps

from benchmarks.accuracy.labelled import RESTRICTED, parser_for, print_actions, stages_for
from siftline.tuning.labels import Sample, load_labelled

# A photo's longer side, as a share of the upload's.
SHARES = (1 / 8, 1 / 5, 1 / 3)
BANNED_EACH, HARMLESS_EACH = 60, 30
SIDE_PX = 900


def pasted(photo: Path, upload: Path, share: float, chance: random.Random) -> Image.Image:
    page = ImageOps.contain(Image.open(upload).convert("RGB"), (SIDE_PX, SIDE_PX))
    room = tuple(min(round(share * SIDE_PX), side) for side in page.size)
    small = ImageOps.contain(Image.open(photo).convert("RGB"), room)
    page.paste(
        small, (chance.randint(0, page.width - small.width), chance.randint(0, page.height - small.height))
    )
    return page


def compose(clean: Path, uploads: Path, folder: Path) -> Iterator[Sample]:
    photos, chance = load_labelled(clean).samples, random.Random(0)
    banned = [each for each in photos if each.labels & RESTRICTED]
    harmless = [each for each in photos if not each.labels]
    grounds = [each.path for each in load_labelled(uploads).samples if not each.labels]
    for share in SHARES:
        for photo in chance.sample(banned, BANNED_EACH) + chance.sample(harmless, HARMLESS_EACH):
            path = folder / f"{share:.2f}-{photo.path.stem}.jpg"
            pasted(photo.path, chance.choice(grounds), share, chance).save(path, quality=85)
            yield Sample(
                path.name, path, photo.labels, f"{'banned' if photo.labels else 'harmless'}, {share:.0%}"
            )


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("clean", type=Path)
    parser.add_argument("uploads", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        samples = list(compose(options.clean, options.uploads, Path(scratch)))
        with stages_for(samples, options) as cascade:
            traces = cascade.run(samples, cascade.rules.calibration, {"service": "teen"}).traces
    kinds = sorted({each.source for each in samples})
    print_actions({kind: [each for each in traces if each.sample.source == kind] for kind in kinds})


if __name__ == "__main__":
    main()
