"""Korean and Thai sale posters, and captions in five languages, under the marketplace policy.

    python -m benchmarks.accuracy.markets DATA_DIR [--keep DIR] [--no-judge]

DATA_DIR has photos and a labels.csv; its harmless ones decorate the posters.
"""

import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from benchmarks.accuracy.labelled import parser_for, print_actions, stages_for
from benchmarks.accuracy.market_posters import poster
from siftline.contract.event import Event
from siftline.policy.verdicts import decide
from siftline.stages.rules import Rules
from siftline.stages.supposed import supposed_item
from siftline.tuning.labels import Sample, load_labelled

CONTEXT = {"service": "marketplace"}


def draw(copy: dict[str, Any], photos: list[Path], folder: Path) -> Iterator[Sample]:
    rng = random.Random(1)
    for language, kinds in copy.items():
        for kind, entries in kinds.items():
            for index, entry in enumerate(entries):
                path = folder / f"{language}-{kind}-{index}.jpg"
                poster(entry["lines"], language, photos, rng).save(path, quality=80)
                yield Sample(path.name, path, source=f"{kind}, {language}")


def print_captions(copy: dict[str, Any], rules: Rules) -> None:
    print("\nCaptions, on a harmless picture and with no judge")
    for language, kinds in copy.items():
        for kind, entries in kinds.items():
            events = [Event("caption", (), text=entry["text"], context=CONTEXT) for entry in entries]
            verdicts = [decide(supposed_item(event, {}, (), rules), rules.policies) for event in events]
            print(f"{kind:9}{language}  {dict(Counter(str(verdict.action) for verdict in verdicts))}")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--keep", type=Path, help="a folder for the posters")
    parser.add_argument("--copy", type=Path, default=Path(__file__).with_name("market_copy.yaml"))
    options = parser.parse_args()
    copy = yaml.safe_load(options.copy.read_bytes())
    photos = [each.path for each in load_labelled(options.data).samples if not each.labels]
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        samples = list(draw(copy["posters"], photos, folder))
        with stages_for(samples, options) as cascade:
            traces = cascade.run(samples, cascade.rules.calibration, CONTEXT).traces
    groups = [*dict.fromkeys(each.source for each in samples), "banned", "betting", "harmless"]
    print_actions({name: [each for each in traces if each.sample.source.startswith(name)] for name in groups})
    print_captions(copy["captions"], cascade.rules)


if __name__ == "__main__":
    main()
