"""A SmolVLM checkpoint's files: finding them, and checking them without loading a model."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
from huggingface_hub import hf_hub_download, snapshot_download
from safetensors import SafetensorError, safe_open

from siftline.contract.errors import SetupError, first_line

_FILES = ("config.json", "preprocessor_config.json", "tokenizer.json")
_HUB_ERRORS = (OSError, ValueError, httpx.HTTPError)


@dataclass(frozen=True)
class Checkpoint:
    name: str
    folder: Path
    config: dict[str, Any]

    @classmethod
    def find(cls, name: str) -> "Checkpoint":
        """`name` is a folder or a hub name. Blocks while it downloads on first use. Raises `SetupError`."""
        # The configuration comes first, so that gigabytes of another kind of model are never downloaded.
        config = read_config(name)
        if config.get("model_type") != "smolvlm":
            raise SetupError(
                f"{name} is not a SmolVLM2 model, the only kind that runs in-process. "
                "Serve it with vLLM and set judge.url."
            )
        folder = _folder(name)
        if missing := _missing(folder):
            raise SetupError(f"The judge's model in {folder} lacks {missing}.")
        for weights in folder.glob("*.safetensors"):
            try:
                with safe_open(weights, "numpy"):
                    pass
            except (SafetensorError, OSError) as error:
                raise SetupError(f"{weights} is damaged ({error}). Delete it and fetch it again.") from None
        return cls(name, folder, config)


def read_config(name: str) -> dict[str, Any]:
    """A model's `config.json`. Raises `SetupError`."""
    try:
        config: dict[str, Any] = json.loads(_config_file(name).read_bytes())
    except _HUB_ERRORS as error:
        raise _unavailable(name, error) from None
    return config


def same_encoder_shape(first: dict[str, Any], second: dict[str, Any]) -> bool:
    """Whether either model's connector can read what the other's vision encoder gives."""

    def shape(config: dict[str, Any]) -> tuple[object, ...]:
        vision = config.get("vision_config", {})
        sizes = (vision.get(key) for key in ("hidden_size", "image_size", "patch_size"))
        return (config.get("model_type"), config.get("scale_factor"), *sizes)

    return shape(first) == shape(second)


def _config_file(name: str) -> Path:
    if Path(name).is_dir():
        return Path(name, "config.json")
    with suppress(OSError):
        return Path(hf_hub_download(name, "config.json", local_files_only=True))
    return Path(hf_hub_download(name, "config.json"))


def _folder(name: str) -> Path:
    # A full cache is used as it is: a worker must start without the hub, and never change weights unasked.
    cached = _config_file(name).parent
    if Path(name).is_dir() or not _missing(cached):
        return cached
    try:
        return Path(snapshot_download(name, allow_patterns=["*.json", "*.safetensors"]))
    except _HUB_ERRORS as error:
        raise _unavailable(name, error) from None


def _missing(folder: Path) -> str:
    index = folder / "model.safetensors.index.json"
    shards = (
        json.loads(index.read_bytes())["weight_map"].values() if index.exists() else ["model.safetensors"]
    )
    return ", ".join(file for file in dict.fromkeys([*_FILES, *shards]) if not (folder / file).exists())


def _unavailable(name: str, error: Exception) -> SetupError:
    return SetupError(
        f"Cannot get the judge's model {name}, as a folder or from the hub: {first_line(error)}"
    )
