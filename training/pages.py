"""What the panel finder learns from: pages that are drawn from a pool of photos."""

import io
import multiprocessing
import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from PIL import Image, ImageOps
from torch import Tensor

from siftline.models.classifier.panels import SIDE
from training.graphics import GraphicArtist

_DRAWN_AT = 320
_MOST_BOXES = 25
_PAGES_A_TASK = 100

_photos: list[Image.Image] = []


class Pages(NamedTuple):
    """Squares of bytes, channels first, and the boxes of the photos in each. Spare boxes are all 0."""

    pixels: Tensor
    boxes: Tensor


def read_pool(folder: Path) -> list[Image.Image]:
    return [Image.open(file).convert("RGB") for file in sorted(folder.glob("*.jpg"))]


def draw_pages(photos: Sequence[Image.Image], count: int, device: str) -> Pages:
    """On every core. About six in ten are composed."""
    _photos[:] = photos
    seeds = range(count // _PAGES_A_TASK)
    pixels = torch.empty(len(seeds), _PAGES_A_TASK, SIDE, SIDE, 3, dtype=torch.uint8, device=device)
    boxes = torch.empty(len(seeds), _PAGES_A_TASK, _MOST_BOXES, 4, device=device)
    with multiprocessing.get_context("fork").Pool() as processes:
        for seed, drawn in enumerate(processes.imap(_draw, seeds)):
            pixels[seed], boxes[seed] = map(torch.from_numpy, drawn)
    return Pages(pixels.flatten(0, 1).permute(0, 3, 1, 2), boxes.flatten(0, 1))


def _draw(seed: int) -> tuple[np.ndarray, np.ndarray]:
    chance = random.Random(seed)

    def photo() -> Image.Image:
        chosen = chance.choice(_photos)
        return ImageOps.mirror(chosen) if chance.random() < 0.5 else chosen

    artist = GraphicArtist(photo, chance, _DRAWN_AT)
    shares = {
        artist.composed: 40,
        artist.pasted: 22,
        artist.graphic: 11,
        artist.with_text: 5,
        artist.plain: 22,
    }
    kinds = chance.choices(list(shares), list(shares.values()), k=_PAGES_A_TASK)
    pixels, boxes = [], np.zeros((len(kinds), _MOST_BOXES, 4), np.float32)
    for kind, row in zip(kinds, boxes, strict=True):
        image, placed = kind()
        if chance.random() < 0.5:
            image.save(saved := io.BytesIO(), "JPEG", quality=chance.randint(50, 95))
            image = Image.open(saved)
        pixels.append(image.resize((SIDE, SIDE), chance.choice([Image.BOX, Image.BILINEAR])))
        row[: len(placed)] = np.reshape(placed, (-1, 4))
    return np.stack(pixels), boxes


def recoloured(pixels: Tensor) -> Tensor:
    """From bytes to between -1 and 1. Half are changed in contrast, brightness, saturation and hue."""

    def noise(*shape: int) -> Tensor:
        return changed * (2 * torch.rand(len(x), *shape, device=x.device) - 1)

    x = pixels.float() / 127.5 - 1
    changed = torch.rand(len(x), 1, 1, 1, device=x.device) < 0.5
    grey = x.mean(1, keepdim=True)
    colour = (x - grey) * (0.8 + 0.2 * ~changed + 0.8 * noise(1, 1, 1))
    colour = colour + colour.roll(1, 1) * noise(1, 1, 1) ** 3
    return ((grey + colour) * (1 + 0.35 * noise(1, 1, 1)) + 0.25 * noise(1, 1, 1)).clamp(-1, 1)
