"""Making the database fail at one write of a test's choosing."""

import sqlite3
from itertools import count

import psycopg

from halls_server.store.database import SharedDatabase
from halls_server.store.postgres.transaction import PostgresTransaction
from halls_server.store.sqlite.database import SqliteTransaction


def disk_error(database):
    kind = psycopg.errors.IoError if isinstance(database, SharedDatabase) else sqlite3.OperationalError
    return kind("disk I/O error")


def fail_once(monkeypatch, database, write_number):
    """Every other time, more than the statement is lost. The returned list says whether it was reached."""
    is_shared = isinstance(database, SharedDatabase)
    kind = PostgresTransaction if is_shared else SqliteTransaction
    writes, failed = count(), []

    def spoiled(real):
        def execute(tx, sql, *values):
            is_play = sql.startswith(("INSERT", "UPDATE", "DELETE")) and "heartbeat" not in sql
            if is_play and next(writes) == write_number:
                failed.append(sql)
                if write_number % 2:
                    database.close() if is_shared else real(tx, "ROLLBACK")
                raise disk_error(database)
            return real(tx, sql, *values)

        return execute

    for method in ("run", "rows"):
        monkeypatch.setattr(kind, method, spoiled(getattr(kind, method)))
    return failed
