"""Temperature scaling: one fitted number that makes a model's confidence mean what it says."""

from collections.abc import Mapping, Sequence

import numpy as np

_FLOOR = 1e-12
_TEMPERATURES = np.geomspace(0.2, 20, 201)


def soften(probabilities: Mapping[str, float], temperature: float) -> dict[str, float]:
    """The probabilities that the model would give if its logits were divided by `temperature`."""
    powers = {option: max(p, _FLOOR) ** (1 / temperature) for option, p in probabilities.items()}
    total = sum(powers.values())
    return {option: power / total for option, power in powers.items()}


def fit_temperature(answers: Sequence[Mapping[str, float]], truths: Sequence[str]) -> float:
    """The temperature under which the true answers are likeliest."""

    def loss(temperature: float) -> float:
        chances = [soften(answer, temperature)[truth] for answer, truth in zip(answers, truths, strict=True)]
        return -float(np.log(chances).sum())

    return min(map(float, _TEMPERATURES), key=loss)
