"""A rule's condition: CEL, checked when it is loaded, and read for the scores at which it can change.

The CEL library evaluates. It shows no syntax tree, so what a condition reads is found in its text.
"""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import islice, product
from typing import Any

import cel

from siftline.policy.facts import fold
from siftline.policy.yaml_file import suggest

INPUTS = ("context", "answers")

_ANSWER_FIELDS = ("answer", "confidence", "probabilities")
_FUNCTIONS = ("contains", "double", "endsWith", "int", "matches", "size", "startsWith", "string")
_MOST_TRIALS = 256

_STRING_OR_COMMENT = re.compile(r"""(["'])((?:\\.|(?!\1)[^\\])*)\1|//[^\n]*""", re.DOTALL)
_NUMBER = r"(?:\d*\.)?\d+(?:[eE][-+]?\d+)?"
_NAME = r"[A-Za-z_]\w*"
_COMPARES = r"[<>]=?|[=!]="
# A comparison that stands alone between logical operators, and so is no part of a sum.
_THRESHOLD = re.compile(
    rf"(?:^|(?<=[(&|?:]))\s*(?:({_NAME})\s*({_COMPARES})\s*({_NUMBER})|({_NUMBER})\s*({_COMPARES})\s*({_NAME}))"
    r"\s*(?=$|[)&|?:])"
)
_LOOP_VARIABLE = re.compile(rf"\.\s*(?:all|exists|exists_one|map|filter)\s*\(\s*({_NAME})")
_INPUT = re.compile(
    rf'(?P<has>has\s*\(\s*)?(?:"(?P<member>\d+)"\s*in\s+)?(?<![\w.])(?P<input>context|answers)\b'
    rf'(?:\s*\.\s*(?P<key>{_NAME})|\s*\[\s*"(?P<index>\d+)"\s*\])?(?:\s*\.\s*(?P<field>{_NAME}))?'
)
_COMPARED_WITH = re.compile(r"\s*(?:[=!]=\s*(?P<one>\"\d+\"|[\d.]+|true\b|false\b)|in\s*\[(?P<many>[^]]*)\])")


class BadCondition(Exception):
    """A condition cannot be used."""

    def __init__(self, problem: str, hint: str = "") -> None:
        super().__init__(problem, hint)
        self.problem, self.hint = problem, hint


class Condition:
    """Raises `BadCondition` for anything that could be seen to be wrong before an upload meets it.

    `cuts` gives, for each attribute that it reads, the scores at which its truth can change. They are all of
    them unless the attribute is in `computed`: used in some other way than by comparing it with a number.
    """

    def __init__(self, source: str, attributes: Collection[str]) -> None:
        self.source = source
        self._program = _compile(source)
        # Each string becomes its number in this list, so that nothing inside one is taken for code.
        self._strings: list[str] = []
        code = _STRING_OR_COMMENT.sub(self._set_aside, source)
        self.attributes = self._check_names(code, attributes)
        self.context_keys: set[str] = set()
        self.questions: set[str] = set()
        for use in _INPUT.finditer(code):
            self._note_input(use)
        self.cuts, self.computed = _find_cuts(code, self.attributes)
        self._try_out()

    def holds(self, variables: dict[str, Any]) -> bool | None:
        """None when the truth depends on a missing context key or answer. Raises `BadCondition`."""
        try:
            result = self._program.execute(variables)
        except KeyError:
            if self.missing(variables):
                return None
            raise BadCondition("it looks up a key that is not there") from None
        except Exception as error:
            # The library's message may quote the event, which must not reach a log.
            raise BadCondition(f"it raised {type(error).__name__}") from error
        if not isinstance(result, bool):
            raise BadCondition("it is not true or false")
        return result

    def missing(self, variables: Mapping[str, Any]) -> list[str]:
        """The context keys and answers that the condition names and `variables` lacks."""
        return [
            *(f"context.{key}" for key in self.context_keys if key not in variables["context"]),
            *(f"answers.{key}" for key in self.questions if not variables["answers"].get(key)),
        ]

    def _set_aside(self, found: re.Match[str]) -> str:
        if not found[1]:
            return " "
        self._strings.append(found[2])
        return f'"{len(self._strings) - 1}"'

    def _check_names(self, code: str, attributes: Collection[str]) -> tuple[str, ...]:
        for name in self._program.functions():
            if name[0].isalpha() and name not in _FUNCTIONS:
                raise BadCondition(f"there is no function '{name}'", suggest(name, _FUNCTIONS))
        names = set(self._program.variables()) - set(INPUTS)
        if unknown := sorted(names - set(attributes) - set(_LOOP_VARIABLE.findall(code))):
            raise BadCondition(f"there is no attribute '{unknown[0]}'", _name_hint(unknown[0], attributes))
        return tuple(name for name in attributes if name in names)

    def _note_input(self, use: re.Match[str]) -> None:
        quoted = use["index"] or (None if use["key"] else use["member"])
        key = self._strings[int(quoted)] if quoted else use["key"]
        if not key:
            example = "context.country" if use["input"] == "context" else "answers.logo.answer"
            raise BadCondition(f"'{use['input']}' is used without a key", f"Name one, as in {example}.")
        only_presence = use["has"] or not (use["key"] or use["index"])
        if use["input"] == "context":
            if key != key.lower():
                raise BadCondition(f"the context key '{key}' has capitals", f"Write '{key.lower()}'.")
            self.context_keys.add(key)
        elif use["field"] in _ANSWER_FIELDS or (only_presence and not use["field"]):
            self.questions.add(key)
        else:
            fields = ", ".join(f"answers.{key}.{field}" for field in _ANSWER_FIELDS)
            raise BadCondition(f"'answers.{key}' needs one of its fields", f"Choose from: {fields}.")
        if use["field"] == (None if use["input"] == "context" else "answer"):
            self._check_compared_text(use, key)

    def _check_compared_text(self, use: re.Match[str], key: str) -> None:
        """CEL finds text unequal to a number without complaint, and such a rule would never fire."""
        compared = _COMPARED_WITH.match(use.string, use.end())
        for literal in re.findall(r'"\d+"|[\w.]+', compared["one"] or compared["many"]) if compared else ():
            if not literal.startswith('"'):
                raise BadCondition(
                    f"'{use['input']}.{key}' is text, and {literal} is not", "Put it in quotes."
                )
            text = self._strings[int(literal.strip('"'))]
            if use["input"] == "context" and text != fold(key, text):
                raise BadCondition(f"'context.{key}' is never '{text}'", f"Write '{fold(key, text)}'.")

    def _try_out(self) -> None:
        """Run the condition on made-up inputs, since the library checks types only as it evaluates."""
        answers = [
            {"answer": text, "confidence": 1.0, "probabilities": dict.fromkeys(self._strings, 1.0)}
            for text in ("1", *self._strings)
        ]
        inputs: list[dict[str, Any]] = [
            {
                "context": dict.fromkeys(self.context_keys, answer["answer"]),
                "answers": dict.fromkeys(self.questions, answer),
            }
            for answer in answers
        ]
        for scores, given in product(islice(self._trial_scores(), _MOST_TRIALS), inputs):
            try:
                result = self._program.execute(given | scores)
            except TypeError:
                hint = (
                    "Compare scores with numbers, write 2.0 for 2 in sums, and wrap context values in int()."
                )
                raise BadCondition("the condition mixes types", hint) from None
            except (KeyError, RuntimeError, ArithmeticError, ValueError):
                continue  # These come from the made-up text, and real text may do better.
            if not isinstance(result, bool):
                raise BadCondition("the condition is not true or false", "Compare it, as in sexy >= 0.5.")

    def _trial_scores(self) -> Iterator[dict[str, float]]:
        yield dict.fromkeys(self.attributes, 1.0)
        for point in product(*([0.0, *self.cuts[name]] for name in self.attributes)):
            yield dict(zip(self.attributes, point, strict=True))


