"""A SigLIP checkpoint on disk, read one tensor at a time so that exporting takes little memory."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 (it teaches NumPy to read bfloat16)
import numpy as np
from huggingface_hub import snapshot_download
from safetensors import SafetensorError, safe_open

from siftline.contract.errors import SetupError, first_line
from siftline.models.classifier.adapters import Adapters
from siftline.models.classifier.arrays import Floats

_FILES = ["config.json", "tokenizer.json", "*.safetensors"]


def fetch(model: str, files: Sequence[str]) -> Path:
    """The folder of a model, which is downloaded unless `model` is a folder already."""
    if (folder := Path(model).expanduser()).is_dir():
        return folder
    name, _, revision = model.partition("@")
    download = partial(snapshot_download, name, revision=revision or None, allow_patterns=list(files))
    # The copy at hand comes first, so that a prompt edit needs no network and meets the same weights.
    with suppress(OSError, ValueError):
        folder = Path(download(local_files_only=True))
        if all((folder / file.replace("*", "model")).is_file() for file in files):
            return folder
    try:
        return Path(download())
    except Exception as error:  # the hub client raises its own, httpx's and the system's errors
        raise SetupError(
            f"{model} is not a folder, and cannot be fetched from the hub: {first_line(error)}"
        ) from error


def digest_of(files: Sequence[Path]) -> str:
    whole = hashlib.sha256()
    for file in files:
        with file.open("rb") as stream:
            whole.update(hashlib.file_digest(stream, "sha256").digest())
    return whole.hexdigest()[:12]


class Weights:
    """The tensors in a folder's safetensors files. Raises `SetupError`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._files = sorted(folder.glob("*.safetensors"))
        self._file_of: dict[str, Path] = {}
        try:
            for file in self._files:
                with safe_open(file, "np") as tensors:
                    self._file_of |= dict.fromkeys(tensors.keys(), file)
        except SafetensorError as error:
            raise SetupError(f"The files in {folder} are damaged: {error}") from error

    def __contains__(self, name: str) -> bool:
        return name in self._file_of

    @cached_property
    def digest(self) -> str:
        """Names the weights themselves, so that a copy in a folder counts as the same model."""
        return digest_of(self._files)

    def tensor(self, name: str) -> Floats:
        # Opened each time: the pages of a mapping that stayed open would count as this process's memory.
        with safe_open(self._file_of[name], "np") as tensors:
            return np.asarray(tensors.get_tensor(name), np.float32)

    def rows(self, name: str, indices: list[int]) -> Floats:
        with safe_open(self._file_of[name], "np") as tensors:
            table = tensors.get_slice(name)
            return np.concatenate([table[index : index + 1] for index in indices], dtype=np.float32)


class Checkpoint(Weights):
    """Both towers' weights. Building one downloads them if need be, and raises `SetupError`."""

    def __init__(self, model: str) -> None:
        super().__init__(fetch(model, _FILES))
        if not self._files or not (self.folder / "config.json").is_file():
            raise SetupError(f"{model} has no config.json with safetensors weights.")
        try:
            self._config = json.loads((self.folder / "config.json").read_text())
        except ValueError as error:
            raise SetupError(f"The files of {model} in {self.folder} are damaged: {error}") from error
        if (kind := self._config.get("model_type")) != "siglip":
            raise SetupError(f"{model} is a {kind} model. The backbone must be a fixed-resolution SigLIP.")

    def tower(self, kind: str) -> "Tower":
        """The `vision` or the `text` tower. A config leaves out whatever has the base model's value."""
        config: dict[str, Any] = self._config.get(f"{kind}_config", {})
        if (activation := config.get("hidden_act", "gelu_pytorch_tanh")) != "gelu_pytorch_tanh":
            raise SetupError(f"The backbone's activation, {activation}, is not supported.")
        return Tower(
            self,
            prefix=f"{kind}_model",
            layers=config.get("num_hidden_layers", 12),
            heads=config.get("num_attention_heads", 12),
            width=config.get("hidden_size", 768),
            epsilon=config.get("layer_norm_eps", 1e-6),
            side=config.get("image_size", 224),
            patch=config.get("patch_size", 16),
        )


@dataclass(frozen=True)
class Affine:
    """`x @ weight + bias`, or `x * weight + bias` after a layer norm."""

    weight: Floats
    bias: Floats

    def split(self, parts: int) -> list["Affine"]:
        """Products that each give an equal share of the outputs."""
        return list(map(Affine, np.split(self.weight, parts, axis=1), np.split(self.bias, parts)))


@dataclass(frozen=True)
class Layer:
    """One encoder layer. `qkv` is the three projections side by side, the queries already scaled."""

    norm1: Affine
    qkv: Affine
    out: Affine
    norm2: Affine
    fc1: Affine
    fc2: Affine


@dataclass(frozen=True)
class Tower:
    checkpoint: Weights
    prefix: str
    layers: int
    heads: int
    width: int
    epsilon: float
    side: int
    patch: int
    adapters: Adapters | None = None

    @property
    def grid(self) -> int:
        return self.side // self.patch

    def tensor(self, name: str) -> Floats:
        tensor = self.checkpoint.tensor(f"{self.prefix}.{name}")
        return self.adapters.apply(name, tensor) if self.adapters else tensor

    def affine(self, name: str) -> Affine:
        return Affine(self.tensor(f"{name}.weight").T, self.tensor(f"{name}.bias"))

    def layer(self, index: int) -> Layer:
        def part(name: str) -> Affine:
            return self.affine(f"encoder.layers.{index}.{name}")

        q, k, v = (part(f"self_attn.{name}_proj") for name in "qkv")
        scale = (self.width // self.heads) ** -0.5
        qkv = Affine(
            np.hstack([q.weight * scale, k.weight, v.weight]), np.hstack([q.bias * scale, k.bias, v.bias])
        )
        return Layer(
            part("layer_norm1"),
            qkv,
            part("self_attn.out_proj"),
            part("layer_norm2"),
            part("mlp.fc1"),
            part("mlp.fc2"),
        )

    def patch_embedding(self) -> Affine:
        """From a patch's values, in [-1, 1] and ordered by row, column and channel, to its token."""
        kernel = self.tensor("embeddings.patch_embedding.weight")
        weight = kernel.transpose(2, 3, 1, 0).reshape(-1, self.width)
        return Affine(weight, self.tensor("embeddings.patch_embedding.bias"))
