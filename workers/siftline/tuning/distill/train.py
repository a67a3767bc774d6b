"""The training loop. It saves its state as it goes, and carries on from there."""

import io
import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from siftline.models.cache import write_atomically
from siftline.models.classifier.arrays import Floats, Pixels
from siftline.models.threads import cpu_count
from siftline.tuning.cascade import Progress
from siftline.tuning.distill.lessons import Lessons
from siftline.tuning.distill.step import descend, loss_of
from siftline.tuning.distill.student import Student

_BATCH = 16
_SAVE_EVERY = 20
_MOST_CROPPED = 0.06


class Course(NamedTuple):
    """`sides` are the glances' sizes, smallest first. `prompts` are the embeddings that will read it."""

    sides: Sequence[int]
    prompts: Floats
    passes: float
    learning_rate: float


def train(student: Student, lessons: Lessons, course: Course, work: Path, progress: Progress) -> None:
    """Each step depends on its number alone, so a run that was interrupted ends as an unbroken one would."""
    torch.set_num_threads(cpu_count())
    optimiser = torch.optim.AdamW(student.tensors.values(), weight_decay=0.01)
    count = len(lessons.pixels)
    steps = math.ceil(course.passes * count / _BATCH)
    order = np.concatenate(
        [np.random.default_rng(turn).permutation(count) for turn in range(int(course.passes) + 1)]
    )
    prompts = torch.tensor(course.prompts - course.prompts.mean(axis=0))
    # The smallest glance sees every picture in use, so it gets twice the steps.
    sides = [course.sides[0], *course.sides]
    first = _restore(student, optimiser, work / "state.pt")
    for step in progress(range(first, steps), "Training", steps - first):
        chosen = order[step * _BATCH : (step + 1) * _BATCH]
        guesses = student(_varied(lessons.pixels[chosen], sides[step % len(sides)], step))
        truths = torch.tensor(lessons.embeddings[chosen]), torch.tensor(lessons.composed[chosen])
        descend(optimiser, loss_of(guesses, truths, prompts), course.learning_rate, (step + 1) / (steps + 1))
        if (step + 1) % _SAVE_EVERY == 0 or step + 1 == steps:
            torch.save((step + 1, student.tensors, optimiser.state_dict()), buffer := io.BytesIO())
            write_atomically(work / "state.pt", buffer.getvalue())


def _restore(student: Student, optimiser: torch.optim.Optimizer, path: Path) -> int:
    if not path.exists():
        return 0
    step, tensors, state = torch.load(path)
    for name, tensor in tensors.items():
        student.tensors[name].data.copy_(tensor)
    optimiser.load_state_dict(state)
    return int(step)


def _varied(pixels: Pixels, side: int, seed: int) -> Tensor:
    """Each picture a little cropped, and mirrored half of the time."""
    chance, full, varied = np.random.default_rng(seed), pixels.shape[1], []
    for picture in torch.tensor(pixels).permute(0, 3, 1, 2).float():
        left, top, right, bottom = chance.integers(0, round(_MOST_CROPPED * full), 4)
        part = picture[None, :, top : full - bottom, left : full - right]
        part = functional.interpolate(part, (side, side), mode="bicubic", antialias=True)
        varied.append(part.flip(-1) if chance.random() < 0.5 else part)
    return torch.cat(varied).clamp(0, 255) / 127.5 - 1
