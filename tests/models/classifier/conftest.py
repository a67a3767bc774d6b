from types import SimpleNamespace

import pytest

from siftline.models.classifier import jobs
from siftline.models.classifier.backbone import Backbone
from siftline.models.classifier.export.__main__ import do
from siftline.models.classifier.settings import ClassifierSettings
from tests.models.classifier.tiny import write_siglip


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    folder = tmp_path_factory.mktemp("siglip")
    return SimpleNamespace(folder=folder, model=write_siglip(folder), cache=tmp_path_factory.mktemp("cache"))


@pytest.fixture
def jobs_done(monkeypatch):
    """Exports run in this process, which saves a child's imports, and are listed here."""
    done = []
    monkeypatch.setattr(jobs, "run", lambda job: (done.append(job), do(job)))
    return done


@pytest.fixture
def backbone_with(tiny, jobs_done):
    opened = []

    def build(**changes):
        given = {"model": str(tiny.folder), "cache_dir": str(tiny.cache), "batch_wait_s": 0.0} | changes
        opened.append(Backbone(ClassifierSettings(**given)))
        return opened[-1]

    yield build
    for backbone in opened:
        backbone.close()
