"""How regions raise a picture's scores, with a tower that reads a crop's log-odds from its colour."""

import numpy as np
import pytest

from siftline.contract.attribute import Attribute, Attributes
from siftline.contract.calibration import Calibration, logit
from siftline.models.classifier.classifier import Classifier
from siftline.models.classifier.heads import Head, save_head
from tests.models.classifier.tiny import WIDTH

NAMES = ("gun", "beer")
PANEL = (0.75, 0.75, 1.0, 1.0)
WINDOW = (0.0, 0.0, 0.25, 0.25)
NOTHING = (-9, -9)


def embeddings(*log_odds):
    rows = np.zeros((len(log_odds), WIDTH), np.float32)
    rows[:, : len(NAMES)] = np.reshape(log_odds, (-1, len(NAMES)))
    return rows


@pytest.fixture
def look(backbone_with, tmp_path, monkeypatch):
    """Takes the log-odds of each attribute in each part. Gives the scores, and how many crops they took."""
    backbone = backbone_with(profile="int8")
    for name, weights in zip(NAMES, np.eye(WIDTH), strict=False):
        save_head(Head(backbone=backbone.digest, weights=tuple(weights.tolist()), bias=0.0), tmp_path / name)
    attributes = Attributes(1, ("a photo",), {name: Attribute("Is it?", head=name) for name in NAMES})

    def look(*, panel, window, window_seems):
        pixels, crops = np.zeros((40, 40, 3), np.uint8), []
        pixels[30:, 30:, :2], pixels[:10, :10, :2] = np.add(panel, 128), np.add(window, 128)

        def embed(parts):
            crops.extend(parts)
            return embeddings(*(part[0, 0, :2] - 128.0 for part in parts))

        monkeypatch.setattr(backbone, "embed", embed)
        monkeypatch.setattr(backbone, "embed_windows", lambda _: embeddings(NOTHING, window_seems)[None])
        monkeypatch.setattr(backbone, "windows", np.array([WINDOW], np.float32))
        monkeypatch.setattr(backbone, "panels", lambda _: [[PANEL]])
        return Classifier(backbone, attributes, Calibration(), tmp_path).look([pixels])[0], len(crops)

    return look


def test_a_sure_panel_saves_the_crop_of_a_window_that_looks_like_the_same_thing(look):
    seen, crops = look(panel=(6, -9), window=(9, -9), window_seems=(9, -9))
    assert (seen.boxes, crops, seen.unchecked) == ({"gun": PANEL}, 1, 0)
    assert logit(seen.scores["gun"]) == pytest.approx(5.5)


def test_a_window_is_still_cropped_for_another_attribute(look):
    seen, crops = look(panel=(6, -9), window=(9, 4), window_seems=(9, 2))
    assert (seen.boxes, crops) == ({"gun": PANEL, "beer": WINDOW}, 2)


def test_a_window_can_settle_what_a_panel_left_in_doubt(look):
    seen, _ = look(panel=(0, -9), window=(5, -9), window_seems=(2, -9))
    assert (seen.boxes, logit(seen.scores["gun"])) == ({"gun": WINDOW}, pytest.approx(4))


def test_regions_that_raise_no_doubt_change_nothing(look):
    seen, crops = look(panel=(-5, -9), window=(-5, -9), window_seems=(9, -9))
    assert (seen.boxes, crops, logit(seen.scores["gun"])) == ({}, 2, pytest.approx(-9))
