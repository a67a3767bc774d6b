"""SmolVLM2 in this process, on transformers."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

import numpy as np
import torch
from transformers import SmolVLMForConditionalGeneration, SmolVLMImageProcessor
from transformers.utils import logging

from siftline.contract.errors import SetupError
from siftline.contract.event import Question
from siftline.models.judge.assembly import Assembler
from siftline.models.judge.checkpoint import Checkpoint
from siftline.models.judge.encoder import Encoder
from siftline.models.judge.judge import Clip
from siftline.models.judge.language import LanguageModel
from siftline.models.judge.prompt import ending, read_answer, spellings
from siftline.models.judge.settings import JudgeSettings
from siftline.models.judge.tokens import Tokens, thin
from siftline.models.threads import cpu_count

_KEPT_FRAMES = 128


class SmolVlm:
    """`lender` is a model whose vision encoder replaces this one's. Not thread-safe."""

    def __init__(self, checkpoint: Checkpoint, lender: Checkpoint | None, settings: JudgeSettings) -> None:
        if settings.device == "cuda" and not torch.cuda.is_available():
            why = "finds no GPU or no driver" if torch.version.cuda else "was built without CUDA"
            raise SetupError(f"judge.device is cuda, but PyTorch {why}.")
        torch.set_num_threads(settings.threads or cpu_count())
        own = _load(checkpoint, settings)
        models = [own, _load(lender, settings)] if lender else [own]
        self.encoder = Encoder(
            SmolVLMImageProcessor.from_pretrained((lender or checkpoint).folder),
            models[-1].model.vision_model.to(settings.device),
            [model.model.connector.to(settings.device) for model in models],
            max(_KEPT_FRAMES, settings.max_frames),
        )
        self.language = LanguageModel(
            own.model.text_model.to(settings.device), own.lm_head.to(settings.device)
        )
        self.assembler = Assembler(checkpoint.folder / "tokenizer.json")
        self._pruning_rate = settings.pruning_rate

    def answer(
        self, clips: Sequence[Clip], questions: Sequence[Question], text: str
    ) -> list[dict[str, float]]:
        """Each question's probabilities. Raises `BadInput`."""
        endings = [ending(question, text) for question in questions]
        encoded = [self.encoder.encode(frame)[0] for clip in clips for frame in clip]
        vision = thin(clips, encoded, None, self._pruning_rate)
        prefix, tails = self.assembler.assemble(clips, map(len, vision), endings)

        embedded = self.language.embed(prefix)
        embedded[np.equal(prefix, self.assembler.placeholder)] = np.concatenate(vision)
        fixed = prefix.index(self.assembler.placeholder)
        quoted = _common_length(tails) if len(tails) > 1 else 0
        # What every prompt starts with, what this upload's prompts share, and what this call's share.
        segments = [embedded[:fixed], embedded[fixed:], self.language.embed(tails[0][:quoted])]
        rows = self.language.complete(segments, [self.language.embed(tail[quoted:]) for tail in tails])
        return [self._read(question, row) for question, row in zip(questions, rows, strict=True)]

    def _read(self, question: Question, logprobs: Tokens) -> dict[str, float]:
        spelt = ((word, self.assembler.recurring(word)) for word in spellings(question))
        return read_answer(
            question, [(word, float(logprobs[ids[0]])) for word, ids in spelt if len(ids) == 1]
        )


def _common_length(tails: Sequence[Sequence[int]]) -> int:
    """How many tokens all tails start with, leaving each at least one of its own."""
    columns = zip(*(tail[:-1] for tail in tails), strict=False)
    return sum(1 for _ in takewhile(lambda column: len(set(column)) == 1, columns))


def _load(checkpoint: Checkpoint, settings: JudgeSettings) -> Any:
    # Its progress bars and its warnings about the published configuration would break up the JSON logs.
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    automatic = "bfloat16" if settings.device == "cuda" else "float32"
    dtype = getattr(torch, automatic if settings.precision == "auto" else settings.precision)
    model, report = SmolVLMForConditionalGeneration.from_pretrained(
        checkpoint.folder, dtype=dtype, attn_implementation="sdpa", output_loading_info=True
    )
    if missing := report["missing_keys"]:
        raise SetupError(f"The weights in {checkpoint.folder} lack {min(missing)}.")
    return model
