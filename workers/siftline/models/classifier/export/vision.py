"""SigLIP's vision tower as an ONNX graph, in FP32, FP16 or INT8.

It goes from bytes to unit embeddings: the whole picture's, and then one for each window.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from onnx import TensorProto

from siftline.models.classifier.arrays import Floats
from siftline.models.classifier.export import int8, turning
from siftline.models.classifier.export.checkpoint import Affine, Layer, Tower
from siftline.models.classifier.export.graph import Graph
from siftline.models.classifier.export.integer_layers import IntegerLayers
from siftline.models.classifier.regions import window_cells


def write_vision(tower: Tower, precision: str, folder: Path, advance: Callable[[float], None]) -> None:
    """Write the graph into `folder`. `advance` is told each share of the work as it is done."""
    writer = _Writer(Graph(folder), tower, precision)
    smoother = int8.Smoother(tower) if precision == "int8" else None
    x = writer.layers(smoother, advance)
    writer.graph.save(writer.pool(x), "embeddings", ["batch", "rows", tower.width])


def write_features(
    tower: Tower,
    smoother: int8.Smoother,
    folder: Path,
    advance: Callable[[float], None],
    layers: type[IntegerLayers] = IntegerLayers,
) -> None:
    """Write a tower that has no pooling head, as a judge's has not, in INT8."""
    writer = _Writer(Graph(folder), tower, "int8")
    op = writer.graph.op
    x = writer.last_norm(layers(writer.graph, tower, smoother).write(writer.tokens(), advance))
    back = writer.after_last_norm(
        Affine(np.eye(tower.width, dtype=np.float32), np.zeros(tower.width, np.float32))
    )
    x = op("Add", op("MatMul", x, back.weight), back.bias)
    writer.graph.save(x, "features", ["batch", "tokens", tower.width])


