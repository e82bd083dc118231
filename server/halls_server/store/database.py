"""The SQLite database: opening it, migrating it, and transactions that block until they are durable."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlite_utils

from halls_server.store.schema import MIGRATIONS
from halls_shared.contract import Refused

_BUSY_TIMEOUT_S = 30


class StoreError(Exception):
    """The database failed, and the transaction changed nothing."""

    @staticmethod
    def of(error: sqlite3.Error) -> "StoreError":
        is_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        return DiskFull("the disk is full") if is_full else StoreError(str(error))


class DiskFull(StoreError):
    pass


class Transaction:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def run(self, sql: str, *values: object) -> int:
        """Returns how many rows changed."""
        return self._connection.execute(sql, values).rowcount

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._connection.execute(sql, values).fetchall()

    def row(self, sql: str, *values: object) -> Any:
        """The first row, or None."""
        return next(iter(self.rows(sql, *values)), None)

    def value(self, sql: str, *values: object) -> Any:
        """The first row's first column, or None."""
        row = self.row(sql, *values)
        return None if row is None else row[0]

    @property
    def is_active(self) -> bool:
        """False once SQLite has rolled the whole transaction back, as it does on a full disk."""
        return self._connection.in_transaction

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        self.run("SAVEPOINT job")
        try:
            yield
        except Exception:
            if self.is_active:
                self.run("ROLLBACK TO job")
                self.run("RELEASE job")
            raise
        self.run("RELEASE job")


class Database:
    def __init__(self, path: Path, migrations: sqlite_utils.Migrations = MIGRATIONS) -> None:
        try:
            self.connection = sqlite3.connect(
                path, timeout=_BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False
            )
            self._prepare(path, migrations)
        except (sqlite3.Error, StoreError) as error:
            raise Refused(f"Cannot open the database {path}: {error}.") from error

    def _prepare(self, path: Path, migrations: sqlite_utils.Migrations) -> None:
        db = sqlite_utils.Database(self.connection, execute_plugins=False)
        known = {migration.name for migration in migrations.pending(sqlite_utils.Database(memory=True))}
        if any(applied.name not in known for applied in migrations.applied(db)):
            self.close()
            raise Refused(f"The database {path} is from a later release: update Halls of Ruin.")
        if db.table_names() and not migrations.applied(db):
            self.close()
            raise Refused(f"{path} is another program's database.")
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self.connection.execute(f"PRAGMA {pragma}")
        if migrations.pending(db):
            with self.transaction():
                migrations.apply(db)

    @contextmanager
    def transaction(self, *, read_only: bool = False) -> Iterator[Transaction]:
        """A writer takes the lock first: one that read first would fail if another process wrote between."""
        try:
            self.connection.execute("BEGIN" if read_only else "BEGIN IMMEDIATE")
            yield Transaction(self.connection)
            self.connection.execute("COMMIT")
        except sqlite3.Error as error:
            raise StoreError.of(error) from error
        finally:
            self.connection.rollback()

    @property
    def size(self) -> int:
        """In bytes."""
        with self.transaction(read_only=True) as tx:
            return int(tx.value("PRAGMA page_count") * tx.value("PRAGMA page_size"))

    def copy_to(self, path: Path) -> None:
        """As of one moment, while others go on writing."""
        try:
            self.connection.execute("VACUUM INTO ?", (str(path),))
        except sqlite3.Error as error:
            raise StoreError.of(error) from error

    def close(self) -> None:
        self.connection.close()


def structural_faults(tx: Transaction) -> list[str]:
    damage = [text for (text,) in tx.rows("PRAGMA integrity_check") if text != "ok"]
    orphans = tx.rows("PRAGMA foreign_key_check")
    return damage + [
        f"row {row} of {table} refers to no row of {parent}" for table, row, parent, _ in orphans
    ]
