"""The server's SQLite connection, with a chance of trouble at every statement."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Sequence

from havoc.story import Process, Story

_WRITES = ("INSERT", "UPDATE", "DELETE")
_PATHS = {
    "UPDATE runs SET checkpoint = ?, paced_ms = ?, node = ?": "folds",
    "DELETE FROM inputs": "rows cut from the log",
}
"""Work that no client sees, and that a run should be known to have reached."""
_ERRORS = {sqlite3.SQLITE_FULL: "database or disk is full", sqlite3.SQLITE_IOERR: "disk I/O error"}


class Killed(BaseException):
    """Unwinds the writer of a server that is no more. Nothing in the server catches it."""


class Disk:
    """What outlasts one server."""

    def __init__(self) -> None:
        self.full_until_s = -1.0
        self._seen: Counter[str] = Counter()

    def risk(self, sql: str) -> float:
        """Higher for a statement that has seldom run, or batches of inputs would take all the trouble."""
        self._seen[kind := sql[:40]] += 1
        return 0.001 + 0.03 / self._seen[kind]


class ShakyConnection:
    def __init__(
        self, story: Story, disk: Disk, process: Process, real: sqlite3.Connection, crash: Callable[[], None]
    ) -> None:
        self._story, self._disk, self._process, self._real, self._crash = story, disk, process, real, crash
        self._commit_risk = 0.0
        """That of the transaction's rarest write."""

    @property
    def in_transaction(self) -> bool:
        return self._process.is_alive and self._real.in_transaction

    def execute(self, sql: str, values: Sequence[object] = ()) -> sqlite3.Cursor:
        if sql == "COMMIT":
            return self._commit()
        if sql.startswith("BEGIN"):
            self._commit_risk = 0
        if sql.startswith(_WRITES):
            risk = self._disk.risk(sql)
            place = "crash between statements" if self._commit_risk else "crash before a statement"
            self._commit_risk = max(self._commit_risk, risk)
            self._endanger(place, risk / 3, sql)
        elif self._story.strikes("I/O error", 0.0002, sql[:60]):
            self._fail(sqlite3.SQLITE_IOERR)
        cursor = self._real.execute(sql, values)
        if path := _PATHS.get(sql.partition(" WHERE")[0]):
            self._story.played[path] += cursor.rowcount
        return cursor

    def rollback(self) -> None:
        if self._process.is_alive:
            self._real.rollback()

    def close(self) -> None:
        self._real.close()

    def _commit(self) -> sqlite3.Cursor:
        if self._commit_risk:
            self._endanger("crash before the commit", self._commit_risk, "COMMIT")
        cursor = self._real.execute("COMMIT")
        self._story.played["commits"] += 1
        self._perhaps_crash("crash after the commit", self._commit_risk * 1.5, "")
        return cursor

    def _endanger(self, crash: str, risk: float, sql: str) -> None:
        story, where = self._story, sql[:60]
        if story.strikes("slow disk", risk * 10, where):
            story.pass_time(story.luck.choice((0.02, 0.02, 0.3, 0.3, 1.5, 7)) * story.luck.random())
        self._perhaps_crash(crash, risk, where)
        if story.strikes("disk fills", risk, where):
            self._disk.full_until_s = story.now_s + story.luck.choice((0, 0, 1, 6))
        if story.now_s <= self._disk.full_until_s:
            story.struck["write refused by a full disk"] += 1
            # SQLite undoes either the statement or the whole transaction.
            self._fail(sqlite3.SQLITE_FULL, rolls_back=sql == "COMMIT" or story.luck.random() < 0.5)
        if story.strikes("I/O error", risk, where):
            self._fail(sqlite3.SQLITE_IOERR)

    def _perhaps_crash(self, crash: str, risk: float, where: str) -> None:
        if self._process.is_alive and self._story.strikes(crash, risk, where):
            self._crash()
        if not self._process.is_alive:
            raise Killed

    def _fail(self, code: int, *, rolls_back: bool = True) -> None:
        if rolls_back:
            self._real.rollback()
        error = sqlite3.OperationalError(_ERRORS[code])
        error.sqlite_errorcode = code
        raise error
