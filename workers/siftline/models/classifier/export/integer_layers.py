"""A tower's encoder layers in INT8.

Each pass through memory between two products costs as much as a good part of a product. So the tokens are
turned, which gives most products a fixed scale. The first layer is the exception: its norms' gains differ so
widely that turning would triple the error of the whole tower.
"""

from collections.abc import Callable

import numpy as np

from siftline.models.classifier.arrays import Floats
from siftline.models.classifier.export import turning
from siftline.models.classifier.export.checkpoint import Affine, Layer, Tower
from siftline.models.classifier.export.graph import Graph
from siftline.models.classifier.export.int8 import Rounded, Smoother


class IntegerLayers:
    def __init__(self, graph: Graph, tower: Tower, smoother: Smoother) -> None:
        self._graph, self._op, self._tower, self._smoother = graph, graph.op, tower, smoother

    def write(self, x: str, advance: Callable[[float], None]) -> str:
        """Add all layers. The tokens come out turned."""
        tower = self._tower
        x = self._turn(self._first_layer(x, *self._smoother.smooth(tower.layer(0))))
        advance(1 / tower.layers)
        for index in range(1, tower.layers):
            x = self._turned_layer(x, *self._smoother.smooth_attention(tower.layer(index)))
            advance(1 / tower.layers)
        return x

    def _first_layer(self, x: str, layer: Layer, hidden_scales: Floats) -> str:
        def rounded(tokens: str) -> Rounded:
            return Rounded.by_token(self._graph, tokens)

        def normed(tokens: str, norm: Affine) -> Rounded:
            return rounded(self._norm(tokens, norm.weight, norm.bias))

        op = self._op
        x = op("Add", x, rounded(self._attended(normed(x, layer.norm1), layer.qkv)).linear(layer.out))
        hidden = op("Mul", op("Gelu", normed(x, layer.norm2).linear(layer.fc1)), hidden_scales)
        return op("Add", x, rounded(hidden).linear(layer.fc2))

    def _turned_layer(self, x: str, layer: Layer, attended_peak: float) -> str:
        def normed(tokens: str) -> Rounded:
            bare = self._norm(tokens, np.ones(self._tower.width, np.float32))
            return Rounded.up_to(self._graph, bare, turning.PEAK)

        op, graph = self._op, self._graph
        qkv = turning.from_turned(turning.with_gains(layer.norm1, layer.qkv))
        fc1 = turning.from_turned(turning.with_gains(layer.norm2, layer.fc1))
        attended = Rounded.up_to(graph, self._attended(normed(x), qkv), attended_peak)
        x = op("Add", x, attended.linear(turning.to_turned(layer.out)))
        # The exact GELU is the faster one, and differs from SigLIP's by far less than a step of rounding.
        hidden = Rounded.after_gelu(graph, op("Gelu", normed(x).linear(fc1)))
        return op("Add", x, hidden.linear(turning.to_turned(layer.fc2)))

    def _attended(self, normed: Rounded, qkv: Affine) -> str:
        # Three products, since splitting the result of one would copy it.
        return self._attend(*map(normed.linear, qkv.split(3)))

    def _attend(self, q: str, k: str, v: str) -> str:
        heads = self._tower.heads
        return self._op("MultiHeadAttention", q, k, v, num_heads=heads, scale=1.0, domain="com.microsoft")

    def _turn(self, x: str) -> str:
        return self._op("MatMul", x, turning.turned(np.eye(self._tower.width, dtype=np.float32)))

    def _norm(self, x: str, *gains_and_bias: Floats) -> str:
        return self._op("LayerNormalization", x, *gains_and_bias, epsilon=self._tower.epsilon)
