"""`siftline doctor`: say what this machine can run."""

import importlib.util
import platform
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from typer import Exit

from siftline.cli import options
from siftline.contract.errors import SetupError

if TYPE_CHECKING:
    from siftline.models.classifier.settings import ClassifierSettings, Device
    from siftline.models.judge.settings import JudgeSettings
    from siftline.models.ocr.settings import OcrSettings
    from siftline.settings.sections import Settings
    from siftline.stream.settings import KafkaSettings


class Check(NamedTuple):
    """`needed` means that the settings in force cannot work without it."""

    name: str
    run: Callable[[], str]
    needed: bool = False


def doctor(
    rules: options.RulesDir = None,
    config: options.Config = None,
    as_json: options.Json = False,
    bootstrap: options.Bootstrap = None,
) -> None:
    """Say what this machine can run. Exits with 1 if the settings ask for something that it cannot."""
    from siftline.cli.table import print_json, printable
    from siftline.settings.load import load_settings

    healthy = True
    for check in _checks(load_settings(config, {"rules.dir": rules, "kafka.bootstrap": bootstrap})):
        try:
            usable, detail = True, check.run()
        except SetupError as error:
            usable, detail = False, str(error)
        except ImportError as error:
            usable, detail = False, f"{error}. Install Siftline with [cpu] or [gpu]."
        healthy &= usable or not check.needed
        if as_json:
            print_json(
                {"schema": 1, "check": check.name, "usable": usable, "needed": check.needed, "detail": detail}
            )
        else:
            print(
                f"{'yes' if usable else 'FAIL' if check.needed else 'no':6}{check.name:12}{printable(detail)}"
            )
    if not healthy:
        raise Exit(1)


def _checks(settings: "Settings") -> Iterator[Check]:
    classifier = settings.classifier
    yield Check("machine", _machine)
    yield Check("rules", partial(_rules, settings.rules.directory), needed=True)
    yield Check("cpu", _cpu)
    for device in ("cuda", "tensorrt"):
        yield Check(device, partial(_gpu, classifier, device), needed=classifier.device == device)
    yield Check(
        "openvino", partial(_installed, "openvino", "openvino"), needed=classifier.runtime == "openvino"
    )
    yield Check("exported", partial(_exported, classifier))
    yield Check("rapidocr", partial(_installed, "rapidocr", "cpu"))
    yield Check("easyocr", partial(_installed, "easyocr", "easyocr"), needed=settings.ocr.engine == "easyocr")
    yield Check("scripts", partial(_scripts, settings.ocr))
    yield Check("judge", partial(_installed, "transformers", "cpu"))
    yield Check("judge reads", partial(_judge_reads, settings.judge))
    yield Check("vllm", partial(_installed, "vllm", "vllm"))
    yield Check("plug-ins", _plugins)
    yield Check("kafka", _kafka_tools)
    yield Check("guarantee", partial(_guarantee, settings.kafka))


def _plugins() -> str:
    from siftline.models.plugins import BACKBONES, JUDGES, OCR_ENGINES, installed

    return "; ".join(f"{group}: {', '.join(installed(group))}" for group in (JUDGES, OCR_ENGINES, BACKBONES))


def _machine() -> str:
    from siftline.models.threads import cpu_count

    system = f"{platform.system()} {platform.machine()}"
    return f"{system}, Python {platform.python_version()}, {cpu_count()} core(s) to use"


def _rules(directory: Path) -> str:
    from siftline.stages.rules import load_rules

    return f"{len(load_rules(directory).attributes.attributes)} attributes in {directory}"


def _cpu() -> str:
    import onnxruntime

    return f"ONNX Runtime {onnxruntime.__version__}"


def _gpu(settings: "ClassifierSettings", device: "Device") -> str:
    from siftline.models.classifier import gpu
    from siftline.models.classifier.settings import ClassifierSettings

    return gpu.probe(ClassifierSettings(device=device, gpu_index=settings.gpu_index, batch_size=1))


def _exported(settings: "ClassifierSettings") -> str:
    from siftline.models.classifier.store import Store

    if not (folder := Store(settings).vision_folder).is_dir():
        raise SetupError(f"{settings.model} is exported on first use, or by `siftline models export`.")
    return str(folder)


def _installed(package: str, extra: str) -> str:
    if not importlib.util.find_spec(package):
        raise SetupError(f"{package} is not installed. It comes with [{extra}].")
    return f"{package} {metadata.version(package)}"


def _scripts(settings: "OcrSettings") -> str:
    from siftline.contract.scripts import CHINESE, JAPANESE, LATIN
    from siftline.models.ocr.tesseract import HOW_TO_INSTALL, LANGUAGES, Tesseract, language_files

    if settings.engine == "easyocr":
        return f"OCR reads the languages {', '.join(settings.languages)}"
    if settings.engine != "rapidocr":
        return f"OCR reads what the plug-in {settings.engine} does"
    Tesseract(files := language_files(settings.tessdata_dir))
    reads = f"OCR reads {', '.join([LATIN, JAPANESE, CHINESE, *sorted(files)])}"
    if missing := sorted(LANGUAGES.keys() - files):
        raise SetupError(f"{reads}, but not {' or '.join(missing)}. {HOW_TO_INSTALL}")
    return reads


def _judge_reads(settings: "JudgeSettings") -> str:
    from siftline.models.judge.scripts import expected_scripts

    return ", ".join(sorted(expected_scripts(settings) or ())) or "what its server's model is known to read"


def _kafka_tools() -> str:
    if missing := [tool for tool in ("java", "mvn") if not shutil.which(tool)]:
        raise SetupError(f"`make kafka` needs {' and '.join(missing)}. `siftline demo` does not.")
    return "Java and Maven are there for `make kafka`"


def _guarantee(kafka: "KafkaSettings") -> str:
    from msgspec.structs import replace

    from siftline.stream.admin.conditions import weaknesses
    from siftline.stream.kafka.cluster import Cluster

    # Most machines have no Kafka at the default address, and should not wait long to hear it.
    is_default = kafka.bootstrap == type(kafka)().bootstrap
    cluster = Cluster(replace(kafka, timeout_s=1.0) if is_default else kafka)
    cluster.require(kafka.names.topics)
    if found := list(weaknesses(cluster)):
        raise SetupError(" ".join(found))
    return f"Kafka at {kafka.bootstrap} meets the conditions of exactly one verdict"
