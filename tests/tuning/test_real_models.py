import pytest

from siftline.cli.samples import write_samples
from tests.cli.running import json_lines, siftline

pytestmark = pytest.mark.models


def test_eval_agrees_with_scan_from_the_models_and_from_the_cache(tmp_path):
    write_samples(tmp_path / "data")
    files = ["cat.png", "qr-code.png", "missing.png"]
    labels = "file,labels\n{},\n{},tobacco_presence\n{},violence\n".format(*files)
    (tmp_path / "data/labels.csv").write_text(labels)
    flags = ("--stages", "classify,ocr", "--service", "marketplace", "--json")
    page = tmp_path / "scan.html"

    scanned = siftline("scan", *files[:2], "labels.csv", *flags, "--report", page, cwd=tmp_path / "data")
    cat, advert, _ = json_lines(scanned.stdout)
    first, second = (
        siftline("eval", tmp_path / "data", *flags, "--cache", tmp_path / "cache") for _ in range(2)
    )

    assert first.stdout == second.stdout
    (result,) = json_lines(first.stdout)
    final = result["depths"]["ocr"]
    error = (cat["scores"]["tobacco_presence"] + 1 - advert["scores"]["tobacco_presence"]) / 2
    assert final["attributes"]["tobacco_presence"]["calibration_error"] == pytest.approx(error, abs=1e-4)
    assert final["actions"]["tobacco_presence"][advert["action"]] == final["actions"]["benign"]["allow"] == 1
    assert result["stages"]["ocr"]["wall_s"] > 0
    html = page.read_text()
    assert (html.count("data:image/jpeg"), html.count("No picture")) == (2, 1)
    assert html.index("qr-code.png") < html.index("cat.png")