def _compile(source: str) -> cel.Program:
    try:
        return cel.compile(source)
    except ValueError as error:
        place = re.search(r"<input>:(\d+):(\d+)", str(error))
    lines = source.splitlines()
    rest = "".join(lines[int(place[1]) - 1 : int(place[1])])[max(int(place[2]) - 1, 0) :] if place else ""
    where = f"at '{rest.strip()[:24]}'" if rest.strip() else "at its end"
    raise BadCondition(f"the condition is not valid CEL {where}", _syntax_hint(source))


def _syntax_hint(source: str) -> str:
    hints = {
        r"(?i)\b(and|or|not)\b|(?<![&|])[&|](?![&|])": "Write && for and, || for or, and ! for not.",
        r"\d,\d": "Write decimals with a point.",
        r"\d\s*%": "Scores run from 0 to 1.",
        r"(?<![<>=!])=(?!=)|[≥≤]": "Compare with ==, >= or <=.",
        r"[“”‘’]": "Use straight quotes.",
    }
    found = (hint for pattern, hint in hints.items() if re.search(pattern, source))
    return next(found, "A condition looks like: sexy >= 0.5 && violence < 0.2")


def _name_hint(name: str, attributes: Collection[str]) -> str:
    if name in ("country", "service"):
        return f"Did you mean 'context.{name}'?"
    if name == "scores":
        return "Name the attribute alone, as in sexy >= 0.5."
    return suggest(name, attributes)


def _find_cuts(code: str, attributes: Collection[str]) -> tuple[dict[str, set[float]], set[str]]:
    """Each cut is the lowest score on its far side: 0.5 for `>= 0.5`, and the next float for `> 0.5`."""
    cuts: dict[str, set[float]] = {name: set() for name in attributes}
    uses = Counter(re.findall(rf"(?<![\w.]){_NAME}", code))
    for found in _THRESHOLD.finditer(code):
        name, number = found[1] or found[6], float(found[3] or found[4])
        operator = found[2] or found[5].translate(str.maketrans("<>", "><"))
        if name not in cuts:
            continue
        if number > 1:
            raise BadCondition(f"'{name}' is compared with {number:g}", "Scores run from 0 to 1.")
        uses[name] -= 1
        if operator not in (">", "<="):
            cuts[name].add(number)
        if operator not in (">=", "<"):
            cuts[name].add(math.nextafter(number, math.inf))
    computed = {name for name in attributes if uses[name]}
    numbers = {float(number) for number in re.findall(rf'(?<![\w."]){_NUMBER}', code)}
    for name in computed:
        cuts[name] |= numbers | {math.nextafter(number, math.inf) for number in numbers}
    return cuts, computed
