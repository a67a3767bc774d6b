import re
from pathlib import Path

from prometheus_client.metrics import MetricWrapperBase

from siftline.contract import metrics

PAGE = Path(__file__).parents[2] / "docs" / "metrics.md"


def test_the_page_lists_every_metric_with_its_type_and_labels():
    rows = re.findall(r"^\| `(siftline_\w+)` \| (\w+) \|([^|]*)\|", PAGE.read_text(), re.MULTILINE)
    listed = {name.removesuffix("_total"): (kind, re.findall(r"\w+", labels)) for name, kind, labels in rows}
    declared = [each for each in vars(metrics).values() if isinstance(each, MetricWrapperBase)]
    assert listed == {each._name: (each._type, list(each._labelnames)) for each in declared}
