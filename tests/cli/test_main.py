import os
import subprocess
import sys

import pytest

from tests.cli.running import json_lines, only_error_line, siftline

HEAVY = ["aiokafka", "cel", "confluent_kafka", "numpy", "onnxruntime", "PIL", "prometheus_client", "torch"]
NOT_IN_THE_BASE_INSTALL = [
    "av",
    "httpx",
    "huggingface_hub",
    "numpy",
    "onnxruntime",
    "PIL",
    "torch",
]

# Any command that waits for Kafka may be in one of its callbacks when Python acts on a signal.
INTERRUPTED_IN_A_CALLBACK = """
import signal
from confluent_kafka import Producer
from siftline.cli.main import app, run
signal.signal(signal.SIGINT, signal.{handler})
@app.command()
def wait():
    producer = Producer({{"test.mock.num.brokers": 1, "log_level": 0}})
    producer.produce("topic", on_delivery=lambda *_: signal.raise_signal(signal.SIGINT))
    producer.flush(60)
run()
"""


def without(packages, *arguments):
    """Run the command as if those packages were not installed."""
    program = (
        f"import sys; sys.modules.update(dict.fromkeys({packages})); from siftline.cli.main import run; run()"
    )
    return subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True)


def test_help_needs_no_heavy_library():
    done = without(HEAVY, "--help")
    assert done.returncode == 0, done.stderr
    assert "demo" in done.stdout


@pytest.mark.parametrize(("handler", "status"), [("default_int_handler", 130), ("SIG_IGN", 0)])
def test_ctrl_c_in_a_kafka_callback_ends_a_command_quietly_unless_it_is_ignored(handler, status):
    program = INTERRUPTED_IN_A_CALLBACK.format(handler=handler)
    done = subprocess.run([sys.executable, "-c", program, "wait"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, "")


def test_policies_work_in_the_base_install():
    done = without(
        NOT_IN_THE_BASE_INSTALL, "policy", "eval", "--score=gambling=1", "--service=teen", "--json"
    )
    assert [verdict["action"] for verdict in json_lines(done.stdout)] == ["block"], done.stderr


@pytest.mark.parametrize("command", ["scan", "demo"])
def test_a_missing_extra_is_named_in_one_line(command):
    assert "[cpu]" in only_error_line(without(NOT_IN_THE_BASE_INSTALL, command, __file__))


def test_a_mistyped_setting_is_one_line():
    done = siftline("scan", __file__, env=os.environ | {"SIFTLINE_ROUTING_OKR": "off"})
    assert only_error_line(done).endswith("Did you mean SIFTLINE_ROUTING_OCR?")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent.jpg"], "absent.jpg does not exist"),
        ([__file__, "--stages", "classify,judge"], "judge is not a stage"),
        ([__file__, "--stages", "ocr"], "needs classify"),
    ],
)
def test_scan_refuses_a_mistake_before_it_loads_a_model(arguments, message):
    assert message in only_error_line(siftline("scan", *arguments))


def test_init_gives_rules_that_commands_then_use_and_never_overwrites_them(tmp_path, monkeypatch):
    monkeypatch.delenv("SIFTLINE_CONFIG")
    assert siftline("init", cwd=tmp_path).returncode == 0
    teen = tmp_path / "policy_rules" / "policies" / "teen.yaml"
    teen.write_text(teen.read_text().replace("gambling >= 0.5", "gambling >= 0.9"))
    assert "exists already" in only_error_line(siftline("init", cwd=tmp_path))
    done = siftline("policy", "eval", "--score=gambling=0.8", "--service=teen", "--json", cwd=tmp_path)
    assert json_lines(done.stdout)[0]["action"] == "allow"


def test_init_beside_a_rules_folder_keeps_it_and_points_the_settings_at_it(tmp_path):
    own = tmp_path / "policy_rules" / "attributes.yaml"
    own.parent.mkdir()
    own.write_text("mine")
    assert "kept" in siftline("init", cwd=tmp_path).stdout
    assert [path.read_text() for path in own.parent.iterdir()] == ["mine"]
    assert 'dir = "policy_rules"' in (tmp_path / "siftline.toml").read_text()


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_terminal_that_knows_only_ascii_breaks_nothing(flags):
    arguments = ["policy", "eval", "--score=gambling=1", "--service=teen", "--context=city=東京", *flags]
    done = siftline(*arguments, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0, done.stderr
    assert ("東京" if flags else "block") in done.stdout
