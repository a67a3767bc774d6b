import numpy as np
import torch
from PIL import Image
from skimage import data

from siftline.models.classifier.panels import FINDER, SIDE
from siftline.models.classifier.runtime import load_graph
from siftline.models.classifier.settings import ClassifierSettings
from training.pages import Pages, _draw, _photos
from training.panel_finder import export, load, train


def cells(folder, pixels):
    return load_graph(folder, (SIDE, SIDE), ClassifierSettings())(pixels)


def test_a_finder_is_trained_further_from_exactly_the_shipped_weights(tmp_path):
    _photos[:] = [Image.fromarray(data.chelsea()), Image.fromarray(data.coffee())]
    pixels, boxes = _draw(0)
    shipped, model = cells(FINDER, pixels[:4]), load(FINDER)
    export(model, tmp_path)
    assert np.array_equal(cells(tmp_path, pixels[:4]), shipped)

    pages = Pages(torch.from_numpy(pixels).permute(0, 3, 1, 2), torch.from_numpy(boxes))
    assert all(loss.isfinite() for loss in train(model, pages, steps=2, batch=2, rate=1e-4))
    export(model, tmp_path)
    assert 0 < np.abs(cells(tmp_path, pixels[:4]) - shipped).mean() < 0.5
