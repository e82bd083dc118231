"""Copying every row of a world from SQLite."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from typing import Any

import msgspec

from halls_server.store.database import StoreError
from halls_server.store.postgres import schema
from halls_server.store.postgres.transaction import PostgresTransaction, storable
from halls_server.store.sqlite.database import SqliteTransaction
from halls_server.store.sqlite.input_log import IS_UNFOLDED
from halls_shared.contract import Refused

_LEFT_BEHIND = ("nodes", "presence")
_ONLY = {"inputs": f"WHERE {IS_UNFOLDED}"}
_COLUMNS = (
    "SELECT column_name, data_type = 'boolean', is_identity = 'YES' FROM information_schema.columns "
    "WHERE table_schema = current_schema AND table_name = ? ORDER BY ordinal_position"
)


def tables(source: SqliteTransaction) -> list[str]:
    """In the order of their making, so each comes after those that it refers to."""
    sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '*sqlite_*' ORDER BY rowid"
    return [name for (name,) in source.rows(sql) if name not in _LEFT_BEHIND]


def copy_world(source: SqliteTransaction, target: PostgresTransaction, on_table: Callable[[], None]) -> int:
    """Into a world that has never been used. Each table is read back and compared. Returns how many rows."""
    names = tables(source)
    target.run("DELETE FROM heartbeat")
    if any(target.row(f"SELECT 1 FROM {table} LIMIT 1") for table in names):
        raise Refused("That database has a world already: move into a new one.")
    total = 0
    for table in names:
        total += _copy_table(source, target, table)
        on_table()
    target.run(f"ANALYZE {', '.join([schema.GATE, *names])}")
    return total


def _copy_table(source: SqliteTransaction, target: PostgresTransaction, table: str) -> int:
    columns = target.rows(_COLUMNS, table)
    names = ", ".join(name for name, _, _ in columns)

    def sent() -> Iterator[list[Any]]:
        for row in source.stream(f"SELECT {names} FROM {table} {_ONLY.get(table, '')}"):
            yield [
                bool(value) if is_boolean and value is not None else storable(value)
                for value, (_, is_boolean, _) in zip(row, columns, strict=True)
            ]

    with target.cursor.copy(f"COPY {table} ({names}) FROM STDIN".encode()) as copy:
        for row in sent():
            copy.write_row(row)
    tally = _tally(sent())
    if _tally(target.cursor.stream(f"SELECT {names} FROM {table}".encode())) != tally:
        raise StoreError(f"the copy of the table {table} differs")
    if any(is_identity for _, _, is_identity in columns):
        # SQLite remembers the ids of rows that have been deleted, which must not be given out again.
        used = source.value("SELECT seq FROM sqlite_sequence WHERE name = ?", table) or 0
        last = max(used, source.value(f"SELECT max(id) FROM {table}") or 0)
        target.rows("SELECT setval(pg_get_serial_sequence(?, 'id'), ?, FALSE)", table, last + 1)
    return tally["rows"]


def _tally(rows: Iterable[Any]) -> Counter[str]:
    """The same for the same rows in any order."""
    tally: Counter[str] = Counter()
    for row in rows:
        tally.update(rows=1, digest=int.from_bytes(sha256(msgspec.msgpack.encode(row)).digest()))
    return tally
