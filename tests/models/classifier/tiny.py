"""A SigLIP with random weights, small enough to export in a moment."""

import numpy as np
import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import SiglipConfig, SiglipModel

SIDE, PATCH, WIDTH, TEXT_LENGTH = 56, 8, 32, 16
WORDS = ["<pad>", "<unk>", "a", "cat", "dog", "gun", "photo", "toy"]


def write_siglip(folder):
    torch.manual_seed(0)
    tower = {"hidden_size": WIDTH, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4}
    text = {
        "vocab_size": len(WORDS),
        "max_position_embeddings": TEXT_LENGTH,
        "bos_token_id": 0,
        "eos_token_id": 0,
    }
    config = SiglipConfig(
        text_config=tower | text, vision_config=tower | {"image_size": SIDE, "patch_size": PATCH}
    )
    model = SiglipModel(config).eval()
    with torch.no_grad():  # biases and norms start at 0 and 1, which would hide a mistake in their use
        for parameter in model.parameters():
            parameter += 0.05 * torch.randn_like(parameter)
    model.save_pretrained(folder)
    tokenizer = Tokenizer(models.WordLevel({word: index for index, word in enumerate(WORDS)}, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.enable_padding(pad_id=0)
    tokenizer.save(str(folder / "tokenizer.json"))
    return model


def pictures(count, side=SIDE):
    """Noise, each picture with a colour of its own."""
    random = np.random.default_rng(0)
    noise, tints = random.integers(0, 128, (count, side, side, 3)), random.integers(0, 128, (count, 1, 1, 3))
    return list((noise + tints).astype(np.uint8))


def normalised(pixels):
    return torch.tensor(np.stack(pixels)).permute(0, 3, 1, 2) / 127.5 - 1
