"""What all content has in common: no unknown keys, bounded numbers and names that resolve."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Annotated, ClassVar, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import astuple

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
_PLAIN = frozenset({int, str, bool})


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


Row = TypeVar("Row", bound=Entry)
Table = Annotated[tuple[Row, ...], NOT_EMPTY]


def by_id(rows: Iterable[Row]) -> dict[str, Row]:
    return {row.id: row for row in rows}


def check_references(pack: Record, art: Container[str]) -> list[tuple[str, Record]]:
    """Each id in a pack must name one row of its table. A table is any of the pack's tuples.

    Returns the pack's `walk`, for further checks.
    """
    known: dict[str, Container[str]] = {"art": art}
    for table in [name for name in pack.__struct_fields__ if isinstance(getattr(pack, name), tuple)]:
        known[table] = counts = Counter(row.id for row in getattr(pack, table))
        name, count = counts.most_common(1)[0]
        require(count == 1, f"`{table}` has the id {name!r} twice")
    records = walk(pack, "")
    for path, record in records:
        for field, table, name in record.references():
            if name not in known[table]:
                raise ValueError(f"`{path}.{field}` names {name!r}, which is not in the {table}")
    return records


def walk(value: object, path: str) -> list[tuple[str, Record]]:
    """Every record within a value, with its path, such as `enemies.ghoul.trait`."""
    found: list[tuple[str, Record]] = []
    _gather(value, path, found)
    return found


def _gather(value: object, path: str, found: list[tuple[str, Record]]) -> None:
    if isinstance(value, Record):
        found.append((path, value))
        for field, inner in zip(value.__struct_fields__, astuple(value), strict=False):
            if inner and type(inner) not in _PLAIN:
                _gather(inner, f"{path}.{field}" if path else field, found)
    elif isinstance(value, tuple):
        for index, inner in enumerate(value):
            if type(inner) not in _PLAIN:
                _gather(
                    inner, f"{path}.{inner.id}" if isinstance(inner, Entry) else f"{path}[{index}]", found
                )


def require(holds: object, message: str) -> None:
    """msgspec turns this error into a validation error, and adds where it was."""
    if not holds:
        raise ValueError(message)
