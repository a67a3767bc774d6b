"""Read a YAML file into typed structs, with errors that give the file, the line and a hint.

The expected type decides what a scalar means, so an unquoted `NO` or `007` is text wherever text is wanted.
"""

import difflib
import math
import re
from collections.abc import Iterable
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

import msgspec
import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode
from yaml.constructor import SafeConstructor
from yaml.reader import ReaderError
from yaml.scanner import ScannerError

from siftline.contract.errors import SetupError

T = TypeVar("T")

_NULL = "tag:yaml.org,2002:null"
_MERGE = "tag:yaml.org,2002:merge"
_WORDS = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}
_QUOTE_IT = "Check the indentation, and quote text that holds ': ' or starts with a symbol."


class RulesError(SetupError):
    """A mistake in a rules file. `line` counts from 1."""

    def __init__(self, path: Path, line: int | None, problem: str, hint: str = "") -> None:
        super().__init__(path, line, problem, hint)
        self.path, self.line, self.problem, self.hint = path, line, problem, hint

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}" if self.line else str(self.path)
        return f"{place}: {self.problem}. {self.hint}".rstrip()


def load_yaml(path: Path, type: type[T], *, newest_version: int = 1) -> T:
    """Read `path` as `type`. Raises `RulesError`, also for a top-level `version` above `newest_version`."""
    root = _parse(path)
    reader = _Reader(path)
    try:
        if isinstance(root, MappingNode):
            reader.check_version(root, newest_version)
        return cast(T, reader.read(root, type, "the file"))
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(path, error) from None


