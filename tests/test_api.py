"""The public API, and the names that earlier releases offered."""

import inspect
import os
import re
import subprocess
import sys
from enum import Enum
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

import siftline
from siftline import client, contract, plugin
from siftline.deprecated import MOVED

SNAPSHOT = Path(__file__).with_name("api.txt")
# Each line is a module, and then its classes and functions: the first release's, and the public ones since.
FIRST, PUBLIC = (
    [line.split() for line in (SNAPSHOT.parent / "released" / file).read_text().splitlines()]
    for file in ("names_1.txt", "public_names.txt")
)


def signature(function):
    """Without types, whose spelling changes with Python's version."""
    whole = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in whole.parameters.values()]
    text = str(whole.replace(parameters=bare, return_annotation=whole.empty))
    return ("async " if inspect.iscoroutinefunction(function) else "") + re.sub(r" at 0x\w+", "", text)


def described(name, value):
    if not isinstance(value, type) or issubclass(value, Exception):
        yield name
    elif issubclass(value, Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in value)
    elif getattr(value, "_is_protocol", False):
        yield f"{name}: {', '.join(value.__annotations__)}"
    elif name.endswith("Settings"):
        yield name
    else:
        yield f"{name}{signature(value)}"
    for method, function in vars(value).items() if isinstance(value, type) else ():
        if inspect.isfunction(function) and not method.startswith("_"):
            yield f"{name}.{method} {signature(function)}"


def test_the_signatures_are_those_of_the_snapshot():
    """Only additions are allowed. To record one, run this with UPDATE_SNAPSHOT=1."""
    names = {
        f"{each.__name__}.{name}": getattr(each, name) for each in (siftline, plugin) for name in each.__all__
    }
    lines = [line for name, value in names.items() for line in described(name, value)]
    if os.environ.get("UPDATE_SNAPSHOT"):
        SNAPSHOT.write_text("\n".join(lines) + "\n")
    assert lines == SNAPSHOT.read_text().splitlines()


def test_the_api_loads_no_model_library():
    code = "from siftline import *; import sys; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "siftline.client.aio" in loaded
    assert not {"numpy", "torch", "onnxruntime", "PIL", "av", "cv2", "transformers"} & set(loaded)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_every_released_name_still_imports():
    missing = [
        (module, name)
        for module, *names in FIRST + PUBLIC
        for name in names
        if not hasattr(import_module(module), name)
    ]
    assert missing == []


def test_every_public_class_and_function_is_listed_so_that_it_cannot_be_dropped():
    listed = {(module, name) for module, *names in PUBLIC for name in names}
    defined = {
        (module.name, name)
        for package in (client, contract)
        for module in walk_packages(package.__path__, f"{package.__name__}.")
        for name, value in vars(import_module(module.name)).items()
        if (inspect.isclass(value) or inspect.isfunction(value)) and value.__module__ == module.name
    }
    assert {each for each in defined - listed if not each[1].startswith("_")} == set()


@pytest.mark.parametrize("old", MOVED)
def test_an_old_name_is_the_new_object_and_warns(old):
    def find(place):
        module, _, name = f"siftline.{place}".partition(":")
        return getattr(import_module(module), name) if name else import_module(module)

    sys.modules.pop(f"siftline.{old}", None)
    with pytest.warns(DeprecationWarning, match=f"is now siftline.{MOVED[old]}"):
        assert find(old) is find(MOVED[old])
