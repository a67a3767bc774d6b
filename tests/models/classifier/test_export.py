import shutil
import subprocess
import sys

import numpy as np
import onnx
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import load_file, save_file

from siftline.contract.errors import SetupError
from siftline.models.classifier.arrays import unit
from siftline.models.classifier.backbone import Backbone
from siftline.models.classifier.export import int8, turning
from siftline.models.classifier.export.checkpoint import Affine
from siftline.models.classifier.export.forward import layer_norm
from siftline.models.classifier.export.graph import Graph
from siftline.models.classifier.runtime import open_on_cpu
from siftline.models.classifier.settings import ClassifierSettings
from siftline.models.classifier.store import Store
from siftline.models.quantise import PAIR_LIMIT, quantise
from tests.models.classifier.tiny import PATCH, SIDE, TEXT_LENGTH, WORDS, normalised, pictures


def test_the_released_integer_products_agree_with_floats(tmp_path):
    chance, graph = np.random.default_rng(0), Graph(tmp_path)
    values, weight, bias = (chance.uniform(-1, 1, each).astype(np.float32) for each in ((4, 8), (8, 6), 6))
    x = graph.input("x", onnx.TensorProto.FLOAT, [4, 8])
    graph.output(int8.product(graph, x, *quantise(weight)), "product", [4, 6])
    graph.save(int8.fixed_linear(graph, x, Affine(weight, bias), 1.0), "fixed", [4, 6])
    product, fixed = open_on_cpu(tmp_path, 1).run(None, {"x": values})
    assert product == pytest.approx(values @ weight, abs=0.05)
    assert fixed == pytest.approx(values @ weight + bias, abs=0.05)


@given(st.integers(0, 2**32 - 1), st.sampled_from([6, 33, 768]))
def test_turned_tokens_give_the_same_product_after_a_layer_norm(seed, width):
    chance = np.random.default_rng(seed)
    x, weight = chance.normal(3, 2, (4, width)), chance.normal(size=(width, 5))
    norm, product = Affine(*chance.normal(size=(2, width))), Affine(weight, chance.normal(size=5))
    bare = layer_norm(turning.turned(x), Affine(np.ones(width), np.zeros(width)), 1e-6)
    moved = turning.from_turned(turning.with_gains(norm, product))
    expected = layer_norm(x, norm, 1e-6) @ weight + product.bias
    assert bare @ moved.weight + moved.bias == pytest.approx(expected, abs=1e-3)


def test_a_token_with_one_huge_channel_fits_the_fixed_scale_once_turned():
    tokens = layer_norm(1800 * np.eye(768), Affine(np.ones(768), np.zeros(768)), 1e-6)
    assert np.abs(turning.turned(tokens)).max() < turning.PEAK < tokens.max()


@pytest.mark.parametrize("peak", [-0.1, 0.5, 1800])
def test_what_a_gelu_gives_is_rounded_to_within_half_a_step(tmp_path, peak):
    values, graph = np.linspace(-0.17, peak, 8, dtype=np.float32)[None], Graph(tmp_path)
    rounded = int8.Rounded.after_gelu(graph, graph.input("x", onnx.TensorProto.FLOAT, [1, 8]))
    graph.save(rounded.product(np.eye(8, dtype=np.int8), np.ones(8, np.float32)), "y", [1, 8])
    (back,) = open_on_cpu(tmp_path, 1).run(None, {"x": values})
    assert back == pytest.approx(values, abs=max(peak, 1.2) / 440)


@pytest.mark.parametrize(("profile", "tolerance"), [("fp32", 1e-5), ("fp16", 2e-3), ("int8", 3e-2)])
def test_each_graph_agrees_with_transformers(tiny, backbone_with, profile, tolerance):
    with torch.no_grad():
        expected = unit(tiny.model.vision_model(normalised(pictures(3))).pooler_output.numpy())
    assert np.abs(backbone_with(profile=profile).embed(pictures(3)) - expected).max() < tolerance


