import numpy as np
import torch
from safetensors.torch import save_file
from skimage import data
from transformers import SiglipVisionConfig, SiglipVisionModel

from siftline.models.classifier.export.checkpoint import Tower, Weights
from siftline.models.classifier.export.int8 import Smoother
from siftline.models.classifier.export.integer_layers import IntegerLayers
from siftline.models.classifier.export.vision import write_features
from siftline.models.classifier.runtime import open_on_cpu
from siftline.models.judge.int8.tower import FineLayers


def test_the_tower_is_nearer_to_float32_than_the_classifiers_kind_on_a_picture_it_never_saw(tmp_path):
    torch.manual_seed(0)
    shape = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 3, "num_attention_heads": 2}
    model = SiglipVisionModel(SiglipVisionConfig(image_size=64, patch_size=4, vision_use_head=False, **shape))
    model.requires_grad_(False)
    for tensor in model.parameters():
        if tensor.ndim == 1:  # gains start at 1 and biases at 0, which would hide a wrong fold
            tensor += torch.randn_like(tensor) / 3
    save_file(
        {f"tower.{name}": each for name, each in model.state_dict().items()}, tmp_path / "model.safetensors"
    )
    tower = Tower(Weights(tmp_path), "tower", layers=3, heads=2, width=64, epsilon=1e-6, side=64, patch=4)
    pixels = np.ascontiguousarray(data.immunohistochemistry()[None, ::8, ::8])
    exact = model(torch.tensor(pixels).permute(0, 3, 1, 2) / 127.5 - 1).last_hidden_state.numpy()

    def error(layers):
        (folder := tmp_path / layers.__name__).mkdir()
        write_features(tower, Smoother(tower, precision=np.float32), folder, lambda share: None, layers)
        features = open_on_cpu(folder, 1).run(None, {"pixels": pixels})[0]
        return np.linalg.norm(features - exact) / np.linalg.norm(exact)

    assert error(FineLayers) < min(0.01, error(IntegerLayers) / 2)
