"""The real programs that check deploy/, and what the checks share."""

import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
import typer
import yaml

from siftline.cli.main import app

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
CHART = DEPLOY / "helm"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()
ALERTS_FILE = CHART / "monitoring/alerts.yaml"
ALERTS = [rule for group in yaml.safe_load(ALERTS_FILE.read_text())["groups"] for rule in group["rules"]]
DASHBOARD = json.loads((CHART / "monitoring/dashboard.json").read_text())
IMAGE_VARIABLES = dict(re.findall(r"(SIFTLINE_\w+)=(\S+)", DOCKERFILE))


def tool(name):
    folders = [ROOT / ".cache/tools/bin", sysconfig.get_path("scripts"), os.environ["PATH"]]
    if found := shutil.which(name, path=os.pathsep.join(map(str, folders))):
        return found
    pytest.skip(f"{name} is not installed; deploy/install-tools fetches it")


class Refused(Exception):
    pass


def run(name, *arguments, **options):
    done = subprocess.run([tool(name), *arguments], capture_output=True, text=True, **options)
    if done.returncode:
        raise Refused(done.stdout + done.stderr)
    return done.stdout


def parse_command(words):
    """Parse a container's arguments as `siftline` would, and return the parameters."""
    command, words = typer.main.get_command(app), list(words)
    while hasattr(command, "commands"):
        command = command.commands[words.pop(0)]
    return command.make_context("siftline", words).params


def vllm_options(words):
    """A `vllm serve` command's model and flags, however they are written."""
    program, verb, model, *rest = words
    assert [program, verb] == ["vllm", "serve"]
    options = {"model": model}
    for word in rest:
        if word.startswith("--"):
            flag, _, value = word.partition("=")
            options[flag] = json.loads(value or "true")
        else:
            options[flag] = json.loads(word)
    return options


def panel_queries():
    """Each panel's title and queries, with Grafana's variables filled in."""
    variables = {"$job": "siftline", "$__rate_interval": "1h", "$__range": "1h"}
    return [
        (panel["title"], re.sub(r"\$\w+", lambda found: variables[found[0]], target["expr"]))
        for panel in DASHBOARD["panels"]
        for target in panel.get("targets", [])
    ]


def selectors(query):
    """Each metric in a query, with its label matchers."""
    return re.findall(r"([a-z_:]+)(\{[^}]*\})", query)