def test_a_glance_keeps_the_positions_of_the_four_corners(tiny, backbone_with):
    tower, small, kept = tiny.model.vision_model, pictures(3, side=4 * PATCH), [0, 1, 5, 6]
    with torch.no_grad():
        grid = tower.embeddings.position_embedding.weight.reshape(SIDE // PATCH, SIDE // PATCH, -1)
        tokens = tower.embeddings.patch_embedding(normalised(small)).flatten(2).transpose(1, 2)
        hidden = tower.encoder(tokens + grid[kept][:, kept].flatten(0, 1)).last_hidden_state
        expected = unit(tower.head(tower.post_layernorm(hidden)).numpy())
    assert np.abs(backbone_with().glance(small) - expected).max() < 3e-2


def test_prompts_agree_with_transformers_in_lower_case(tiny, backbone_with):
    ids = [WORDS.index(word) for word in ("a", "toy", "gun")]
    with torch.no_grad():
        expected = tiny.model.text_model(torch.tensor([ids + [0] * (TEXT_LENGTH - 3)])).pooler_output
    assert np.abs(backbone_with().embed_prompts(["A toy GUN"]) - unit(expected.numpy())).max() < 1e-5


def test_a_prompt_embeds_the_same_alone_and_among_others(backbone_with, tmp_path):
    texts = ["a toy gun", "a cat", "a dog", "toy cat", "dog toy"]
    together = backbone_with().embed_prompts(texts)
    apart = backbone_with(cache_dir=str(tmp_path))
    alone = np.concatenate([apart.embed_prompts([text]) for text in texts])
    assert np.abs(together - alone).max() < 1e-5


def test_only_new_prompts_are_embedded(backbone_with, jobs_done):
    backbone = backbone_with()
    backbone.embed_prompts(["dog dog", "cat cat"])
    backbone.embed_prompts(["cat cat", "dog cat"])
    assert list(jobs_done[-1].files) == ["dog cat"]


def test_a_prompt_too_long_to_read_is_refused(backbone_with):
    with pytest.raises(SetupError, match="has 17 tokens; the model reads 16"):
        backbone_with().embed_prompts(["cat " * 17])


def test_prompts_are_never_embedded_by_other_weights_than_the_graph_has(tiny, backbone_with, tmp_path):
    folder = shutil.copytree(tiny.folder, tmp_path / "model")
    backbone = backbone_with(model=str(folder), profile="fp32", cache_dir=str(tmp_path / "cache"))
    weights = load_file(folder / "model.safetensors")
    save_file({name: value + 1 for name, value in weights.items()}, folder / "model.safetensors")
    with pytest.raises(SetupError, match="has changed since it was exported"):
        backbone.embed_prompts(["a cat"])


def test_fp16_leaves_what_could_overflow_in_fp32(backbone_with):
    graph = onnx.load(Store(backbone_with(profile="fp16").settings).vision_folder / "model.onnx")
    kinds = {
        one.name: one.type.tensor_type.elem_type
        for one in onnx.shape_inference.infer_shapes(graph).graph.value_info
    }
    narrow = {
        node.op_type for node in graph.graph.node if kinds.get(node.output[0]) == onnx.TensorProto.FLOAT16
    }
    assert "MatMul" in narrow
    assert narrow.isdisjoint({"LayerNormalization", "Gelu", "ReduceL2"})


@given(st.integers(0, 2**32 - 1), st.sampled_from([0.0, 1.0, -50.0]))
def test_no_pair_of_weights_can_saturate_a_cpu_without_vnni(seed, offset):
    weight = (np.random.default_rng(seed).standard_cauchy((16, 8)) + offset).astype(np.float32)
    integers, scale = quantise(weight)
    wide = integers.astype(int)
    assert np.abs(wide[0::2] + wide[1::2]).max() <= PAIR_LIMIT
    assert (np.abs(wide * scale - weight) <= scale * 0.501).all()


@pytest.mark.parametrize(
    ("file", "content", "reason"),
    [
        ("config.json", '{"model_type": "clip"}', "is a clip model"),
        ("model.safetensors", "cut", "are damaged"),
    ],
)
def test_an_unusable_checkpoint_says_why_and_leaves_no_entry(tiny, tmp_path, file, content, reason):
    folder = shutil.copytree(tiny.folder, tmp_path / "model")
    (folder / file).write_text(content)
    settings = ClassifierSettings(model=str(folder), cache_dir=str(tmp_path / "cache"))
    with pytest.raises(SetupError, match=reason):
        Backbone(settings)
    assert not Store(settings).vision_folder.exists()


@pytest.mark.parametrize("file", ["model.onnx", "weights.bin", "manifest.json"])
def test_a_damaged_cache_entry_is_named(backbone_with, tmp_path, file):
    entry = Store(backbone_with(profile="fp32", cache_dir=str(tmp_path)).settings).vision_folder
    (entry / file).unlink()
    (entry / file).write_bytes(b"cut")
    with pytest.raises(SetupError, match=f"{entry} cannot be loaded; delete that folder"):
        backbone_with(profile="fp32", cache_dir=str(tmp_path))


def test_workers_that_start_together_export_once_and_import_no_torch(tiny, tmp_path):
    worker = f"""
import sys
from siftline.models.classifier.backbone import Backbone
from siftline.models.classifier.settings import ClassifierSettings
Backbone(ClassifierSettings(model={str(tiny.folder)!r}, cache_dir={str(tmp_path)!r}))
assert not {{"torch", "onnx", "tokenizers"}} & set(sys.modules)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    workers = [subprocess.Popen([sys.executable, "-c", worker], **pipes) for _ in range(2)]
    outputs, logs = zip(*(one.communicate() for one in workers), strict=True)
    assert [one.returncode for one in workers] == [0, 0], logs
    assert outputs == ("", "")
    assert sorted("Exporting" in log for log in logs) == [False, True]
