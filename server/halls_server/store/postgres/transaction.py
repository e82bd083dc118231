"""The store's SQL, as PostgreSQL takes it."""

import re
from functools import lru_cache
from itertools import count
from typing import Any

import psycopg

from halls_server.store.database import Transaction
from halls_server.store.migrations import MIGRATIONS
from halls_server.store.postgres.input_log import PostgresInputLog


class PostgresTransaction(Transaction):
    def __init__(self, cursor: psycopg.Cursor[Any], node: int) -> None:
        self.cursor, self.node = cursor, node

    def run(self, sql: str, *values: object) -> int:
        return self._execute(sql, values).rowcount

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._execute(sql, values).fetchall()

    def _execute(self, sql: str, values: tuple[object, ...]) -> psycopg.Cursor[Any]:
        return self.cursor.execute(_numbered(sql), [storable(value) for value in values])

    @property
    def inputs(self) -> PostgresInputLog:
        return PostgresInputLog(self)

    def is_gone(self, node: int) -> bool:
        """A node shares the lock of its number for as long as it is connected."""
        return bool(self.value("SELECT pg_try_advisory_xact_lock(?)", node))

    def structural_faults(self) -> list[str]:
        """PostgreSQL holds to its keys by itself. But a restore adds them last, and may be cut short."""
        sql = (
            "SELECT count(*) FROM pg_constraint WHERE connamespace = current_schema::regnamespace "
            "AND contype = 'f' AND convalidated"
        )
        lacking = sum(migration.script.count(" REFERENCES ") for migration in MIGRATIONS) - self.value(sql)
        return [f"{lacking} foreign keys are missing"] if lacking > 0 else []


def storable(value: object) -> object:
    """PostgreSQL's text cannot hold NUL, which a client can send."""
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value


@lru_cache(maxsize=1024)
def _numbered(sql: str) -> bytes:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", sql).encode()
