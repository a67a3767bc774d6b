from pathlib import Path

import onnxruntime
import pytest
from hypothesis import given
from hypothesis import strategies as st

from siftline.contract.errors import SetupError
from siftline.models.classifier import gpu
from siftline.models.classifier.settings import ClassifierSettings
from siftline.settings.load import load_settings


@pytest.mark.parametrize("device", ["cuda", "tensorrt"])
def test_an_unusable_gpu_is_an_error_before_any_export(backbone_with, jobs_done, device):
    with pytest.raises(SetupError, match=f"The device {device} cannot be used: "):
        backbone_with(device=device, gpu_index=99)
    assert not jobs_done


def test_a_session_that_fell_back_to_the_cpu_is_an_error(backbone_with, monkeypatch):
    real = onnxruntime.InferenceSession

    def fall_back(graph, options, _providers, **switches):
        with Path("/dev/stderr").open("a") as log:
            log.write("\x1b[1;31mFailed to load library: libcublasLt.so.13: cannot open shared object file\n")
        return real(graph, options, ["CPUExecutionProvider"], **switches)

    monkeypatch.setattr(gpu, "require", lambda _: "a card")
    monkeypatch.setattr(onnxruntime, "InferenceSession", fall_back)
    with pytest.raises(SetupError, match=r"cannot be used: libcublasLt\.so\.13: cannot open"):
        backbone_with(device="cuda")


def test_integer_profiles_are_refused_on_a_gpu():
    with pytest.raises(SetupError, match="on cuda use fp16 or fp32"):
        load_settings(flags={"classifier.device": "cuda", "classifier.profile": "int8"}, environ={})


def test_the_tensorrt_profile_covers_every_batch_and_leaves_precision_to_the_graph(tmp_path):
    settings = ClassifierSettings(device="tensorrt", batch_size=24, gpu_index=1)
    (_, tensorrt), (_, cuda) = gpu.providers(settings, (224, 192), tmp_path)
    assert tensorrt["trt_profile_min_shapes"] == "pixels:1x224x192x3"
    assert tensorrt["trt_profile_max_shapes"] == "pixels:24x224x192x3"
    assert tensorrt["device_id"] == cuda["device_id"] == "1"
    assert "trt_fp16_enable" not in tensorrt


@given(st.integers(1, 1024), st.data())
def test_padding_less_than_doubles_a_batch(largest, data):
    count, sizes = data.draw(st.integers(1, largest)), gpu.batch_sizes(largest)
    assert max(sizes) == largest
    assert min(size for size in sizes if size >= count) < 2 * count
