"""The real backbone with the shipped rules."""

from contextlib import closing

import numpy as np
import pytest
import torch
from PIL import Image, ImageDraw
from skimage import data
from transformers import AutoImageProcessor, SiglipVisionModel

from siftline.contract.shipped import RULES_DIR
from siftline.models.classifier.arrays import unit
from siftline.models.classifier.backbone import Backbone
from siftline.models.classifier.classifier import Classifier
from siftline.models.classifier.export.checkpoint import digest_of
from siftline.models.classifier.settings import ClassifierSettings
from siftline.models.classifier.store import Store
from siftline.policy.attributes import load_attributes, load_calibration

pytestmark = pytest.mark.models

SETTINGS = ClassifierSettings(batch_size=16, batch_wait_s=0.0, cache_entries=0)


@pytest.fixture(scope="module")
def classifier():
    with closing(Backbone(SETTINGS)) as backbone:
        yield Classifier(backbone, load_attributes(RULES_DIR), load_calibration(RULES_DIR), RULES_DIR)


def chat():
    page = Image.new("RGB", (360, 640), "#e5ddd5")
    pen = ImageDraw.Draw(page)
    pen.rectangle((0, 0, 360, 60), "#075e54")
    pen.text((20, 18), "< Chats", "white", font_size=22)
    for row, words in enumerate(
        ["Are you coming?", "On my way", "We are by the door", "See you at 8", "Great!"]
    ):
        left, top = 130 if row % 2 else 15, 90 + 85 * row
        pen.rounded_rectangle((left, top, left + 215, top + 55), 14, "#dcf8c6" if row % 2 else "white")
        pen.text((left + 14, top + 16), words, "black", font_size=19)
    pen.rounded_rectangle((10, 580, 350, 625), 22, "white")
    pen.text((30, 592), "Type a message", "grey", font_size=18)
    return np.asarray(page)


def test_the_shipped_curves_were_fitted_on_the_shipped_prompts(classifier):
    assert set(classifier.uncalibrated.values()) == {"no data"}
    assert "tobacco_presence" not in classifier.uncalibrated


def test_a_cat_leaves_at_a_glance_and_a_chat_is_found(classifier):
    cat, screenshot = classifier.look([data.chelsea(), chat()])
    assert cat.glanced
    assert not screenshot.glanced
    assert screenshot.scores["sns_screenshot"] > 0.5


def test_int8_stays_close_to_transformers_on_a_picture_that_it_was_not_smoothed_on(classifier):
    picture = np.dstack([data.camera()] * 3)
    values = AutoImageProcessor.from_pretrained(SETTINGS.model)(Image.fromarray(picture), return_tensors="pt")
    with torch.no_grad():
        expected = unit(SiglipVisionModel.from_pretrained(SETTINGS.model)(**values).pooler_output.numpy())[0]
    assert classifier.backbone.embed([picture])[0] @ expected > 0.99
    assert classifier.backbone.glance([picture])[0] @ expected > 0.8


def test_a_picture_scores_the_same_alone_and_in_a_batch_of_16(classifier):
    neighbours = [np.full((64, 64, 3), 17 * shade, np.uint8) for shade in range(15)]
    alone, batched = (
        classifier.look(batch, thorough=True)[-1] for batch in ([chat()], [*neighbours, chat()])
    )
    assert batched.embedding == pytest.approx(alone.embedding, abs=1e-5)
    assert batched.scores == pytest.approx(alone.scores, abs=1e-3)


def test_machines_with_different_cpus_export_the_same_int8_weights(tmp_path, monkeypatch):
    usual, _ = Store(ClassifierSettings()).vision()
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")
    monkeypatch.setenv("OPENBLAS_CORETYPE", "Sandybridge")
    other, _ = Store(ClassifierSettings(cache_dir=str(tmp_path))).vision()
    assert digest_of([other / "weights.bin"]) == digest_of([usual / "weights.bin"])
