import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial

import psutil
import pytest

from siftline.contract.errors import BadInput, Outage, PassingFault
from siftline.contract.event import Media
from siftline.media import reader as reader_module
from siftline.media.decode.supervisor import Decoders
from siftline.media.reader import MediaReader
from siftline.media.settings import MediaSettings
from tests.media import faulty_decoder
from tests.media.faulty_decoder import CRASH, HANG, KILL
from tests.media.samples import encoded, only_view, read, scene

GOOD = encoded(scene(), "PNG")
LONG = encoded(scene(0), "TIFF", save_all=True, append_images=[scene(seed) for seed in range(40)])


def picture(width):
    return encoded(scene(size=(width, 10)), "PNG")


def use_command(monkeypatch, *arguments):
    monkeypatch.setattr(reader_module, "Decoders", partial(Decoders, command=(sys.executable, *arguments)))


@pytest.fixture
def faulty(monkeypatch):
    use_command(monkeypatch, faulty_decoder.__file__)


@pytest.fixture
def new_children():
    before = set(psutil.Process().children())
    return lambda: list(set(psutil.Process().children()) - before)


@pytest.mark.usefixtures("faulty")
@pytest.mark.parametrize(
    ("width", "kind", "code"),
    [
        (CRASH, BadInput, "decoder_crashed"),
        (KILL, PassingFault, "decoder_crashed"),
        (HANG, BadInput, "decoder_timeout"),
    ],
)
def test_a_decoder_that_fails_costs_only_the_file_that_it_held(reader_with, width, kind, code):
    reader = reader_with(decoders=1, decode_timeout_s=2 if width == HANG else 60)
    with ThreadPoolExecutor(5) as threads:
        results = [threads.submit(read, reader, data) for data in (GOOD, GOOD, picture(width), GOOD, GOOD)]
    error = results.pop(2).exception()
    assert (type(error), error.code) == (kind, code)
    assert [result.result()[1].status for result in results] == ["ok"] * 4


def test_the_waits_for_one_files_frames_are_limited_in_sum(reader_with):
    with pytest.raises(BadInput, match="too long"):
        read(reader_with(clip_timeout_s=1e-6), LONG)


def test_a_decoder_that_died_while_idle_costs_nothing(reader_with, new_children):
    reader = reader_with()
    only_view(reader, GOOD)
    (child,) = new_children()
    child.kill()
    wait_until_gone(child)
    only_view(reader, GOOD)


def test_a_decoder_that_cannot_start_is_an_outage_and_not_the_files_fault(reader_with, monkeypatch):
    use_command(monkeypatch, "-c", "pass")
    with pytest.raises(Outage):
        read(reader_with(), GOOD)


def test_a_decoder_gets_no_credentials_and_outlasts_a_drain(reader_with, new_children, monkeypatch):
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "test")
    reader = reader_with()
    only_view(reader, GOOD)
    (child,) = new_children()
    assert "AWS_SECRET_ACCESS_KEY" not in child.environ()
    child.terminate()
    only_view(reader, GOOD)
    assert new_children() == [child]


def test_clips_that_are_being_scored_do_not_hold_up_a_picture(reader_with):
    reader = reader_with(decoders=1)
    with reader.open(Media(data=LONG)) as upload:
        next(upload.sample(640))
        only_view(reader, GOOD)
    assert [view.spot.page for view in read(reader, LONG)[0]] == list(range(1, 42))


def test_closing_the_reader_leaves_no_process_behind(new_children):
    with ExitStack() as uploads, closing(MediaReader(MediaSettings())) as reader:
        next(uploads.enter_context(reader.open(Media(data=LONG))).sample(640))
        assert len(new_children()) == 2
        reader.close()
        assert not new_children()


WORKER = """
import sys
from functools import partial
from siftline.contract.event import Media
from siftline.media import reader as module
from siftline.media.settings import MediaSettings

module.Decoders = partial(module.Decoders, command=(sys.executable, sys.argv[1]))
reader = module.MediaReader(MediaSettings())
for data in sys.argv[2:]:
    with reader.open(Media(data=bytes.fromhex(data))) as upload:
        list(upload.sample(640))
        print(flush=True)
"""


def test_a_killed_worker_leaves_no_decoder_even_one_that_hangs():
    files = [encoded(scene(size=(9, 9)), "GIF").hex(), picture(9).hex(), picture(HANG).hex()]
    command = [sys.executable, "-c", WORKER, faulty_decoder.__file__, *files]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as worker:
        try:
            assert worker.stdout.readline() + worker.stdout.readline() == b"\n\n"
            children = psutil.Process(worker.pid).children()
            while not any(child.status() == psutil.STATUS_RUNNING for child in children):
                time.sleep(0.01)
        finally:
            worker.kill()
    assert len(children) == 2
    for child in children:
        wait_until_gone(child)


def wait_until_gone(process):
    deadline = time.monotonic() + 30
    with suppress(psutil.NoSuchProcess):
        while process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
            assert time.monotonic() < deadline
            time.sleep(0.01)
