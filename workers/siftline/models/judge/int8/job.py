"""What a worker asks of the process that exports a judge, and what that leaves in the cache."""

from msgspec import Struct

# Raise it with any change that would make an older export wrong.
FORMAT = 5
TOWER, DECODER = "tower", "decoder"
WORDS, CONNECTOR, OPENING = "words.npy", "connector.npy", "opening.npy"


class JudgeJob(Struct):
    """`model` is the checkpoint's folder."""

    model: str
    folder: str


class Manifest(Struct, frozen=True):
    """Frames are squares of `side` pixels. The connector joins `shuffle` by `shuffle` tokens."""

    side: int
    shuffle: int
    layers: int
    heads: int
    shared_heads: int
    head_width: int
    epsilon: float
    rope_base: float
    most_tokens: int
