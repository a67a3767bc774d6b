"""SmolVLM's prompt as token ids, built in one pass.

Vision placeholders are never text: they are written as ids, as many as each frame has tokens left after
pooling and pruning. Only the words between two frames are tokenised, and most of those repeat.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tokenizers import Tokenizer

from siftline.models.judge.judge import Clip
from siftline.models.judge.prompt import lay_out

FRAME_START = "<fake_token_around_image><global-img>"
FRAME_END = "<fake_token_around_image>"
_TURN_START = "<|im_start|>User: "
_TURN_END = "<end_of_utterance>\nAssistant:"


class Assembled(NamedTuple):
    """`prefix` runs to the end of the last frame. Each of the `tails` completes it to one prompt."""

    prefix: list[int]
    tails: list[list[int]]


class Assembler:
    def __init__(self, tokenizer_file: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer_file))
        self.recurring = lru_cache(maxsize=4096)(self.encode)
        self._frame_start = self.encode(FRAME_START)
        self._frame_end = self.encode(FRAME_END)
        [self.placeholder] = self.encode("<image>")

    def encode(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(text, add_special_tokens=False).ids
        return ids

    def assemble(self, clips: Sequence[Clip], counts: Iterable[int], endings: Sequence[str]) -> Assembled:
        """`counts` says how many vision tokens each frame has, in order."""
        ids: list[int] = []
        words, remaining = _TURN_START, iter(counts)
        for part in lay_out(clips):
            if isinstance(part, str):
                # Tokens merge across the parts of a text, though never across a special token.
                words += part
                continue
            ids += self.recurring(words)
            ids += self._frame_start
            ids += [self.placeholder] * next(remaining)
            ids += self._frame_end
            words = ""
        return Assembled(ids, [self.encode(words + ending + _TURN_END) for ending in endings])
