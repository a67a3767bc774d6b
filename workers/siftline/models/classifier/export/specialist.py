"""A transformers or timm image classifier as an ONNX graph, from bytes to logits."""

import warnings
from pathlib import Path
from typing import Any

import msgspec
import torch
from PIL import Image
from transformers import AutoConfig, AutoImageProcessor, AutoModelForImageClassification

from siftline.contract.errors import SetupError, first_line
from siftline.models.classifier.export.checkpoint import digest_of, fetch
from siftline.models.classifier.jobs import MANIFEST, SpecialistManifest

# No pickles and no code: a name in a rules file must not be able to run anything.
_FILES = ["config.json", "preprocessor_config.json", "*.safetensors"]
_PROBE_SIZE = (512, 512)


class _FromBytes(torch.nn.Module):
    """The model behind its own normalisation, which is read off a black and a white picture."""

    def __init__(self, model: torch.nn.Module, processor: Any) -> None:
        super().__init__()
        probes = [Image.new("RGB", _PROBE_SIZE, colour) for colour in ("black", "white")]
        values = processor(probes, return_tensors="pt")["pixel_values"]
        self.height, self.width = values.shape[2:]
        black, white = values[:, :, self.height // 2, self.width // 2]
        self.model, self.offset, self.scale = model, black, (white - black) / 255

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        values = pixels.float() * self.scale + self.offset
        logits: torch.Tensor = self.model(pixel_values=values.permute(0, 3, 1, 2)).logits
        return logits


def write_specialist(name: str, folder: Path) -> None:
    """Write the graph and its manifest into `folder`. Raises `SetupError`."""
    source = fetch(name, _FILES)
    try:
        config = AutoConfig.from_pretrained(source, trust_remote_code=False)
        # timm saves the number of classes twice, and transformers would pass both on.
        (getattr(config, "model_args", None) or {}).pop("num_classes", None)
        model, loaded = AutoModelForImageClassification.from_pretrained(
            source,
            config=config,
            dtype=torch.float32,
            use_safetensors=True,
            trust_remote_code=False,
            output_loading_info=True,
        )
        if loaded["missing_keys"]:  # transformers would make them up at random
            raise ValueError(f"it has no weights for {min(loaded['missing_keys'])}")
        whole = _FromBytes(model, AutoImageProcessor.from_pretrained(source, trust_remote_code=False)).eval()
        _trace(whole, folder / "model.onnx")
    except Exception as error:  # each architecture fails in its own way
        raise SetupError(f"{name} cannot be used as an image classifier: {first_line(error)}") from error
    manifest = SpecialistManifest(
        digest_of(sorted(source.glob("*.safetensors"))),
        labels=tuple(config.id2label[index] for index in range(config.num_labels)),
        exclusive=config.num_labels > 1 and config.problem_type != "multi_label_classification",
        height=whole.height,
        width=whole.width,
    )
    (folder / MANIFEST).write_bytes(msgspec.json.encode(manifest))


def _trace(model: _FromBytes, path: Path) -> None:
    example = torch.zeros(2, model.height, model.width, 3, dtype=torch.uint8)
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            model,
            (example,),
            path,
            input_names=["pixels"],
            output_names=["logits"],
            dynamic_axes={"pixels": {0: "batch"}, "logits": {0: "batch"}},
            dynamo=False,
        )
