import re

import pytest
import yaml
from prometheus_client.metrics import MetricWrapperBase

from siftline.contract import metrics
from siftline.contract.errors import Code
from siftline.contract.names import StageName
from siftline.contract.verdict import Action
from tests.deploy.tools import ALERTS, DASHBOARD, DEPLOY, ROOT, panel_queries, run, selectors

ALERT_TESTS = DEPLOY / "monitoring/alerts.test.yaml"
QUERIES = [*panel_queries(), *((alert["alert"], alert["expr"]) for alert in ALERTS)]
OURS = [each for each in vars(metrics).values() if isinstance(each, MetricWrapperBase)]
SUFFIXES = {"counter": ["_total"], "gauge": [""], "histogram": ["_bucket", "_count", "_sum"]}
# prometheus-client's own, and vLLM's.
OTHERS = [
    "process_cpu_seconds_total",
    "process_resident_memory_bytes",
    "process_start_time_seconds",
    "vllm:num_requests_running",
    "vllm:num_requests_waiting",
]
LABELS = {name: {"job", "instance"} for name in OTHERS} | {
    metric._name + suffix: {"job", "instance", *metric._labelnames, *["le"] * (suffix == "_bucket")}
    for metric in OURS
    for suffix in SUFFIXES[metric._type]
}
VALUES = {"job": {"siftline"}, "stage": set(StageName), "code": set(Code), "action": set(Action)}


def test_every_query_names_real_metrics_labels_and_values():
    for title, query in QUERIES:
        found = selectors(query)
        assert len(found) == len(re.findall(r"\b(?:siftline_|process_|vllm:)", query)) > 0, title
        for name, matchers in found:
            assert name in LABELS, title
            assert 'job="siftline"' in matchers, title
            for label, values in re.findall(r'(\w+)[=!]~?=?"([^"]*)"', matchers):
                assert label in LABELS[name], title
                assert set(values.split("|")) <= (VALUES.get(label) or described_words(name)), title
        grouped = re.findall(r"\w+", " ".join(re.findall(r"(?:by|on|group_left) \(([^)]*)\)", query)))
        assert set(grouped) <= set().union(*(LABELS[name] for name, _ in found)), title


def described_words(name):
    """A metric's help lists the values of its labels."""
    (metric,) = [each for each in OURS if each._name == name.removesuffix("_total")]
    return set(re.findall(r"\w+", metric._documentation))


def test_every_panels_query_is_promql(tmp_path):
    rules = [{"record": f"panel_{index}", "expr": query} for index, (_, query) in enumerate(panel_queries())]
    (tmp_path / "panels.yaml").write_text(yaml.safe_dump({"groups": [{"name": "panels", "rules": rules}]}))
    run("promtool", "check", "rules", tmp_path / "panels.yaml")


def test_no_panel_covers_another():
    cells = [
        (place["x"] + x, place["y"] + y)
        for place in (panel["gridPos"] for panel in DASHBOARD["panels"])
        for x in range(place["w"])
        for y in range(place["h"])
    ]
    assert len(cells) == len(set(cells))
    assert max(x for x, _ in cells) < 24


def test_alerts_fire_when_they_should_and_only_then():
    run("promtool", "test", "rules", ALERT_TESTS)


@pytest.mark.parametrize("alert", ALERTS, ids=lambda alert: alert["alert"])
def test_every_alert_has_a_runbook_entry_and_a_test_that_fires_it(alert):
    name = alert["alert"]
    assert alert["annotations"]["runbook_url"] == f"docs/runbook.md#{name.lower()}"
    assert f"\n## {name}\n" in (ROOT / "docs/runbook.md").read_text()
    assert re.search(rf"- alertname: {name}\n.*\n +exp_alerts:", ALERT_TESTS.read_text())
