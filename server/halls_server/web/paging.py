"""Where one page lies in a longer list, and the addresses of its neighbours."""

from collections.abc import Sequence
from typing import NamedTuple

from halls_protocol.limits import MAX_LISTED
from halls_protocol.records import Rung, Standing
from halls_server.web.query import Query

PAGE_ROWS = 25
"""Of standings or a ladder, and so the most runs in one chart."""
SHEET_ROWS = 1000
"""The most of them in one answer of JSON or CSV."""


class Paging(NamedTuple):
    offset: int
    shown: int
    total: int | None
    first: str | None
    previous: str | None
    next: str | None
    last: str | None


def ranked(query: Query, rows: Sequence[Standing | Rung], limit: int, total: int) -> Paging:
    """The rows say where they are, since a search for a player overrides the offset."""
    offset = rows[0].rank - 1 if rows else query.offset
    has_more = offset + len(rows) < total
    return Paging(
        offset,
        len(rows),
        total,
        first=query.at(0) if offset else None,
        previous=query.at(max(0, min(offset, total) - limit)) if offset else None,
        next=query.at(offset + limit) if has_more else None,
        last=query.at((total - 1) // limit * limit) if has_more else None,
    )


def listed(query: Query, shown: int, has_more: bool) -> Paging:
    """Of challenges or runs, which are not counted."""
    offset = query.offset
    return Paging(
        offset,
        shown,
        None,
        first=query.at(0) if offset else None,
        previous=query.at(max(0, offset - MAX_LISTED)) if offset else None,
        next=query.at(offset + shown) if has_more else None,
        last=None,
    )
