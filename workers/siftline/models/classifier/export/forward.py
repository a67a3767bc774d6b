"""SigLIP's encoder in NumPy, for the work that is done once: embedding prompts and sizing activations.

It needs one layer's weights at a time, where the text tower in PyTorch takes over a gigabyte.
"""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from tokenizers import Tokenizer

from siftline.contract.errors import SetupError
from siftline.models.classifier.arrays import Floats, unit
from siftline.models.classifier.export.checkpoint import Affine, Checkpoint, Layer, Tower
from siftline.models.classifier.export.cores import spread


def run_layer(tower: Tower, layer: Layer, x: Floats) -> tuple[Floats, dict[str, Floats]]:
    """One sequence's tokens after a layer, and what went into each of the layer's matrix products."""
    normed = layer_norm(x, layer.norm1, tower.epsilon)
    q, k, v = _linear(normed, layer.qkv).reshape(len(x), 3, tower.heads, -1).transpose(1, 2, 0, 3)
    logits = q @ k.transpose(0, 2, 1)
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    attended = (weights @ v / weights.sum(-1, keepdims=True)).transpose(1, 0, 2).reshape(x.shape)
    x = x + _linear(attended, layer.out)
    normed2 = layer_norm(x, layer.norm2, tower.epsilon)
    hidden = _gelu(_linear(normed2, layer.fc1))
    return x + _linear(hidden, layer.fc2), {"qkv": normed, "out": attended, "fc1": normed2, "fc2": hidden}


def embed_texts(checkpoint: Checkpoint, texts: Sequence[str], advance: Callable[[float], None]) -> Floats:
    """Unit embeddings of texts. `advance` is told each share of the work as it is done."""
    tower = checkpoint.tower("text")
    positions = tower.tensor("embeddings.position_embedding.weight")
    sequences = [
        checkpoint.rows("text_model.embeddings.token_embedding.weight", ids) + positions
        for ids in _tokenize(checkpoint, texts, len(positions))
    ]
    for index in range(tower.layers):
        sequences = spread(partial(_after_layer, tower, tower.layer(index)), sequences)
        advance(1 / tower.layers)
    last = layer_norm(np.stack([x[-1] for x in sequences]), tower.affine("final_layer_norm"), tower.epsilon)
    return unit(_linear(last, tower.affine("head")))


def _after_layer(tower: Tower, layer: Layer, x: Floats) -> Floats:
    return run_layer(tower, layer, x)[0]


def _tokenize(checkpoint: Checkpoint, texts: Sequence[str], length: int) -> list[list[int]]:
    """Lower case and padded to the full length, as in training: the model reads its answer off the end."""
    if not (file := checkpoint.folder / "tokenizer.json").is_file():
        raise SetupError(f"The backbone in {checkpoint.folder} has no tokenizer.json.")
    tokenizer = Tokenizer.from_file(str(file))
    tokenizer.no_truncation()
    # SigLIP 2's tokenizer names its padding. The first SigLIP pads with its end mark.
    pad = tokenizer.padding["pad_id"] if tokenizer.padding else tokenizer.token_to_id("</s>") or 0
    tokenizer.no_padding()
    sequences = []
    for text in texts:
        ids = tokenizer.encode(text.lower()).ids
        if len(ids) > length:
            raise SetupError(f"The prompt '{text[:40]}…' has {len(ids)} tokens; the model reads {length}.")
        sequences.append(ids + [pad] * (length - len(ids)))
    return sequences


def _linear(x: Floats, affine: Affine) -> Floats:
    return x @ affine.weight + affine.bias


def layer_norm(x: Floats, affine: Affine, epsilon: float) -> Floats:
    centred = x - x.mean(-1, keepdims=True)
    normed: Floats = centred / np.sqrt(np.square(centred).mean(-1, keepdims=True) + epsilon)
    return normed * affine.weight + affine.bias


def _gelu(x: Floats) -> Floats:
    result: Floats = 0.5 * x * (1 + np.tanh(x * (0.7978845608 + 0.0356774081 * x * x)))
    return result
