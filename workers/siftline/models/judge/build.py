"""Putting a judge together from its settings."""

from siftline.models.judge.judge import Judge
from siftline.models.judge.settings import EMBEDDED_MODEL, JudgeSettings


def build_judge(settings: JudgeSettings) -> Judge:
    """Blocks while a model downloads on first use. Raises `SetupError`."""
    from siftline.models.judge.checkpoint import Checkpoint
    from siftline.models.judge.embedded import EmbeddedJudge

    return EmbeddedJudge(Checkpoint.find(settings.model or EMBEDDED_MODEL), settings)
