import json

import pytest

from tests.cli.running import siftline
from tests.deploy.chart import Release
from tests.deploy.tools import CHART, ROOT


@pytest.fixture(scope="session")
def plain():
    return Release()


@pytest.fixture(scope="session")
def full():
    """A release with every optional part."""
    values = CHART / "values-gpu.yaml", ROOT / "tests/deploy/every-value.yaml"
    topics = f"--set-file=topics.file={ROOT / 'topics/topics.yaml'}"
    return Release({}, *(f"--values={file}" for file in values), topics)


@pytest.fixture(scope="session")
def advice():
    """What `siftline judge serve-command` prints."""
    return json.loads(siftline("judge", "serve-command", "--json").stdout)
