"""Fewer vision tokens: pooling within a frame, and efficient video sampling (EVS) between frames."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from siftline.models.classifier.arrays import unit
from siftline.models.judge.judge import Clip
from siftline.models.judge.prompt import is_video

Tokens = NDArray[np.float32]
"""One frame's vision tokens, count by width. As they leave the encoder they are a square grid, row by row."""


def thin(
    clips: Sequence[Clip], encoded: Sequence[Tokens], density: int | None, pruning_rate: float
) -> list[Tokens]:
    """What is left of each frame's tokens, in the order of the clips' frames."""
    pooled = iter(pool(tokens, density or len(tokens)) for tokens in encoded)
    thinned: list[Tokens] = []
    for clip in clips:
        frames = [next(pooled) for _ in clip]
        thinned += prune(frames, pruning_rate) if is_video(clip) else frames
    return thinned


def pool(tokens: Tokens, density: int) -> Tokens:
    """Average neighbours in the grid, leaving at most `density` tokens."""
    if density >= len(tokens):
        return tokens
    side = math.isqrt(len(tokens))
    rows = 1 << (math.isqrt(density).bit_length() - 1)
    columns = min(side, density // rows)
    grid = tokens.reshape(side, side, -1)
    cells = (cell for band in np.array_split(grid, rows) for cell in np.array_split(band, columns, axis=1))
    return np.stack([cell.mean(axis=(0, 1)) for cell in cells])


def change(frames: Sequence[Tokens]) -> NDArray[np.float32]:
    """The cosine distance of each token from the one in its place a frame earlier."""
    stacked = unit(np.stack(frames))
    distance: NDArray[np.float32] = 1 - (stacked[1:] * stacked[:-1]).sum(axis=-1)
    return distance


def prune(frames: Sequence[Tokens], rate: float) -> list[Tokens]:
    """Drop the share `rate` of a clip's tokens, least changed first. The first frame stays whole."""
    if rate == 0 or len(frames) < 2:
        return list(frames)
    per_frame = len(frames[0])
    budget = max(0, int(per_frame * len(frames) * (1 - rate)) - per_frame)
    distance = change(frames)
    keep = np.zeros(distance.size, dtype=bool)
    keep[np.argsort(-distance, axis=None, kind="stable")[:budget]] = True
    masks = keep.reshape(distance.shape)
    return [frames[0], *(tokens[mask] for tokens, mask in zip(frames[1:], masks, strict=True))]
