import numpy as np
import pytest
from onnx import TensorProto

from siftline.models.classifier.export import int8
from siftline.models.classifier.export.checkpoint import Affine
from siftline.models.classifier.export.graph import Graph
from siftline.models.classifier.runtime import open_on_cpu
from siftline.models.judge.int8.linear import linear, round_for
from siftline.models.quantise import PAIR_LIMIT, quantise


def inputs_and_weight(channels):
    """Like a language model's: an offset, a few strong directions, and heavy tails."""
    draw = np.random.default_rng(0)
    strong = draw.normal(size=(600, 4)) @ draw.normal(size=(4, channels))
    inputs = 4 * draw.normal(size=channels) + strong + draw.standard_t(3, (600, channels)) / 3
    return inputs.astype(np.float32), draw.normal(size=(channels, 48)).astype(np.float32)


def test_steered_rounding_errs_less_on_inputs_that_it_never_saw():
    inputs, weight = inputs_and_weight(192)
    plain, steered = (
        np.linalg.norm(inputs[300:] @ (integers * scales - weight))
        for integers, scales in (quantise(weight), round_for(weight, inputs[:300]))
    )
    assert steered < plain / 2


def test_steered_weights_cannot_saturate_a_cpu_without_vnni():
    inputs, weight = inputs_and_weight(192)
    # Every pair is at the limit, so that most corrections would take it over.
    integers = round_for(np.abs(weight[:1]) + weight / 1000, inputs)[0].astype(int)
    assert np.abs(integers[0::2] + integers[1::2]).max() == PAIR_LIMIT


@pytest.mark.parametrize("channels", [192, 72])
def test_the_product_is_nearer_to_the_exact_one_than_the_towers_kind(tmp_path, channels):
    inputs, weight = inputs_and_weight(channels)
    graph = Graph(tmp_path)
    x = graph.input("x", TensorProto.FLOAT, [1, "tokens", channels])
    graph.output(int8.linear(graph, x, Affine(weight, np.zeros(48, np.float32))), "plain", [1, "tokens", 48])
    graph.save(linear(graph, x, weight, inputs[:300]), "ours", [1, "tokens", 48])
    results = open_on_cpu(tmp_path, 1).run(["plain", "ours"], {"x": inputs[None, 300:]})
    plain, ours = (np.linalg.norm(each[0] - inputs[300:] @ weight) for each in results)
    assert ours < plain / 2


def test_the_strongest_directions_are_not_rounded(tmp_path):
    draw = np.random.default_rng(0)
    inputs = (draw.normal(size=(600, 8)) @ draw.normal(size=(8, 192))).astype(np.float32)
    inputs += draw.normal(size=inputs.shape).astype(np.float32) / 100
    weight = draw.normal(size=(192, 48)).astype(np.float32)
    graph = Graph(tmp_path)
    x = graph.input("x", TensorProto.FLOAT, [1, "tokens", 192])
    graph.save(linear(graph, x, weight, inputs[:300]), "product", [1, "tokens", 48])
    product = open_on_cpu(tmp_path, 1).run(None, {"x": inputs[None, 300:]})[0][0]
    exact = inputs[300:] @ weight
    # Eight bits alone would leave an error of about a hundredth.
    assert np.linalg.norm(product - exact) < np.linalg.norm(exact) / 2000
