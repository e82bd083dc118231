"""Opening and migrating the file. A group is one transaction, and each of its steps a savepoint."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import sqlite_utils

from halls_server.store.database import Database, DiskFull, GroupUndone, StoreError, T, Transaction
from halls_server.store.migrations import MIGRATIONS, Migration
from halls_server.store.sqlite.input_log import SqliteInputLog
from halls_shared.contract import Refused

_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "cache_size = -16384")
"""The cache is in KiB. The default, 2 MB, does not hold the rows of 2,000 open runs."""
_BUSY_TIMEOUT_S = 30


class SqliteTransaction(Transaction):
    def __init__(self, connection: sqlite3.Connection, node: int) -> None:
        self._connection, self.node = connection, node

    def run(self, sql: str, *values: object) -> int:
        return self._connection.execute(sql, values).rowcount

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._connection.execute(sql, values).fetchall()

    def stream(self, sql: str) -> Iterator[Any]:
        return self._connection.execute(sql)

    @property
    def inputs(self) -> SqliteInputLog:
        return SqliteInputLog(self)

    def is_gone(self, node: int) -> bool:
        """Only one server runs on a file."""
        return True

    def structural_faults(self) -> list[str]:
        damage = [text for (text,) in self.rows("PRAGMA integrity_check") if text != "ok"]
        orphans = self.rows("PRAGMA foreign_key_check")
        return damage + [
            f"row {row} of {table} refers to no row of {parent}" for table, row, parent, _ in orphans
        ]


class SqliteDatabase(Database):
    def __init__(self, path: Path, migrations: Sequence[Migration] = MIGRATIONS) -> None:
        super().__init__(str(path))
        try:
            self.connection = sqlite3.connect(
                path, timeout=_BUSY_TIMEOUT_S, isolation_level=None, check_same_thread=False
            )
            self._prepare(migrations)
        except (sqlite3.Error, StoreError) as error:
            raise Refused(f"Cannot open the database {path}: {error}.") from error

    def _prepare(self, scripts: Sequence[Migration]) -> None:
        db, migrations = (
            sqlite_utils.Database(self.connection, execute_plugins=False),
            _as_migrations(scripts),
        )
        if {applied.name for applied in migrations.applied(db)} - {script.name for script in scripts}:
            self.close()
            raise Refused(f"The database {self.name} is from a later release: update Halls of Ruin.")
        if db.table_names() and not migrations.applied(db):
            self.close()
            raise Refused(f"{self.name} is another program's database.")
        for pragma in _PRAGMAS:
            self.connection.execute(f"PRAGMA {pragma}")
        if migrations.pending(db):
            with self.transaction():
                migrations.apply(db)

    @contextmanager
    def transaction(self, *, read_only: bool = False) -> Iterator[SqliteTransaction]:
        """A writer takes the lock first: one that read first would fail if another process wrote between."""
        try:
            self.connection.execute("BEGIN" if read_only else "BEGIN IMMEDIATE")
            yield SqliteTransaction(self.connection, self.node)
            self.connection.execute("COMMIT")
        except sqlite3.Error as error:
            raise _as_store_error(error) from error
        except GroupUndone as undone:
            raise undone.cause from undone.__cause__
        finally:
            self.connection.rollback()

    def group(self) -> AbstractContextManager[object]:
        return self.transaction()

    def step(self, work: Callable[[Transaction], T], *, locks_its_rows: bool = False) -> T:
        try:
            with self._savepoint():
                return work(SqliteTransaction(self.connection, self.node))
        except sqlite3.Error as error:
            # SQLite may have rolled the whole transaction back, as it does on a full disk.
            cause = _as_store_error(error)
            raise (cause if self.connection.in_transaction else GroupUndone(cause)) from error

    @contextmanager
    def _savepoint(self) -> Iterator[None]:
        self.connection.execute("SAVEPOINT step")
        try:
            yield
        except Exception:
            if self.connection.in_transaction:
                self.connection.execute("ROLLBACK TO step")
                self.connection.execute("RELEASE step")
            raise
        self.connection.execute("RELEASE step")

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
            raise _as_store_error(error) from error

    def close(self) -> None:
        self.connection.close()


def _as_store_error(error: sqlite3.Error) -> StoreError:
    is_full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    return DiskFull() if is_full else StoreError(str(error))


def _as_migrations(scripts: Sequence[Migration]) -> sqlite_utils.Migrations:
    migrations = sqlite_utils.Migrations("halls")
    for migration in scripts:

        @migrations(name=migration.name)
        def apply(db: sqlite_utils.Database, script: str = migration.script) -> None:
            # One statement at a time, because `executescript` would commit the migration's transaction.
            for statement in script.split(";"):
                db.execute(statement)

    return migrations
