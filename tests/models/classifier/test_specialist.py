import gc
import weakref

import numpy as np
import pytest
import timm
import torch
from transformers import ViTConfig, ViTForImageClassification, ViTImageProcessorPil

from siftline.contract.attribute import Attribute, Attributes, Specialist
from siftline.contract.calibration import Calibration
from siftline.contract.errors import SetupError
from siftline.models.classifier.classifier import Classifier
from siftline.models.classifier.jobs import SpecialistManifest
from siftline.models.classifier.specialist import LoadedSpecialist
from tests.models.classifier.tiny import normalised, pictures

SIDE = 32
LABELS = ["Neutral", "low", "high, explicit"]


@pytest.fixture(scope="module")
def vit(tmp_path_factory):
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = ViTConfig(**sizes, image_size=SIDE, id2label=dict(enumerate(LABELS)), initializer_range=0.3)
    model, folder = ViTForImageClassification(config).eval(), tmp_path_factory.mktemp("vit")
    model.save_pretrained(folder)
    ViTImageProcessorPil(size={"height": SIDE, "width": SIDE}).save_pretrained(folder)
    return str(folder), model


def scored_by(backbone, model, *labels):
    attribute = Attribute("Is it?", prompts=("a cat",), specialist=Specialist(model, labels))
    return Classifier(backbone, Attributes(1, ("a photo",), {"sexy": attribute}), Calibration(), None)


def test_the_score_is_the_probability_of_the_chosen_labels(vit, backbone_with):
    (folder, model), batch = vit, pictures(3, SIDE)
    with torch.no_grad():
        expected = model(normalised(batch)).logits.softmax(-1)[:, 1:].sum(-1).tolist()
    classifier = scored_by(backbone_with(), folder, "LOW", "explicit")
    assert [look.scores["sexy"] for look in classifier.look(batch)] == pytest.approx(expected, abs=1e-4)
    assert folder in classifier.name


def test_a_timm_model_keeps_its_own_normalisation(backbone_with, tmp_path):
    torch.manual_seed(0)
    model = timm.create_model("test_resnet", num_classes=2).eval()
    mean, std = (0.2, 0.4, 0.6), (0.1, 0.2, 0.3)
    model.pretrained_cfg |= {"input_size": (3, SIDE, SIDE), "mean": mean, "std": std}
    timm.models.save_for_hf(model, tmp_path, {"label_names": ["NSFW", "SFW"]}, safe_serialization=True)
    batch = pictures(3, SIDE)
    with torch.no_grad():
        values = (torch.tensor(np.stack(batch)) / 255 - torch.tensor(mean)) / torch.tensor(std)
        logits = model(values.permute(0, 3, 1, 2))
    looks = scored_by(backbone_with(), str(tmp_path), "nsfw").look(batch)
    assert [look.raw["sexy"] for look in looks] == pytest.approx(
        (logits[:, 0] - logits[:, 1]).tolist(), abs=1e-4
    )


@pytest.mark.parametrize(
    ("labels", "reason"),
    [(["hihg"], "has no label 'hihg'. The nearest: .*high"), (["neutral", "low", "high"], "would score 1")],
)
def test_labels_that_cannot_work_are_refused(vit, backbone_with, labels, reason):
    with pytest.raises(SetupError, match=reason):
        scored_by(backbone_with(), vit[0], *labels)


def test_a_folder_with_no_classifier_is_refused(backbone_with, tmp_path):
    with pytest.raises(SetupError, match="cannot be used as an image classifier"):
        scored_by(backbone_with(), str(tmp_path), "low")


def test_independent_labels_score_by_the_likeliest():
    specialist = LoadedSpecialist("tags", SpecialistManifest("", ("a", "b", "c"), False, 1, 1), None)
    assert specialist.log_odds(np.array([[-1.0, 2.0, 9.0]]), specialist.columns(["a", "b"])) == [2.0]


def test_a_specialist_is_shared_across_reloads_and_freed_with_the_last(vit, backbone_with):
    backbone = backbone_with()
    classifier = scored_by(backbone, vit[0], "low")
    graph = weakref.ref(backbone.specialist(vit[0]).graph)
    classifier = scored_by(backbone, vit[0], "high")
    assert backbone.specialist(vit[0]).graph is graph()
    del classifier
    gc.collect()
    assert graph() is None
