"""A real Prometheus on loopback, with the shipped alerts."""

import subprocess
import time

import httpx
import yaml

from tests.deploy.tools import ALERTS_FILE, tool
from tests.kafka import free_ports

_PATIENCE_S = 120


def eventually(condition, what):
    deadline = time.monotonic() + _PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.5)


class Prometheus:
    def __init__(self, directory, targets):
        config = {
            "global": {"scrape_interval": "2s", "evaluation_interval": "2s"},
            "rule_files": [str(ALERTS_FILE)],
            "scrape_configs": [{"job_name": "siftline", "static_configs": [{"targets": targets}]}],
        }
        (directory / "prometheus.yaml").write_text(yaml.safe_dump(config))
        (port,) = free_ports(1)
        self._targets = targets
        self._http = httpx.Client(base_url=f"http://127.0.0.1:{port}/api/v1", timeout=30, trust_env=False)
        self._command = [
            tool("prometheus"),
            f"--config.file={directory / 'prometheus.yaml'}",
            f"--storage.tsdb.path={directory / 'data'}",
            f"--web.listen-address=127.0.0.1:{port}",
            "--log.level=warn",
        ]

    def __enter__(self):
        self._process = subprocess.Popen(self._command)
        return self

    def __exit__(self, *_):
        self._http.close()
        self._process.kill()
        self._process.wait()

    def query(self, expression):
        """The series that have a number. PromQL gives NaN for 0/0, and for a quantile of nothing."""
        answer = self._http.post("/query", data={"query": expression}).json()
        assert answer["status"] == "success", (expression, answer)
        return [series for series in answer["data"]["result"] if series["value"][1] != "NaN"]

    def rules(self):
        return [
            rule for group in self._http.get("/rules").json()["data"]["groups"] for rule in group["rules"]
        ]

    def active(self):
        """The name and stage of each alert that is pending or firing."""
        return {
            (rule["name"], each["labels"].get("stage")) for rule in self.rules() for each in rule["alerts"]
        }

    def wait_for_scrape(self):
        now = time.time()

        def scraped():
            try:
                # Of anything but a bare selector, timestamp() gives the time of the query.
                return len(self.query(f"timestamp(up) > {now} and up == 1")) == len(self._targets)
            except (httpx.TransportError, ValueError):  # it is still starting
                return False

        eventually(scraped, "a scrape of every target")
