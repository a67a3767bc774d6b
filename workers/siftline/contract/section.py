"""The base of every part's settings."""

from msgspec import Struct


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """One table of the settings file.

    Each field has a default and a `Meta(description=...)`, from which the settings reference is written.
    """
