"""Checks on progress that comes from elsewhere. Each raises `Refused`, and names the field."""

from collections.abc import Container, Iterable, Mapping

import msgspec

from halls_shared.amounts import MAX_AMOUNT
from halls_shared.contract import Refused

MAX_TEXT_LENGTH = 100
MAX_ROWS = 2000


def vet(holds: object, field: str, fault: str) -> None:
    if not holds:
        raise Refused(f"`{field[:80]}` {fault}.")


def vet_sizes(progress: msgspec.Struct) -> None:
    """No game stores a negative number, or anything of a size that would burden each later login."""
    _vet_sizes(msgspec.to_builtins(progress), "")


def _vet_sizes(value: object, path: str) -> None:
    field = path.removeprefix(".")
    if isinstance(value, int):
        vet(0 <= value <= MAX_AMOUNT, field, "is out of range")
    elif isinstance(value, str):
        vet(len(value) <= MAX_TEXT_LENGTH, field, "is too long")
    elif isinstance(value, dict | list | tuple):
        vet(len(value) <= MAX_ROWS, field, "is too long")
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            _vet_sizes(inner, f"{path}.{key}")


def vet_ids(fields: Mapping[str, tuple[Iterable[str], Container[str]]]) -> None:
    """Each field with the ids in it, and those that the content has."""
    for field, (names, known) in fields.items():
        seen = set()
        for name in names:
            vet(name in known, field, f"has {name[:40]!r}, which is unknown here")
            vet(name not in seen, field, f"has {name!r} twice")
            seen.add(name)


def vet_limits(fields: Mapping[str, tuple[int, int]]) -> None:
    """Each field with its number, and the most that it may be."""
    for field, (number, most) in fields.items():
        vet(number <= most, field, f"is over {most:,}")


def chosen(*names: str) -> list[str]:
    """Those that are set, once each."""
    return [name for name in dict.fromkeys(names) if name]
