import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from siftline.contract.errors import SetupError
from siftline.models.classifier.settings import ClassifierSettings
from siftline.models.classifier.store import Store
from tests.models.classifier.tiny import pictures


@pytest.mark.parametrize("method", ["embed", "embed_windows", "glance"])
def test_it_agrees_with_onnx_runtime(backbone_with, method):
    expected, found = (
        getattr(backbone_with(runtime=runtime), method)(pictures(3))
        for runtime in ("onnxruntime", "openvino")
    )
    assert found.shape == expected.shape
    assert np.abs(found - expected).max() < 3e-2


def test_threads_that_call_at_once_each_get_their_own_embedding(backbone_with):
    backbone, many = backbone_with(runtime="openvino", threads=2, cache_entries=0), pictures(24)
    alone = [backbone.embed([each]) for each in many]
    with ThreadPoolExecutor(8) as threads:
        together = list(threads.map(lambda each: backbone.embed([each]), many))
    assert np.array_equal(alone, together)


def test_its_embeddings_are_cached_apart(backbone_with):
    assert backbone_with(runtime="openvino").version != backbone_with().version


@pytest.mark.parametrize("given", [{"profile": "fp32"}, {"device": "cuda"}])
def test_it_is_refused_where_it_would_not_run(given):
    with pytest.raises(ValueError, match="openvino runtime is for the fast and int8 profiles"):
        ClassifierSettings(runtime="openvino", **given)


def test_without_the_package_the_error_names_the_extra(backbone_with, monkeypatch):
    monkeypatch.setitem(sys.modules, "openvino", None)
    with pytest.raises(SetupError, match=r"siftline\[openvino\]"):
        backbone_with(runtime="openvino")


def test_a_damaged_cache_entry_is_named(backbone_with, tmp_path):
    shutil.copytree(backbone_with().settings.cache_dir, cache := tmp_path / "cache")
    folder = Store(backbone_with(cache_dir=str(cache)).settings).vision_folder
    (folder / "model.onnx").write_bytes(b"not a graph")
    with pytest.raises(SetupError, match=f"{folder} cannot be loaded"):
        backbone_with(cache_dir=str(cache), runtime="openvino")


def test_its_telemetry_is_never_loaded():
    program = (
        "import sys; from siftline.models.classifier.on_openvino import import_openvino; import_openvino();"
        "print([name for name, each in sys.modules.items() if each and 'openvino_telemetry' in name])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[]\n"
