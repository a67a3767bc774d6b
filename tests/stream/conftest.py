import logging

import pytest
import structlog

from tests.stream.rig import Rig


@pytest.fixture
def rig(kafka):
    with Rig(kafka.bootstrap) as rig:
        yield rig


@pytest.fixture(autouse=True)
def _logs_as_they_were():
    config, handlers, level = structlog.get_config(), logging.root.handlers[:], logging.root.level
    yield
    structlog.configure(**config)
    logging.root.handlers[:] = handlers
    logging.root.setLevel(level)
    logging.captureWarnings(False)
