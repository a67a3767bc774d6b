"""SmolVLM checkpoints with random weights that run in milliseconds, and a plain way to run one."""

import string

import numpy as np
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

from siftline.contract.event import Question
from siftline.models.judge.judge import Frame

CAT = Question("cat", "Is there a cat?")
DOG = Question("dog", "Is there a dog?")
PET = Question("pet", "Which pet is it?", ("cat", "dog", "fish"))

SPECIAL = ["<|im_start|>", "<end_of_utterance>", "<fake_token_around_image>", "<global-img>", "<image>"]
_ANSWERS = ["Yes", "No", "yes", "no", *string.ascii_uppercase]


def frame(seed=0, time_s=None, size=(40, 56)):
    return Frame(np.random.default_rng(seed).integers(0, 256, (*size, 3), dtype=np.uint8), time_s)


def make_tokenizer(first=()):
    """Bytes, and one token for each answer. `first` takes the lowest ids, and so moves all the others."""
    words = [*first, *pre_tokenizers.ByteLevel.alphabet(), *(s + a for a in _ANSWERS for s in ("", "Ġ"))]
    vocabulary = {
        word: index for index, word in enumerate(sorted(set(words), key=lambda w: (w not in first, w)))
    }
    tokenizer = Tokenizer(models.BPE(vocabulary, [], ignore_merges=True))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens([*SPECIAL, *first])
    return tokenizer


def write_checkpoint(folder, seed, text_width, vision_width=16):
    import torch
    from transformers import SmolVLMConfig, SmolVLMForConditionalGeneration, SmolVLMImageProcessor

    tokenizer = make_tokenizer()
    layers = {
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "intermediate_size": 32,
        "initializer_range": 0.2,
    }
    config = SmolVLMConfig(
        vision_config={"hidden_size": vision_width, "image_size": 32, "patch_size": 2, **layers},
        text_config={"hidden_size": text_width, "vocab_size": tokenizer.get_vocab_size(), **layers},
        scale_factor=2,
        image_token_id=tokenizer.token_to_id("<image>"),
        pad_token_id=0,
        initializer_range=0.2,
    )
    torch.manual_seed(seed)
    SmolVLMForConditionalGeneration(config).save_pretrained(folder)
    SmolVLMImageProcessor(size={"longest_edge": 64}, max_image_size={"longest_edge": 32}).save_pretrained(
        folder
    )
    tokenizer.save(str(folder / "tokenizer.json"))
    return str(folder)


class PlainModel:
    """One whole prompt at a time through transformers' own forward pass, with no cache."""

    def __init__(self, folder):
        from transformers import SmolVLMForConditionalGeneration, SmolVLMImageProcessor

        self.tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
        self.encoded = 0
        self._model = SmolVLMForConditionalGeneration.from_pretrained(folder).requires_grad_(False)
        self._processor = SmolVLMImageProcessor.from_pretrained(folder)

    def encode(self, image):
        self.encoded += 1
        pixels = self._processor(image, do_image_splitting=False, return_tensors="pt")["pixel_values"]
        return self._model.model.get_image_features(pixels).pooler_output[0]

    def logprobs(self, pieces):
        """`pieces` are texts, pictures and tensors of vision tokens."""
        import torch

        text, vision = "<|im_start|>User: ", []
        for piece in pieces:
            if isinstance(piece, str):
                text += piece
            elif isinstance(piece, torch.Tensor):
                vision.append(piece.float())
                text += "<image>" * len(piece)
            else:
                vision.append(self.encode(piece))
                text += f"<fake_token_around_image><global-img>{'<image>' * 64}<fake_token_around_image>"
        ids = torch.tensor([self.tokenizer.encode(text + "<end_of_utterance>\nAssistant:").ids])
        embedded = self._model.get_input_embeddings()(ids)
        embedded[ids == self._model.config.image_token_id] = torch.cat(vision)
        return self._model(inputs_embeds=embedded).logits[0, -1].log_softmax(-1).tolist()
