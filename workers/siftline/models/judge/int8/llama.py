"""A SmolVLM's language model as an ONNX graph, in INT8.

The graph takes embeddings, a mask and the keys and values so far. It gives the logits of some chosen tokens,
and the new keys and values.
"""

from collections.abc import Callable
from itertools import takewhile
from pathlib import Path

import numpy as np
from onnx import TensorProto

from siftline.models.classifier.arrays import Floats
from siftline.models.classifier.export.checkpoint import Weights
from siftline.models.classifier.export.cores import spread
from siftline.models.classifier.export.graph import Graph
from siftline.models.judge.int8.job import Manifest
from siftline.models.judge.int8.linear import linear
from siftline.models.judge.int8.maths import rotation

_PREFIX = "model.text_model"


def write_decoder(
    weights: Weights,
    manifest: Manifest,
    samples: list[Floats],
    folder: Path,
    advance: Callable[[float], None],
) -> Floats:
    """`samples` are the embeddings of a few prompts, which show what each product's inputs are like.

    It gives the exact keys and values of their first token, which is every prompt's. Most heads rest their
    attention on that one, so an error in it would shift every answer.
    """
    graph, size = Graph(folder), manifest.head_width
    op, real = graph.op, TensorProto.FLOAT
    x = graph.input("embeddings", real, [1, "tokens", samples[0].shape[1]])
    graph.input("mask", real, ["tokens", "all"])
    graph.input("picked", TensorProto.INT64, ["picked"])
    for name in ("cos", "sin"):
        graph.input(name, real, ["tokens", size // 2])
    past = graph.input("past", real, [manifest.layers, 2, manifest.shared_heads, "earlier", size])
    fresh, opening, starts = [], [], _new_from(samples)
    for index in range(manifest.layers):
        layer = _Layer(weights, index, manifest)
        samples, first_state = layer.follow(samples, starts)
        opening.append(first_state)
        x, state = layer.attention(graph, x, op("Gather", past, np.int64(index)))
        fresh.append(op("Unsqueeze", state, [0]))
        if index == manifest.layers - 1:
            x = op("Gather", x, "picked", axis=1)
        x = layer.feed_forward(graph, x)
        advance(1 / manifest.layers)
    head = weights.tensor(
        "lm_head.weight" if "lm_head.weight" in weights else f"{_PREFIX}.embed_tokens.weight"
    )
    normed = _norm(graph, x, weights.tensor(f"{_PREFIX}.norm.weight"), manifest.epsilon)
    graph.output(
        op("Concat", *fresh, axis=0), "fresh", [manifest.layers, 2, manifest.shared_heads, "tokens", size]
    )
    graph.save(op("MatMul", normed, head.T), "logits", [1, "picked", len(head)])
    return np.stack(opening)


def _new_from(prompts: list[Floats]) -> list[int]:
    """Where each prompt parts from all earlier ones, and never at its first token."""

    def shared(one: Floats, other: Floats) -> int:
        return sum(1 for _ in takewhile(bool, map(np.array_equal, one, other)))

    return [
        max((shared(prompt, earlier) for earlier in prompts[:index]), default=1)
        for index, prompt in enumerate(prompts)
    ]


class _Layer:
    def __init__(self, weights: Weights, index: int, manifest: Manifest) -> None:
        def part(name: str) -> Floats:
            return weights.tensor(f"{_PREFIX}.layers.{index}.{name}.weight").T

        self._manifest = manifest
        q, k, v, self._out = (part(f"self_attn.{name}_proj") for name in "qkvo")
        self._qkv = np.hstack([q * manifest.head_width**-0.5, k, v])
        self._gated = np.hstack([part("mlp.gate_proj"), part("mlp.up_proj")])
        self._down = part("mlp.down_proj")
        self._norm1, self._norm2 = part("input_layernorm"), part("post_attention_layernorm")
        self._seen: dict[str, Floats] = {}

    def follow(self, samples: list[Floats], starts: list[int]) -> tuple[list[Floats], Floats]:
        """The samples as this layer leaves them, and their first token's keys and values.

        What the other tokens give to each product is noted, once for a beginning that prompts share.
        Repeats would outweigh the questions' words, where nearly all of an answer's error arises.
        """
        outputs, inputs, states = zip(*spread(self._run, samples), strict=True)
        self._seen = {
            name: np.concatenate([seen[name][start:] for seen, start in zip(inputs, starts, strict=True)])
            for name in inputs[0]
        }
        return list(outputs), states[0][:, :, :1]

    def attention(self, graph: Graph, x: str, past: str) -> tuple[str, str]:
        op, manifest = graph.op, self._manifest
        heads, shared, size = manifest.heads, manifest.shared_heads, manifest.head_width
        qkv = linear(graph, _norm(graph, x, self._norm1, manifest.epsilon), self._qkv, self._seen["qkv"])
        by_head = op("Transpose", op("Reshape", qkv, [-1, heads + 2 * shared, size]), perm=[1, 0, 2])
        qk, v = graph.ops("Split", 2, by_head, [heads + shared, shared])
        first, second = graph.ops("Split", 2, qk, axis=-1, num_outputs=2)
        first, second = (
            op("Sub", op("Mul", first, "cos"), op("Mul", second, "sin")),
            op("Add", op("Mul", second, "cos"), op("Mul", first, "sin")),
        )
        q, k = graph.ops("Split", 2, op("Concat", first, second, axis=-1), [heads, shared])
        state = op("Concat", op("Unsqueeze", k, [0]), op("Unsqueeze", v, [0]), axis=0)
        keys, values = graph.ops("Split", 2, op("Concat", past, state, axis=2), num_outputs=2)
        # Each group of query heads shares one head of keys and values.
        groups = op("Transpose", op("Reshape", q, [shared, heads // shared, -1, size]), perm=[1, 0, 2, 3])
        logits = op("Add", op("MatMul", groups, op("Transpose", keys, perm=[0, 1, 3, 2])), "mask")
        attended = op("MatMul", op("Softmax", logits, axis=-1), values)
        attended = op("Reshape", op("Transpose", attended, perm=[2, 1, 0, 3]), [1, -1, heads * size])
        return op("Add", x, linear(graph, attended, self._out, self._seen["out"])), state

    def feed_forward(self, graph: Graph, x: str) -> str:
        op = graph.op
        normed = _norm(graph, x, self._norm2, self._manifest.epsilon)
        both = linear(graph, normed, self._gated, self._seen["gated"])
        gate, up = graph.ops("Split", 2, both, axis=-1, num_outputs=2)
        hidden = op("Mul", op("Mul", gate, op("Sigmoid", gate)), up)
        return op("Add", x, linear(graph, hidden, self._down, self._seen["down"]))

    def _run(self, x: Floats) -> tuple[Floats, dict[str, Floats], Floats]:
        """One prompt's tokens after this layer, what went into each product, and the keys and values."""
        heads, shared, size = self._manifest.heads, self._manifest.shared_heads, self._manifest.head_width
        cos, sin = rotation(np.arange(len(x)), self._manifest)
        normed = self._normed(x) * self._norm1
        by_head = (normed @ self._qkv).reshape(len(x), -1, size).swapaxes(0, 1)
        first, second = np.split(by_head[:-shared], 2, axis=-1)
        turned = np.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)
        state = np.stack([turned[heads:], by_head[-shared:]])
        k, v = state.repeat(heads // shared, axis=1)
        logits = np.where(np.tri(len(x), dtype=bool), turned[:heads] @ k.swapaxes(1, 2), -np.inf)
        weights = np.exp(logits - logits.max(-1, keepdims=True))
        attended = (weights @ v / weights.sum(-1, keepdims=True)).swapaxes(0, 1).reshape(len(x), -1)
        x = x + attended @ self._out
        normed2 = self._normed(x) * self._norm2
        gate, up = np.split(normed2 @ self._gated, 2, axis=-1)
        hidden = gate * (1 + np.tanh(gate / 2)) / 2 * up
        seen = {"qkv": normed, "out": attended, "gated": normed2, "down": hidden}
        return x + hidden @ self._down, seen, state

    def _normed(self, x: Floats) -> Floats:
        normed: Floats = x / np.sqrt(np.square(x).mean(-1, keepdims=True) + self._manifest.epsilon)
        return normed


def _norm(graph: Graph, x: str, weight: Floats, epsilon: float) -> str:
    return graph.op("SimplifiedLayerNormalization", x, weight, axis=-1, epsilon=epsilon)
