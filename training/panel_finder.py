"""Makes the network that finds the photos inside a picture, from a folder of plain JPEG photos.

    python -m training.panel_finder POOL_DIR [--further FINDER]

Each cell of a grid says how well it knows the photo that it lies in, and how far away that photo's sides are.
The shipped one was trained from nothing, and then `--further` with `--pages 20000 --steps 5000`, which takes
half an hour of two cores.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, numpy_helper
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from siftline.models.classifier.export.graph import Graph
from siftline.models.classifier.panels import FINDER, SIDE
from siftline.tuning.distill.step import descend
from training.pages import Pages, draw_pages, read_pool, recoloured

# Each layer's output channels and stride. One that keeps its input's shape adds to it.
_FINE = [(16, 2), (32, 2), (48, 2), (48, 1), (96, 2), (96, 1)]
_COARSE = [(128, 2), (128, 1), (128, 1), (96, 1)]
_JOINED = [(96, 1), (96, 1)]
_CELLS = SIDE // 16
# Only the cells in this much of a photo's middle answer for it.
_CORE = 0.7
_RATE, _FURTHER_RATE = 4e-3, 4e-4


class Layer(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
        self.norm: nn.Module = nn.BatchNorm2d(outputs)
        self.adds = inputs == outputs and stride == 1

    def forward(self, x: Tensor) -> Tensor:
        y = self.norm(self.convolution(x))
        return (x + y if self.adds else y).relu_()

    def fuse(self) -> None:
        if isinstance(self.norm, nn.BatchNorm2d):
            self.convolution, self.norm = fuse_conv_bn_eval(self.convolution, self.norm), nn.Identity()


class Finder(nn.Module):
    """Gives a row for each cell: log-odds, and then a box."""

    def __init__(self) -> None:
        super().__init__()
        inputs, self.parts = 3, nn.ModuleList()
        for shapes in (_FINE, _COARSE, _JOINED):
            self.parts.append(nn.Sequential())
            for outputs, stride in shapes:
                self.parts[-1].append(Layer(inputs, outputs, stride))
                inputs = outputs
        self.head = nn.Conv2d(inputs, 5, 1)
        self.head.weight.data *= 0.1
        self.head.bias.data = torch.tensor([-2.0, -1.5, -1.5, -1.5, -1.5])
        steps = (torch.arange(_CELLS) + 0.5) / _CELLS
        self.register_buffer("centres", torch.cartesian_prod(steps, steps).flip(1).repeat(1, 2))
        self.register_buffer("outwards", torch.tensor([-1.0, -1, 1, 1]))

    def forward(self, pixels: Tensor) -> Tensor:
        fine, coarse, joined = self.parts
        x = fine(pixels.contiguous(memory_format=torch.channels_last))
        x = joined(x + functional.interpolate(coarse(x), scale_factor=2))
        rows = self.head(x).flatten(2).transpose(1, 2)
        return torch.cat([rows[..., :1], self.centres + self.outwards * rows[..., 1:].sigmoid()], -1)

    def fused(self) -> list[nn.Conv2d]:
        """Fold each norm into its convolution for good, and give the convolutions in the order they run."""
        layers = [layer for part in self.eval().parts for layer in part]
        for layer in layers:
            layer.fuse()
        return [*(layer.convolution for layer in layers), self.head]


def load(folder: Path) -> Finder:
    """An exported finder, to train further. Its first two layers stay as they are, to save time."""
    graph, model = onnx.load(folder / "model.onnx").graph, Finder()
    stored = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in graph.initializer}
    stored |= {node.output[0]: stored.get(node.input[0]) for node in graph.node if node.op_type == "Cast"}
    nodes = [node for node in graph.node if node.op_type == "Conv"]
    for convolution, node in zip(model.fused(), nodes, strict=True):
        convolution.load_state_dict({"weight": stored[node.input[1]], "bias": stored[node.input[2]]})
    model.parts[0][:2].requires_grad_(False)
    return model


def train(model: Finder, pages: Pages, steps: int, batch: int, rate: float) -> Iterator[Tensor]:
    """Gives each step's loss."""
    optimiser = torch.optim.AdamW(model.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    for step in range(steps):
        chosen = torch.randint(len(pages.pixels), (batch,), device=pages.pixels.device)
        pixels, boxes = _turned(pages.pixels[chosen], pages.boxes[chosen], step)
        loss = _loss(model(recoloured(pixels)), boxes, model.centres[:, :2])
        descend(optimiser, loss, rate, (step + 1) / (steps + 1))
        yield loss.detach()
    model.eval()


def _turned(pixels: Tensor, boxes: Tensor, step: int) -> tuple[Tensor, Tensor]:
    if step & 1:
        pixels = pixels.flip(3)
        boxes = torch.stack([1 - boxes[..., 2], boxes[..., 1], 1 - boxes[..., 0], boxes[..., 3]], -1)
    if step % 3 == 0:
        pixels, boxes = pixels.transpose(2, 3), boxes.unflatten(-1, (2, 2)).flip(-1).flatten(-2)
    return pixels, boxes


def _loss(rows: Tensor, boxes: Tensor, centres: Tensor) -> Tensor:
    """Each photo counts alike, whatever its size. A cell's log-odds learn how well its own box fits."""
    middles, halves = (boxes[..., :2] + boxes[..., 2:]) / 2, (boxes[..., 2:] - boxes[..., :2]) / 2
    reach = (halves * _CORE).clamp(min=0.5 / _CELLS) * (halves > 0)
    inside = ((centres[:, None] - middles[:, None]).abs() < reach[:, None]).all(-1)
    owner = (inside * torch.arange(1, boxes.shape[1] + 1, device=boxes.device)).argmax(-1)
    owned, truths = inside.any(-1), boxes.gather(1, owner[..., None].expand(-1, -1, 4))
    weights = owned * inside.sum(1).gather(1, owner).clamp(min=1).rsqrt()
    found = rows[..., 1:]
    corners = found[..., 2:].minimum(truths[..., 2:]) - found[..., :2].maximum(truths[..., :2])
    shared = corners.clamp(min=0).prod(-1)
    areas = sum((each[..., 2:] - each[..., :2]).prod(-1) for each in (found, truths))
    fit = shared / (areas - shared + 1e-6)
    placing = (1 - fit + (found - truths).abs().sum(-1)) * weights
    knowing = functional.binary_cross_entropy_with_logits(
        rows[..., 0], fit.detach() * owned, reduction="none"
    )
    # One cell that is wrongly sure costs a crop, and would be lost in the mean of all of them.
    near = ((centres[:, None] - middles[:, None]).abs() < halves[:, None]).all(-1).any(-1)
    straying = functional.softplus(rows[..., 0].masked_fill(near, -20).amax(1))
    return (
        2 * placing.sum() / weights.sum().clamp(min=1)
        + 4 * (knowing * (1 + weights)).mean()
        + 0.1 * straying.mean()
    )


def export(model: Finder, folder: Path) -> None:
    """From bytes to the rows. The weights are stored in half precision."""
    folder.mkdir(exist_ok=True)
    (folder / "weights.bin").unlink(missing_ok=True)
    graph = Graph(folder)
    op = graph.op

    def convolved(x: str, layer: nn.Conv2d) -> str:
        weight = op("Cast", layer.weight.detach().half().numpy(), to=TensorProto.FLOAT)
        return op(
            "Conv", x, weight, layer.bias.detach().numpy(), strides=layer.stride, pads=layer.padding * 2
        )

    def through(x: str, layers: nn.Sequential) -> str:
        for layer in layers:
            y = convolved(x, layer.convolution)
            x = op("Relu", op("Add", x, y) if layer.adds else y)
        return x

    model.cpu().fused()
    fine, coarse, joined = model.parts
    x = op("Cast", graph.input("pixels", TensorProto.UINT8, ["batch", SIDE, SIDE, 3]), to=TensorProto.FLOAT)
    x = op("Sub", op("Mul", op("Transpose", x, perm=[0, 3, 1, 2]), np.float32(1 / 127.5)), np.float32(1))
    x = through(x, fine)
    doubled = op("Resize", through(x, coarse), "", np.array([1, 1, 2, 2], np.float32))
    x = convolved(through(op("Add", x, doubled), joined), model.head)
    rows = op("Transpose", op("Reshape", x, [0, 5, -1]), perm=[0, 2, 1])
    log_odds, reach = graph.ops("Split", 2, rows, [1, 4], axis=2)
    boxes = op("Add", op("Mul", op("Sigmoid", reach), model.outwards.numpy()), model.centres.numpy())
    graph.save(op("Concat", log_odds, boxes, axis=2), "cells", ["batch", _CELLS**2, 5])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pool", type=Path)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--pages", type=int, default=24_000)
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--batch", type=int, default=16)
    parser.add_argument("--out", type=Path, default=FINDER)
    parser.add_argument("--further", type=Path, metavar="FINDER", help="start from this one's weights")
    options = parser.parse_args()
    torch.manual_seed(0)
    pages = draw_pages(read_pool(options.pool), options.pages, options.device)
    model, rate = (load(options.further), _FURTHER_RATE) if options.further else (Finder(), _RATE)
    model.to(options.device, memory_format=torch.channels_last)
    for step, loss in enumerate(train(model, pages, options.steps, options.batch, rate)):
        if step % 500 == 0:
            print(f"step {step}: loss {loss:.3f}", flush=True)
    export(model, options.out)


if __name__ == "__main__":
    main()
