"""Train the text gate's spotter from a folder of plain JPEG photos, in about 45 minutes.

    python -m training.spotter POOL_DIR

Text and QR codes are drawn on the photos in which OCR finds none.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from torch.nn.utils.fusion import fuse_conv_bn_eval

from siftline.models.ocr.rapid import RapidEngine
from siftline.models.ocr.spotter import WEIGHTS
from siftline.models.threads import cpu_count
from training.pages import read_pool
from training.tiles import TEXT_PX, UNSURE, Tiles

# Output channels, kernel and stride. ONNX Runtime's fast kernels work on channels in blocks of 16.
_LAYERS = [(16, 4, 4), (32, 3, 2), (48, 3, 2), (32, 3, 1), (32, 3, 1)]
_BATCH = 64


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", type=Path)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    parser.add_argument("--tiles", type=int, default=100_000)
    parser.add_argument("--steps", type=int, default=24_000)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    tiles = Tiles(plain_photos(options.pool), options.fonts, seed=0)
    pixels, cells = map(np.stack, zip(*(tiles.draw() for _ in range(options.tiles)), strict=True))
    onnx.save(export(train(torch.from_numpy(pixels), torch.from_numpy(cells), options.steps)), options.out)


def plain_photos(pool: Path) -> list[np.ndarray]:
    """OCR takes many an object for one large letter, so that does not count as text."""
    engine = RapidEngine()

    def has_text(photo: np.ndarray) -> bool:
        lines = engine.lines(photo)
        return any(len(line.text) > 1 or (line.span > 2 and line.height < TEXT_PX[1]) for line in lines)

    photos = [np.asarray(photo) for photo in read_pool(pool)]
    with ThreadPoolExecutor(cpu_count()) as threads:
        found = threads.map(has_text, photos)
        plain = [photo for photo, lettered in zip(photos, found, strict=True) if not lettered]
    if not plain:
        raise SystemExit(f"{pool} has no .jpg photo without text.")
    return plain


def network() -> nn.Sequential:
    layers, inputs = [], 3
    for outputs, kernel, stride in _LAYERS:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2 * (kernel % 2), bias=False)
        layers += [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    # The first layer starts as brightness edges and stripes, each with both signs, and learns far sooner.
    waves = torch.cos(torch.pi * torch.arange(4)[:, None] * (torch.arange(4) + 0.5) / 4)
    orders = [(0, 1), (1, 0), (1, 1), (0, 2), (2, 0), (0, 3), (3, 0)]
    filters = [sign * torch.outer(waves[y], waves[x]) / 6 for y, x in orders for sign in (1, -1)]
    layers[0].weight.data[: len(filters)] = torch.stack(filters)[:, None]
    return nn.Sequential(*layers, nn.Conv2d(inputs, 3, 1)).to(memory_format=torch.channels_last)


def train(pixels: torch.Tensor, cells: torch.Tensor, steps: int) -> nn.Sequential:
    model = network()
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 8e-3, steps, pct_start=0.1, cycle_momentum=False
    )
    # Tiles that the model gets wrong are drawn more often.
    trouble = torch.ones(len(pixels))
    for step in range(steps):
        if step % 50 == 0:
            batches = torch.multinomial(trouble + 0.15, 50 * _BATCH, replacement=True).split(_BATCH)
        chosen = batches[step % 50]
        inputs, targets = _vary(pixels[chosen].numpy(), cells[chosen])
        losses = _losses(model(inputs), targets)
        trouble[chosen] = losses.detach().clamp(max=1)
        optimiser.zero_grad()
        losses.mean().backward()
        optimiser.step()
        schedule.step()
        if step % 1000 == 0:
            print(f"step {step}: loss {trouble.mean():.3f}", flush=True)
    return model.eval()


def _vary(tiles: np.ndarray, cells: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    flips = [axis for axis in (2, 3) if torch.rand(()) < 0.5]
    if flips:
        code = -1 if len(flips) == 2 else flips[0] - 2
        tiles = np.stack([cv2.flip(tile, code) for tile in tiles])
    inputs = torch.from_numpy(tiles).permute(0, 3, 1, 2).float()
    gain = torch.empty(len(tiles), 1, 1, 1).uniform_(0.6, 1.1) * torch.where(
        torch.rand(len(tiles), 1, 1, 1) < 0.3, -1, 1
    )
    return inputs.sub_(128).mul_(gain / 64), cells.flip(flips)


def _losses(outputs: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:
    """For each tile. The gate acts on a picture's highest cell, so that one has a loss of its own."""
    logits, labels = outputs[:, :2].flatten(2), targets[:, :2].flatten(2)
    each = cross_entropy(logits, labels.clamp(min=0), reduction="none") * (labels != UNSURE)
    present = (labels == 1).any(dim=2)
    highest = logits.masked_fill(present[..., None] & (labels != 1), -30).amax(dim=2)
    peak = cross_entropy(highest, present.float(), reduction="none")
    text = targets[:, 0] == 1
    size = ((outputs[:, 2] - targets[:, 2]).square() * text).sum((1, 2)) / text.sum((1, 2)).clamp(min=1)
    return 2 * each.mean(dim=2).sum(dim=1) + peak.sum(dim=1) + 0.3 * size


def export(model: nn.Sequential) -> onnx.ModelProto:
    """A graph that takes a picture's bytes as they lie in memory: one plane, three times as wide."""
    convolutions = [fuse_conv_bn_eval(model[at], model[at + 1]) for at in range(0, len(model) - 1, 3)]
    nodes, weights = [helper.make_node("Cast", ["rows"], ["0"], to=TensorProto.FLOAT)], []
    for index, convolution in enumerate([*convolutions, model[-1]]):
        weight, bias = convolution.weight.detach().numpy(), convolution.bias.detach().numpy()
        strides = list(convolution.stride)
        if index == 0:
            weight = weight.transpose(0, 2, 3, 1).reshape(len(weight), 1, weight.shape[2], -1) / 64
            bias, strides[1] = bias - 128 * weight.sum(axis=(1, 2, 3)), 3 * strides[1]
        weights += [numpy_helper.from_array(weight, f"w{index}"), numpy_helper.from_array(bias, f"b{index}")]
        output = f"c{index}" if index < len(convolutions) else "cells"
        inputs = [str(index), f"w{index}", f"b{index}"]
        nodes.append(
            helper.make_node("Conv", inputs, [output], strides=strides, pads=convolution.padding * 2)
        )
        if output != "cells":
            nodes.append(helper.make_node("Relu", [output], [str(index + 1)]))
    rows = helper.make_tensor_value_info("rows", TensorProto.UINT8, [1, 1, "height", "bytes"])
    cells = helper.make_tensor_value_info("cells", TensorProto.FLOAT, [1, 3, "down", "across"])
    graph = helper.make_graph(nodes, "text_spotter", [rows], [cells], weights)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)


if __name__ == "__main__":
    main()
