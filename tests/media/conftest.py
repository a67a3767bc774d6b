from contextlib import ExitStack, closing

import pytest

from siftline.media.reader import MediaReader
from siftline.media.settings import MediaSettings


@pytest.fixture(scope="session")
def reader():
    with closing(MediaReader(MediaSettings())) as reader:
        yield reader


@pytest.fixture
def reader_with():
    with ExitStack() as readers:
        yield lambda **settings: readers.enter_context(closing(MediaReader(MediaSettings(**settings))))