class _Writer:
    """Only matrix products change with the precision.

    The residual stream, layer norms, softmax and GELU stay in FP32: activations reach 1,800, and their
    squares and cubes are far beyond FP16's 65,504.
    """

    def __init__(self, graph: Graph, tower: Tower, precision: str) -> None:
        self.graph = graph
        self._op = graph.op
        self._tower = tower
        self._precision = precision

    def layers(self, smoother: int8.Smoother | None, advance: Callable[[float], None]) -> str:
        x = self.tokens()
        if smoother:
            return IntegerLayers(self.graph, self._tower, smoother).write(x, advance)
        for index in range(self._tower.layers):
            layer = self._tower.layer(index)
            x = self.feed_forward(self.attention(x, layer), layer)
            advance(1 / self._tower.layers)
        return x

    def tokens(self) -> str:
        """The INT8 graph also takes smaller squares, for a glance. The others have one size, for GPUs."""
        op, tower = self._op, self._tower
        side = "side" if self._precision == "int8" else tower.side
        pixels = self.graph.input("pixels", TensorProto.UINT8, ["batch", side, side, 3])
        # The cast comes first because TensorRT takes bytes nowhere else.
        x = op("Transpose", op("Cast", pixels, to=TensorProto.FLOAT), perm=[0, 3, 1, 2])
        if tower.side % tower.patch:  # as in the original, pixels that fill no whole patch are left out
            x = op("Slice", x, [0, 0], [tower.grid * tower.patch] * 2, [2, 3])
        x = op("Reshape", op("SpaceToDepth", x, blocksize=tower.patch), [0, 3 * tower.patch**2, -1])
        x = op("Sub", op("Mul", op("Transpose", x, perm=[0, 2, 1]), np.float32(1 / 127.5)), np.float32(1))
        embedding = tower.patch_embedding()
        positions = tower.tensor("embeddings.position_embedding.weight") + embedding.bias
        offsets = self._corners(positions, pixels) if self._precision == "int8" else positions
        return op("Add", op("MatMul", x, embedding.weight), offsets)

    def _corners(self, positions: Floats, pixels: str) -> str:
        """The positions for a picture of fewer patches: the full grid less its middle rows and columns.

        Interpolating them, which is usual, ruins SigLIP 2. It keeps its attention sinks at fixed places on
        the border, and it needs every position exactly as it learned it.
        """
        op, tower = self._op, self._tower
        zero, one = np.int64(0), np.int64(1)
        count = op("Div", op("Gather", op("Shape", pixels), one), np.int64(tower.patch))
        order = op("Range", zero, count, one)
        past_middle = op("GreaterOrEqual", op("Add", order, order), count)
        kept = op("Where", past_middle, op("Sub", order, count), order)  # negative ones count from the end
        grid = positions.reshape(tower.grid, tower.grid, tower.width)
        return op("Reshape", op("Gather", op("Gather", grid, kept, axis=0), kept, axis=1), [-1, tower.width])

    def attention(self, x: str, layer: Layer) -> str:
        op, tower = self._op, self._tower
        qkv = self._linear(self._norm(x, layer.norm1), layer.qkv)
        heads = op("Reshape", qkv, [0, 0, 3 * tower.heads, tower.width // tower.heads])
        q, k, v = self.graph.ops("Split", 3, op("Transpose", heads, perm=[0, 2, 1, 3]), axis=1, num_outputs=3)
        logits = self._widen(op("MatMul", q, op("Transpose", k, perm=[0, 1, 3, 2])))
        attended = op("MatMul", self._narrow(op("Softmax", logits, axis=-1)), v)
        attended = op("Reshape", op("Transpose", attended, perm=[0, 2, 1, 3]), [0, 0, tower.width])
        return op("Add", x, self._widen(self._linear(attended, layer.out)))

    def feed_forward(self, x: str, layer: Layer) -> str:
        hidden = self._gelu(self._widen(self._linear(self._norm(x, layer.norm2), layer.fc1)))
        return self._op("Add", x, self._widen(self._linear(self._narrow(hidden), layer.fc2)))

    def last_norm(self, x: str) -> str:
        """Without its gains and bias, which `after_last_norm` moves into the products that follow."""
        gains = np.ones(self._tower.width, np.float32)
        return self._op("LayerNormalization", x, gains, epsilon=self._tower.epsilon)

    def after_last_norm(self, product: Affine) -> Affine:
        product = turning.with_gains(self._tower.affine("post_layernorm"), product)
        return turning.from_turned(product) if self._precision == "int8" else product

    def pool(self, x: str) -> str:
        """The attention-pooling head, in FP32 but for the INT8 graph's last products.

        Its one query is a constant, so it is folded into the keys' weights, and the values are projected
        after they are averaged. No token goes through a full-width product.
        """
        op, tower = self._op, self._tower
        heads, width = tower.heads, tower.width
        wq, wk, wv = tower.tensor("head.attention.in_proj_weight").reshape(3, heads, -1, width)
        bq, _, bv = tower.tensor("head.attention.in_proj_bias").reshape(3, heads, -1)
        # In double precision, so that every machine writes the same weights.
        query = (wq @ tower.tensor("head.probe").ravel().astype(np.float64) + bq) * (width // heads) ** -0.5
        keys = np.einsum("hd,hdw->wh", query, wk).astype(np.float32)
        keys = self.after_last_norm(Affine(keys, np.zeros(heads, np.float32))).weight  # softmax drops a bias
        value = self.after_last_norm(Affine(wv.reshape(width, width).T, bv.ravel()))
        x = self.last_norm(x)
        logits = op("Transpose", op("MatMul", x, keys), perm=[0, 2, 1])
        masks = self._masks(x)
        weights = op("Softmax", op("Add", op("Unsqueeze", logits, [1]), masks), axis=-1)
        means = op("MatMul", op("Reshape", weights, op("Concat", [0, -1], self._extent(x, 1), axis=0)), x)
        means = op("Transpose", op("Reshape", means, [-1, heads, width]), perm=[1, 0, 2])
        by_head = value.weight.reshape(width, heads, -1).transpose(1, 0, 2)
        values = op("Transpose", op("MatMul", means, by_head), perm=[1, 0, 2])
        x = op("Add", op("Reshape", values, [0, width]), value.bias)
        x = self._head_linear(x, tower.affine("head.attention.out_proj"))
        hidden = self._head_linear(
            self.layer_norm(x, tower.affine("head.layernorm")), tower.affine("head.mlp.fc1")
        )
        x = op(
            "Add", x, self._head_linear(op("Gelu", hidden, approximate="tanh"), tower.affine("head.mlp.fc2"))
        )
        units = op("Div", x, op("ReduceL2", x, [-1]))
        return op("Reshape", units, op("Concat", [-1], self._extent(masks, 0), [width], axis=0))

    def _masks(self, tokens: str) -> str:
        """What to add to the head's logits for the whole and for each window. A glance has no windows."""
        op, grid = self._op, self._tower.grid
        cells = [(0, 0, grid, grid), *window_cells(grid)]
        masks = np.full((len(cells), 1, grid, grid), -1e9, np.float32)
        for mask, (left, top, right, bottom) in zip(masks, cells, strict=True):
            mask[:, top:bottom, left:right] = 0
        every = op("Identity", masks.reshape(len(cells), 1, -1))
        if self._precision != "int8":
            return every
        count = self._extent(tokens, 1)
        rows = op("Where", op("Equal", count, [grid * grid]), [len(cells)], [1])
        return op("Slice", every, [0, 0], op("Concat", rows, count, axis=0), [0, 2])

    def _extent(self, x: str, axis: int) -> str:
        return self._op("Shape", x, start=axis, end=axis + 1)

    def _gelu(self, x: str) -> str:
        return self._op("Gelu", x, approximate="tanh")

    def _linear(self, x: str, affine: Affine) -> str:
        kind = np.float16 if self._precision == "fp16" else np.float32
        return self._op("Add", self._op("MatMul", x, affine.weight.astype(kind)), affine.bias.astype(kind))

    def _head_linear(self, x: str, affine: Affine) -> str:
        if self._precision == "int8":
            return int8.linear(self.graph, x, affine)
        return self._op("Add", self._op("MatMul", x, affine.weight), affine.bias)

    def _norm(self, x: str, affine: Affine) -> str:
        return self._narrow(self.layer_norm(x, affine))

    def layer_norm(self, x: str, affine: Affine) -> str:
        return self._op("LayerNormalization", x, affine.weight, affine.bias, epsilon=self._tower.epsilon)

    def _narrow(self, x: str) -> str:
        return self._op("Cast", x, to=TensorProto.FLOAT16) if self._precision == "fp16" else x

    def _widen(self, x: str) -> str:
        return self._op("Cast", x, to=TensorProto.FLOAT) if self._precision == "fp16" else x
