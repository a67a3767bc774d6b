import pytest

from tests.stream.rig import Rig


@pytest.fixture
def rig(kafka):
    with Rig(kafka.bootstrap) as rig:
        yield rig
