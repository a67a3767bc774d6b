"""One step of training: how wrong a glance is, and the change that follows."""

import torch
from torch import Tensor
from torch.nn import functional

_WARM_UP = 0.05
# Beside the cosine with the full pass: the error in how the prompts rank, and in being composed.
_PROMPTS_WEIGHT = 300.0
_COMPOSED_WEIGHT = 0.15


def loss_of(guesses: tuple[Tensor, Tensor], truths: tuple[Tensor, Tensor], prompts: Tensor) -> Tensor:
    """Each pair is embeddings, and being composed, which is NaN where unknown. `prompts` have a mean of 0."""
    error, known = guesses[0].float() - truths[0], (~truths[1].isnan()).float()
    composed = functional.binary_cross_entropy_with_logits(guesses[1].float(), truths[1].nan_to_num(), known)
    ranking = (error @ prompts.T).square().mean()
    return error.square().sum(-1).mean() / 2 + _PROMPTS_WEIGHT * ranking + _COMPOSED_WEIGHT * composed


def descend(optimiser: torch.optim.Optimizer, loss: Tensor, peak_rate: float, done: float) -> None:
    """`done` is the share of the run so far. The rate rises to its peak, and then falls to 0."""
    (group,) = optimiser.param_groups
    group["lr"] = peak_rate * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    torch.nn.utils.clip_grad_norm_(group["params"], 1.0)
    optimiser.step()
