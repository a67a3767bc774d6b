import json
import sys

import pytest
from typer.testing import CliRunner

from siftline.cli.main import app
from siftline.models.classifier.jobs import PromptsJob, VisionJob
from tests.models.judge.tiny import write_checkpoint


@pytest.fixture
def siftline(tiny, tmp_path, monkeypatch):
    monkeypatch.setenv("SIFTLINE_CLASSIFIER_MODEL", str(tiny.folder))
    monkeypatch.setenv("SIFTLINE_CLASSIFIER_CACHE_DIR", str(tmp_path / "cache"))

    def run(*arguments):
        result = CliRunner().invoke(app, [*arguments, "--json"], catch_exceptions=False)
        return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]

    return run


def found(siftline, *arguments):
    status, checks = siftline("doctor", *arguments)
    return status, {check["check"]: check["usable"] for check in checks}


def test_export_fills_the_cache_once_unless_forced(siftline, jobs_done, monkeypatch):
    encoders = []
    monkeypatch.setattr("siftline.models.text.encoder.exported", lambda *given: encoders.append(given))
    assert not found(siftline)[1]["exported"]
    for extra in ([], [], ["--force"]):
        status, (line,) = siftline("models", "export", *extra)
        assert (status, line["model"].endswith(":fast")) == (0, True)
    assert [type(job) for job in jobs_done] == [VisionJob, PromptsJob, VisionJob]
    assert encoders
    assert found(siftline)[1]["exported"]


def test_the_judge_is_exported_only_when_asked_for(siftline, tmp_path, monkeypatch):
    monkeypatch.setattr("siftline.models.text.encoder.exported", lambda *_: None)
    monkeypatch.setenv("SIFTLINE_JUDGE_MODEL", write_checkpoint(tmp_path / "judge", 0, 24, 16))
    monkeypatch.setenv("SIFTLINE_JUDGE_CACHE_DIR", str(cache := tmp_path / "judges"))
    assert (siftline("models", "export")[0], cache.exists()) == (0, False)
    assert siftline("models", "export", "--judge")[0] == 0
    assert len(list(cache.glob("*/*/decoder"))) == 1


def test_doctor_fails_only_for_what_the_settings_ask_for(siftline, monkeypatch):
    monkeypatch.setenv("SIFTLINE_CLASSIFIER_GPU_INDEX", "99")
    status, usable = found(siftline)
    assert (status, usable["cpu"], usable["cuda"]) == (0, True, False)
    monkeypatch.setenv("SIFTLINE_CLASSIFIER_DEVICE", "cuda")
    assert found(siftline)[0] == 1


def test_doctor_fails_without_openvino_only_if_it_is_the_runtime(siftline, monkeypatch):
    monkeypatch.setenv("SIFTLINE_CLASSIFIER_RUNTIME", "openvino")
    assert found(siftline)[0] == 0
    monkeypatch.setitem(sys.modules, "openvino", None)
    status, usable = found(siftline)
    assert (status, usable["openvino"]) == (1, False)
    monkeypatch.delenv("SIFTLINE_CLASSIFIER_RUNTIME")
    assert found(siftline)[0] == 0


def test_doctor_reports_broken_rules(siftline, tmp_path):
    (tmp_path / "attributes.yaml").write_text("version: [")
    status, usable = found(siftline, "--rules", str(tmp_path))
    assert (status, usable["rules"]) == (1, False)
