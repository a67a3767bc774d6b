import re
import tomllib

from packaging.requirements import Requirement

from siftline.settings.load import load_settings
from tests.deploy.tools import DEPLOY, DOCKERFILE, IMAGE_VARIABLES, ROOT, run

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
EXTRAS = PYPROJECT["project"]["optional-dependencies"]


def packages_of(extra):
    for requirement in map(Requirement, EXTRAS[extra]):
        yield requirement.name
        if requirement.name == "siftline":
            for inner in requirement.extras:
                yield from packages_of(inner)


def test_hadolint_finds_nothing():
    run("hadolint", "--failure-threshold=style", DEPLOY / "Dockerfile")


def test_the_image_runs_as_the_user_that_the_chart_names(plain):
    user = plain.pod("classify")["securityContext"]
    assert re.findall(r"^USER (.*)", DOCKERFILE, re.MULTILINE) == [
        f"{user['runAsUser']}:{user['runAsGroup']}"
    ]
    assert user["runAsUser"] != 0


def test_the_images_variables_and_extras_exist():
    assert f"EXPOSE {load_settings(environ=IMAGE_VARIABLES).worker.metrics_port}\n" in DOCKERFILE
    assert {"cpu", "gpu"} < set(re.findall(r'(?:--extra "|EXTRAS=)(\w+)', DOCKERFILE)) <= EXTRAS.keys()


def test_each_extra_names_one_onnx_runtime():
    # The two builds install the same files, and whichever comes last wins.
    for extra, runtime in {"cpu": "onnxruntime", "gpu": "onnxruntime-gpu"}.items():
        assert [name for name in packages_of(extra) if name.startswith("onnxruntime")] == [runtime]


def test_the_build_context_holds_all_that_the_wheel_is_built_from():
    allowed = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    wheel = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    needed = [*wheel["packages"], *wheel["force-include"], PYPROJECT["project"]["readme"]]
    assert {path.split("/")[0] for path in needed} <= set(allowed)
    assert all((ROOT / path).exists() for path in allowed)
