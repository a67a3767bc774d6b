"""What a worker asks of the export process, and what that leaves beside a graph.

Exporting in a child keeps its memory and its imports out of the worker.
"""

import os
import subprocess
import sys
from typing import Protocol

import msgspec
from msgspec import Struct

from siftline.contract.errors import SetupError
from siftline.models.threads import cpu_count

MANIFEST = "manifest.json"


class VisionJob(Struct, tag=True):
    model: str
    precision: str
    folder: str
    adapters: str | None = None


class PromptsJob(Struct, tag=True):
    """`files` says where each prompt's embedding goes. `digest` names the weights that must make them."""

    model: str
    digest: str
    files: dict[str, str]


class SpecialistJob(Struct, tag=True):
    model: str
    folder: str


Job = VisionJob | PromptsJob | SpecialistJob


class AnyJob(Protocol):
    model: str


class VisionManifest(Struct, frozen=True):
    digest: str
    side: int
    patch: int
    width: int

    @property
    def glance_side(self) -> int:
        """Four sevenths of the side, in whole patches: 8 by 8 of the base model's 14 by 14."""
        return round(self.side // self.patch * 4 / 7) * self.patch


class SpecialistManifest(Struct, frozen=True):
    """`exclusive` labels share a softmax; otherwise each has its own sigmoid."""

    digest: str
    labels: tuple[str, ...]
    exclusive: bool
    height: int
    width: int


def run(job: AnyJob, module: str = "siftline.models.classifier.export") -> None:
    """Do a job in a child process that runs `module`. Blocks. Raises `SetupError` with its reason."""
    defaults = {
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "OMP_NUM_THREADS": str(cpu_count()),
        "OPENBLAS_NUM_THREADS": "1",  # see `export.cores`
    }
    # -P keeps modules in the working directory from being imported.
    command = [sys.executable, "-P", "-m", module]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=defaults | dict(os.environ)) as child:
        assert child.stdin is not None
        assert child.stdout is not None
        child.stdin.write(msgspec.json.encode(job) + b"\n")
        child.stdin.flush()
        reason = " ".join(child.stdout.read().decode(errors="replace").split())
        status = child.wait()
    if status:
        raise SetupError(reason or f"Preparing {job.model} failed: its process ended with status {status}.")
