"""Challenge modifiers as rows of content, and reading the ids that a header lists."""

from collections.abc import Sequence

from halls_shared.contract import Modifier, Refused
from halls_shared.schema import Entry, Text


class ModifierEntry(Entry, frozen=True):
    """Each game adds the fields that say what it does."""

    description: Text


def listed(rows: Sequence[ModifierEntry]) -> list[Modifier]:
    return [Modifier(row.id, row.name, row.description) for row in rows]


def chosen(rows: Sequence[ModifierEntry], names: Sequence[str], title: str) -> tuple[str, ...]:
    """In the order of the table, so that the header's order cannot matter."""
    known = [row.id for row in rows]
    for index, name in enumerate(names):
        if name not in known:
            raise Refused(f"{title} has no modifier named {name!r}. It has: {', '.join(known)}.")
        if name in names[:index]:
            raise Refused(f"The modifier {name!r} is listed twice.")
    return tuple(name for name in known if name in names)
