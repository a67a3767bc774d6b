"""The `siftline` command as a user runs it: in a process of its own."""

import json
import subprocess
import sys

COMMAND = [sys.executable, "-m", "siftline"]


def siftline(*arguments, **keywords):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, **keywords)


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def only_error_line(done):
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    (line,) = done.stderr.splitlines()
    return line
