"""Choosing how many vision tokens to send with the bandit, and keeping what it learns across restarts."""

import itertools
from pathlib import Path

import msgspec
import numpy as np
import structlog

from siftline.contract.calibration import fingerprint
from siftline.contract.errors import SetupError
from siftline.models.cache import locked, write_atomically
from siftline.models.judge.bandit import Bandit, Floats
from siftline.models.judge.context import CONTEXT_SIZE
from siftline.models.judge.profile import VERSION, Evidence, Training, read_stored

log = structlog.get_logger()

# A worker that is killed loses fewer rewards than this.
SAVE_EVERY = 20


class _State(msgspec.Struct):
    version: int
    evidence: Evidence


class DensityPicker:
    """Workers that share the `folder` pool what they learn. Each training has a state file of its own."""

    def __init__(self, training: Training, folder: Path, seed: int | None = None) -> None:
        """Raises `SetupError`."""
        width = len(training.network.biases)
        _array(training.network.weights, (CONTEXT_SIZE, width), "The profile's network")
        self._shape = (len(training.densities), width + 2, width + 2)
        evidence = _array(training.evidence, self._shape, "The profile's bandit")
        self._bandit = Bandit(training.densities, training.network, evidence, seed)
        self._delay_cost = training.delay_cost
        self._path = folder / f"bandit-{fingerprint(training)}.json"
        self._rewards = itertools.count(1)
        self._share()

    def choose(self, context: Floats) -> int:
        return self._bandit.choose(context)

    def learn(self, context: Floats, density: int, correctness: float, delay_s: float) -> None:
        self._bandit.learn(context, density, correctness - self._delay_cost * delay_s)
        if next(self._rewards) % SAVE_EVERY == 0:
            self.save()

    def save(self) -> None:
        """A disk that fails must not cost an answer, so this only logs."""
        try:
            self._share()
        except SetupError as error:
            log.warning("the bandit's state was not saved", why=str(error))

    def _share(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with locked(self._path):
                evidence = self._bandit.merge(self._read() if self._path.exists() else None)
                write_atomically(self._path, msgspec.json.encode(_State(VERSION, evidence.tolist())))
        except (OSError, SetupError) as error:
            if not isinstance(cause := error.__cause__ or error, OSError):
                raise
            raise SetupError(
                f"Cannot write to {self._path.parent}: {cause.strerror}. Set judge.state_dir to a writable folder."
            ) from None

    def _read(self) -> Floats:
        state = read_stored(self._path, _State, "a bandit's state (delete it to start from the profile)")
        return _array(state.evidence, self._shape, str(self._path))


def _array(nested: object, shape: tuple[int, ...], what: str) -> Floats:
    if np.array(nested, dtype=object).shape != shape:
        raise SetupError(f"{what} has the wrong shape. Run `siftline judge profile` again.")
    return np.array(nested, dtype=np.float64)
