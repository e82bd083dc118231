"""What all content has in common: no unknown keys, bounded numbers and names that resolve."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

Chance = Annotated[int, Meta(ge=0, le=1000)]
Share = Annotated[int, Meta(ge=1, le=1000)]
Factor = Annotated[int, Meta(ge=1, le=100_000)]
Growth = Annotated[int, Meta(ge=1001, le=3000)]
Amount = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Change = Annotated[int, Meta(ge=-100_000, le=100_000)]
Count = Annotated[int, Meta(ge=0, le=99)]
Few = Annotated[int, Meta(ge=1, le=9)]
Text = Annotated[str, Meta(min_length=1)]

NOT_EMPTY = Meta(min_length=1, max_length=200)
SHORT = Meta(max_length=8)


class Record(Struct, frozen=True, forbid_unknown_fields=True):
    refers: ClassVar[Mapping[str, str]] = {}
    """The fields that hold ids, each with the table that those must be in."""

    def references(self) -> Iterator[tuple[str, str, str]]:
        """Each id that this record names, as (field, table, id). An optional one that is unset names none."""
        for field, table in self.refers.items():
            value = getattr(self, field)
            if value is not None:
                yield from ((field, table, name) for name in ((value,) if isinstance(value, str) else value))


class Entry(Record, frozen=True):
    """One row of a content table."""

    id: Text
    name: Text


def walk(value: object, path: str) -> Iterator[tuple[str, Record]]:
    """Every record within a value, with its path, such as `enemies.ghoul.trait`."""
    if isinstance(value, Record):
        yield path, value
        for field in value.__struct_fields__:
            yield from walk(getattr(value, field), f"{path}.{field}".removeprefix("."))
    elif isinstance(value, tuple):
        for index, inner in enumerate(value):
            yield from walk(inner, f"{path}.{inner.id}" if isinstance(inner, Entry) else f"{path}[{index}]")


def require(holds: object, message: str) -> None:
    """msgspec turns this error into a validation error, and adds where it was."""
    if not holds:
        raise ValueError(message)
