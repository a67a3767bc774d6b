"""`siftline ask`: put a question about local files to the judge."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import msgspec
from typer import Argument, Exit, Option

from siftline.cli import options
from siftline.contract.errors import BadInput, Fault, SetupError
from siftline.contract.event import Question

Backend = Annotated[
    str | None, Option(help="embedded, vllm or two_tier.", show_default="vllm with --url, else embedded")
]


def ask(
    paths: Annotated[list[Path], Argument(help="Pictures, clips, or folders of them.")],
    question: Annotated[str, Option("--question", "-q", help="With no --choice, a yes/no question.")],
    choice: Annotated[list[str] | None, Option(help="A possible answer. Give it once for each.")] = None,
    each: Annotated[bool, Option("--each", help="Answer for each file, not for all together.")] = False,
    backend: Backend = None,
    url: options.Url = None,
    model: options.Model = None,
    config: options.Config = None,
    as_json: options.Json = False,
) -> None:
    """Ask the judge a yes/no or multiple-choice question about pictures or clips."""
    from siftline.cli.inputs import files_under, roots_of
    from siftline.media.reader import MediaReader
    from siftline.models.judge.build import build_judge
    from siftline.settings.load import load_settings
    from siftline.tuning.examples import clips_of

    asked, files = _question(question, choice or []), files_under(paths)
    flags = {"judge.backend": backend, "judge.url": url, "judge.model": model, "media.roots": roots_of(files)}
    settings = load_settings(config, flags)
    if not each and len(files) > settings.judge.max_frames:
        raise SetupError(
            f"One question can cover {settings.judge.max_frames} files, and there are {len(files)}. "
            "Add --each, or raise judge.max_frames."
        )
    failed = False
    with closing(MediaReader(settings.media)) as reader, closing(build_judge(settings.judge)) as judge:
        for group in [[file] for file in files] if each else [files]:
            try:
                [reply] = judge.ask(clips_of(group, reader, judge), [asked])
                result = msgspec.structs.asdict(reply.as_answer(asked)) | {
                    "model": reply.model,
                    "error": None,
                }
                del result["id"]
            except BadInput as fault:
                failed, result = True, {"answer": None, "error": fault.failure}
            except Fault as fault:
                raise SetupError(str(fault)) from None
            _show(group, asked, result, as_json)
    if failed:
        raise Exit(1)


def _question(text: str, choices: Sequence[str]) -> Question:
    distinct = list(dict.fromkeys(filter(None, map(str.strip, choices))))
    if choices and len(distinct) < 2:
        raise SetupError("Give at least two different --choice answers, or none for yes or no.")
    try:
        return msgspec.convert({"id": "question", "text": text.strip(), "choices": distinct}, Question)
    except msgspec.ValidationError as error:
        raise SetupError(f"The question is not valid: {error}.") from None


def _show(files: Sequence[Path], question: Question, result: dict[str, Any], as_json: bool) -> None:
    from siftline.cli.table import print_json

    names = [str(file).encode(errors="replace").decode() for file in files]
    if as_json:
        print_json({"files": names, "question": question.text, **result})
    elif result["error"]:
        print(f"No answer: {result['error'].message}")
    else:
        notes = [f"confidence {result['confidence']:.2f}", f"{result['tier']} tier"]
        notes.append(f"{result['density']} tokens a frame" if result["density"] else "full density")
        if result["degraded"]:
            notes.append("the large model gave no answer")
        print(f"{', '.join(names)}: {result['answer']} ({', '.join(notes)})")
