"""A judge's tower in INT8, nearer to FP32 than the classifier's is, for a little more work.

An answer moves with small changes to single tokens, which the classifier's pooling would average away. So the
first layer, which alone would make a fifth of the error, stays in FP32. In the others the tokens are turned,
the usual input is taken off each product, and the weights are rounded to suit the samples.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from siftline.models.classifier.arrays import Floats
from siftline.models.classifier.export import turning
from siftline.models.classifier.export.checkpoint import Affine, Layer
from siftline.models.classifier.export.int8 import Rounded, channel_scales
from siftline.models.classifier.export.integer_layers import IntegerLayers
from siftline.models.judge.int8.linear import round_for


class FineLayers(IntegerLayers):
    def write(self, x: str, advance: Callable[[float], None]) -> str:
        tower = self._tower
        for index in range(tower.layers):
            layer = _without_gains(tower.layer(index))
            seen = self._smoother.follow(layer)
            if index:
                x = self._op("Add", x, self._attention(x, layer, seen))
                x = self._op("Add", x, self._feed_forward(x, layer, seen))
            else:
                x = self._turn(self._exact_layer(x, layer))
            advance(1 / tower.layers)
        return x

    def _exact_layer(self, x: str, layer: Layer) -> str:
        op = self._op

        def linear(tokens: str, affine: Affine) -> str:
            return op("Add", op("MatMul", tokens, affine.weight), affine.bias)

        normed = self._norm(x, layer.norm1.weight)
        attended = self._attend(*(linear(normed, each) for each in layer.qkv.split(3)))
        x = op("Add", x, linear(attended, layer.out))
        hidden = op("Gelu", linear(self._norm(x, layer.norm2.weight), layer.fc1))
        return op("Add", x, linear(hidden, layer.fc2))

    def _attention(self, x: str, layer: Layer, seen: dict[str, Floats]) -> str:
        # Attention averages the values, so what is done to them here is done to its result.
        q, k, v = layer.qkv.split(3)
        centre = seen["out"].mean(axis=0)
        scales = channel_scales(seen["out"] - centre, layer.out.weight)
        v = Affine(v.weight / scales, (v.bias - centre) / scales)
        out = Affine(layer.out.weight * scales[:, None], layer.out.bias + centre @ layer.out.weight)
        attended = Rounded.by_token(self._graph, self._attend(*self._after_norm(x, seen["qkv"], q, k, v)))
        return _linear(attended, turning.to_turned(out), (seen["out"] - centre) / scales)

    def _feed_forward(self, x: str, layer: Layer, seen: dict[str, Floats]) -> str:
        hidden = self._op("Gelu", *self._after_norm(x, seen["fc1"], layer.fc1))
        return _linear(Rounded.after_gelu(self._graph, hidden), turning.to_turned(layer.fc2), seen["fc2"])

    def _after_norm(self, x: str, samples: Floats, *products: Affine) -> list[str]:
        """`samples` are what the norm gave, and they and the products are not turned."""
        centre = samples.mean(axis=0)
        samples = turning.turned(samples - centre)
        normed = self._norm(x, np.ones_like(centre), -turning.turned(centre))
        rounded = Rounded.up_to(self._graph, normed, turning.PEAK * np.quantile(samples.std(axis=1), 0.9))
        centred = (Affine(each.weight, each.bias + centre @ each.weight) for each in products)
        return [_linear(rounded, turning.from_turned(each), samples) for each in centred]


def _linear(x: Rounded, affine: Affine, samples: Floats) -> str:
    """The bias makes up for what rounding the weights does to the usual input."""
    usual = samples.mean(axis=0)
    integers, scales = round_for(affine.weight, samples - usual)
    return x.product(integers, scales, affine.bias + usual @ (affine.weight - integers * scales))


def _without_gains(layer: Layer) -> Layer:
    """A layer that computes the same, whose norms only centre and scale."""
    bare = Affine(np.ones_like(layer.norm1.weight), np.zeros_like(layer.norm1.bias))
    qkv, fc1 = turning.with_gains(layer.norm1, layer.qkv), turning.with_gains(layer.norm2, layer.fc1)
    return replace(layer, norm1=bare, qkv=qkv, norm2=bare, fc1=fc1)