def error_at(path: Path, keys: Iterable[str | int], problem: str, hint: str = "") -> RulesError:
    """An error about a value that was read well but is wrong, placed by its keys and list positions."""
    node = place = _parse(path)
    for key in keys:
        if isinstance(node, SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = place = node.value[key]
        elif isinstance(node, MappingNode):
            place, node = next((pair for pair in node.value if pair[0].value == key), (place, node))
    return RulesError(path, place.start_mark.line + 1, problem, hint)


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint for a name that is not among `choices`."""
    known = {choice.casefold(): choice for choice in choices}
    if close := difflib.get_close_matches(word.casefold(), known, n=1):
        return f"Did you mean '{known[close[0]]}'?"
    return f"Choose from: {', '.join(known.values())}." if known else ""


class _Loader(yaml.SafeLoader):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        # Text pasted from a web page has these, and they look like the spaces that YAML needs.
        self.buffer: str = self.buffer.replace("\N{NO-BREAK SPACE}", " ")

    def fetch_tag(self) -> None:
        """YAML takes a leading ! for a tag and drops it, which would turn a condition into its opposite."""
        if not re.match(r"!!(str|int|float|bool|null|map|seq)\s", self.prefix(8)):
            raise ScannerError(
                problem="a value that starts with ! needs quotes", problem_mark=self.get_mark()
            )
        super().fetch_tag()


def _parse(path: Path) -> Node:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise RulesError(path, None, f"cannot read the file ({error.strerror})") from None
    try:
        root: Node | None = yaml.compose(data, _Loader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(path, error) from None
    except ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise RulesError(path, line, "this is not plain Unicode text", "Save the file as UTF-8.") from None
    if root is None:
        raise RulesError(path, 1, "the file is empty")
    return root


def _syntax_error(path: Path, error: yaml.MarkedYAMLError) -> RulesError:
    problem = error.problem or ""
    # A quote or bracket left open is noticed far below the line that needs the fix.
    left_open = "stream" in problem or "expected ':'" in problem or "expected ','" in problem
    mark = (error.context_mark if left_open else None) or error.problem_mark
    line = mark.line + 1 if mark else None
    if "'\\t'" in problem:
        return RulesError(path, line, "YAML does not allow a tab here", "Use spaces.")
    if "starts with !" in problem:
        return RulesError(path, line, "YAML drops a ! at the start of a value", "Put the value in quotes.")
    if "another document" in problem:
        return RulesError(path, line, "a second document starts here", "Give it a file of its own.")
    return RulesError(path, line, f"this is not valid YAML ({problem})", _QUOTE_IT)


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._yaml = SafeConstructor()

    def check_version(self, root: MappingNode, newest: int) -> None:
        for key, value in root.value:
            if key.value == "version" and (version := self.read(value, int, "'version'")) > newest:
                problem = f"the file has version {version}, and this Siftline reads up to {newest}"
                raise self._error(value, problem, "Upgrade Siftline.")

    def read(self, node: Node, annotation: Any, name: str) -> Any:
        """Convert from the leaves up, so that an error belongs to the innermost node that is wrong."""
        options = _options(annotation)
        if node.tag == _NULL and NoneType in options:
            return None
        kind = next((option for option in options if isinstance(node, _node_type(option))), None)
        if Any in options:
            value = self._yaml.construct_object(node, deep=True)
        elif kind is None or node.tag == _NULL:
            raise self._error(node, f"{name} must be {_describe(options[0])}, not {_found(node)}")
        elif isinstance(node, MappingNode):
            value = self._mapping(node, kind, name)
        elif isinstance(node, SequenceNode):
            value = self._sequence(node, kind, name)
        else:
            value = self._scalar(node, kind, name)
        try:
            return msgspec.convert(value, annotation)
        except msgspec.ValidationError as error:
            raise self._error(node, f"{name} is not valid", f"{error}.".replace("`", "")) from None

    def _mapping(self, node: MappingNode, kind: Any, name: str) -> dict[Any, Any]:
        pairs = self._pairs(node)
        if get_origin(kind) is dict:
            key_type, value_type = get_args(kind)
            return {
                self.read(key, key_type, f"the name '{text}'"): self.read(value, value_type, f"'{text}'")
                for text, (key, value) in pairs.items()
            }
        fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
        values = {}
        for text, (key, value) in pairs.items():
            if text not in fields:
                raise self._error(key, f"unknown key '{text}'", suggest(text, fields))
            if value.tag != _NULL or fields[text].required:
                values[text] = self.read(value, fields[text].type, f"'{text}'")
        for text, field in fields.items():
            if field.required and text not in values:
                raise self._error(node, f"{name} has no '{text}'", "Add it.")
        return values

    def _pairs(self, node: MappingNode) -> dict[str, tuple[Node, Node]]:
        first_lines: dict[str, int] = {}
        for key, _ in node.value:
            if not isinstance(key, ScalarNode):
                raise self._error(key, f"a key must be text, not {_found(key)}", _QUOTE_IT)
            if key.value in first_lines and key.tag != _MERGE:
                hint = f"The first is on line {first_lines[key.value]}; keep one."
                raise self._error(key, f"'{key.value}' appears twice", hint)
            first_lines[key.value] = key.start_mark.line + 1
        self._yaml.flatten_mapping(node)
        pairs = {key.value: (key, value) for key, value in node.value}
        node.value = list(pairs.values())  # An alias reads this node again, and must not find repeats.
        return pairs

    def _sequence(self, node: SequenceNode, kind: Any, name: str) -> list[Any]:
        types = get_args(kind)
        if get_origin(kind) is not tuple or types[-1] is ...:
            types = (types[0],) * len(node.value)
        if len(types) != len(node.value):
            raise self._error(node, f"{name} must have {len(types)} entries, not {len(node.value)}")
        return [self.read(*pair, f"an entry of {name}") for pair in zip(node.value, types, strict=True)]

    def _scalar(self, node: Node, kind: Any, name: str) -> Any:
        if choices := _choices(kind):
            if node.value not in choices:
                raise self._error(node, f"{name} cannot be '{node.value}'", suggest(node.value, choices))
            return choices[node.value]
        if kind not in (int, float, bool):
            return node.value
        try:
            value = msgspec.convert(self._yaml.construct_object(node), kind, strict=False)
        except ValueError:
            value = math.nan
        if not math.isfinite(value):
            hint = "Write decimals with a point." if kind is float and "," in node.value else ""
            raise self._error(node, f"{name} must be {_describe(kind)}, not {_found(node)}", hint)
        return value

    def _error(self, node: Node, problem: str, hint: str = "") -> RulesError:
        return RulesError(self._path, node.start_mark.line + 1, problem, hint)


def _options(annotation: Any) -> list[Any]:
    """The plain types that an annotation allows."""
    if get_origin(annotation) is Annotated:
        return _options(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [option for member in get_args(annotation) for option in _options(member)]
    return [annotation]


def _node_type(kind: Any) -> type[Node]:
    if get_origin(kind) is dict or hasattr(kind, "__struct_fields__"):
        return MappingNode
    return SequenceNode if get_origin(kind) in (tuple, list, set, frozenset) else ScalarNode


def _choices(kind: Any) -> dict[str, Any]:
    if get_origin(kind) is Literal:
        return {str(value): value for value in get_args(kind)}
    if isinstance(kind, type) and issubclass(kind, Enum):
        return {str(member.value): member for member in kind}
    return {}


def _describe(kind: Any) -> str:
    if choices := _choices(kind):
        return f"one of {', '.join(choices)}"
    shapes: dict[type, str] = {MappingNode: "keys with values", SequenceNode: "a list"}
    return shapes.get(_node_type(kind)) or _WORDS.get(kind, "a single value")


def _found(node: Node) -> str:
    if isinstance(node, ScalarNode):
        return "empty" if node.tag == _NULL else repr(node.value[:40])
    return "a list" if isinstance(node, SequenceNode) else "keys with values"
