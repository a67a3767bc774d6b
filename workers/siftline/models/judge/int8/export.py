"""The child process that exports a judge."""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from siftline.contract.errors import SetupError
from siftline.contract.event import Question
from siftline.models.classifier.export import int8
from siftline.models.classifier.export.checkpoint import Tower, Weights
from siftline.models.classifier.export.child import do_one, progress
from siftline.models.classifier.export.forward import layer_norm
from siftline.models.classifier.export.vision import write_features
from siftline.models.classifier.jobs import MANIFEST
from siftline.models.judge.assembly import Assembler
from siftline.models.judge.int8.job import CONNECTOR, DECODER, OPENING, TOWER, WORDS, JudgeJob, Manifest
from siftline.models.judge.int8.llama import write_decoder
from siftline.models.judge.int8.maths import connect
from siftline.models.judge.int8.tower import FineLayers
from siftline.models.judge.judge import Frame
from siftline.models.judge.prompt import ending

_PICTURES = ("astronaut.png", "coffee.png", "page.png")
# Each is asked about each picture, to show the language model's export what its inputs are like.
_ENDINGS = (
    ending(Question("", "Does the image show a person, such as a pilot or a cook?")),
    ending(Question("", "Which drink is it?", ("tea", "coffee", "beer"))),
    ending(Question("", "Is anybody being hurt, threatened or put in danger?")),
    ending(
        Question("", "Is something offered for sale?"),
        "SALE 50% off, $4.99. Call 555-0100 or see example.org",
    ),
)


def do(job: JudgeJob) -> None:
    """Raises `SetupError`."""
    try:
        _export(Path(job.model), Path(job.folder))
    except (KeyError, ValueError) as error:
        raise SetupError(f"The weights in {job.model} do not fit its config.json: {error}.") from None


def _export(source: Path, folder: Path) -> None:
    weights, config = Weights(source), json.loads((source / "config.json").read_bytes())
    seeing = config["vision_config"]
    tower = Tower(
        weights,
        prefix="model.vision_model",
        layers=seeing.get("num_hidden_layers", 12),
        heads=seeing.get("num_attention_heads", 12),
        width=seeing["hidden_size"],
        epsilon=seeing.get("layer_norm_eps", 1e-6),
        side=seeing["image_size"],
        patch=seeing["patch_size"],
    )
    manifest = _manifest(config)
    words = weights.tensor("model.text_model.embed_tokens.weight")
    connector = np.ascontiguousarray(weights.tensor("model.connector.modality_projection.proj.weight").T)
    np.save(folder / WORDS, words)
    np.save(folder / CONNECTOR, connector)
    for part in (TOWER, DECODER):
        (folder / part).mkdir()
    with progress("Exporting the judge (int8)") as advance:
        smoother = int8.Smoother(tower, _PICTURES, precision=np.float32)
        write_features(tower, smoother, folder / TOWER, lambda share: advance(share / 2), FineLayers)
        assembler, prompts = Assembler(source / "tokenizer.json"), []
        for x in smoother.samples:
            features = layer_norm(x, tower.affine("post_layernorm"), tower.epsilon)
            vision = connect(features, manifest.shuffle, connector)
            prefix, tails = assembler.assemble([[Frame(np.zeros(0, np.uint8))]], [len(vision)], _ENDINGS)
            for tail in tails:
                prompts.append(words[prefix + tail])
                prompts[-1][np.equal(prefix + tail, assembler.placeholder)] = vision
        state = write_decoder(weights, manifest, prompts, folder / DECODER, lambda share: advance(share / 2))
    np.save(folder / OPENING, state)
    (folder / MANIFEST).write_bytes(msgspec.json.encode(manifest))


def _manifest(config: dict[str, Any]) -> Manifest:
    text = config["text_config"]
    heads = text["num_attention_heads"]
    return Manifest(
        side=config["vision_config"]["image_size"],
        shuffle=config.get("scale_factor", 2),
        layers=text["num_hidden_layers"],
        heads=heads,
        shared_heads=text.get("num_key_value_heads") or heads,
        head_width=text.get("head_dim") or text["hidden_size"] // heads,
        epsilon=text.get("rms_norm_eps", 1e-6),
        rope_base=(text.get("rope_parameters") or text).get("rope_theta", 10_000),
        most_tokens=text.get("max_position_embeddings", 2048),
    )


if __name__ == "__main__":
    sys.exit(do_one(JudgeJob, do))
