"""One server to a file. SQLite's file lock works on every system, and dies with its process."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from halls_shared.contract import Refused


@contextmanager
def sole_server(guarded: Path) -> Iterator[None]:
    """Two servers with one folder or one database would each step runs that the other has moved on."""
    folder = guarded.resolve().parent
    try:
        lock = sqlite3.connect(f"{guarded.resolve()}.lock", timeout=1)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise Refused(f"Cannot write in {folder}: {error}.") from error
        raise Refused(
            f"A server or a solo game already runs in {folder}: stop it, or use another --data."
        ) from error
    with closing(lock):
        yield
