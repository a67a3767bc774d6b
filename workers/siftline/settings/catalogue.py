"""The list of every setting, read from the sections' own annotations."""

from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin

import msgspec

from siftline.settings.sections import Settings


class Setting(NamedTuple):
    section: str
    name: str
    type: Any
    default: Any
    description: str

    @property
    def key(self) -> str:
        return f"{self.section}.{self.name}"

    @property
    def variable(self) -> str:
        return f"SIFTLINE_{self.section}_{self.name}".upper()

    @property
    def bare_type(self) -> Any:
        return get_args(self.type)[0] if get_origin(self.type) is Annotated else self.type

    @property
    def container(self) -> Any:
        """`tuple` for a list of values, `dict` for a table, and something else for a single value."""
        return get_origin(self.bare_type)


@cache
def catalogue() -> dict[str, Setting]:
    """Every setting, by its dotted key."""
    settings = [
        Setting(
            section.name, field.name, field.type, getattr(section.type(), field.name), _describe(field.type)
        )
        for section in msgspec.structs.fields(Settings)
        for field in msgspec.structs.fields(section.type)
    ]
    return {setting.key: setting for setting in settings}


def _describe(annotation: Any) -> str:
    notes = [extra for extra in get_args(annotation) if isinstance(extra, msgspec.Meta)]
    return " ".join(note.description for note in notes if note.description)
