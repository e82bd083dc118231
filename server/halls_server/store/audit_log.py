"""What the host has done, each entry written in the transaction of its deed."""

from typing import NamedTuple

from halls_server.store.database import Transaction


class Entry(NamedTuple):
    at_ms: int
    actor: str
    action: str
    subject: str
    detail: str


def add(tx: Transaction, entry: Entry) -> None:
    tx.run("INSERT INTO audit_log (at_ms, actor, action, subject, detail) VALUES (?, ?, ?, ?, ?)", *entry)


def latest(tx: Transaction, limit: int) -> list[Entry]:
    """The oldest of them first."""
    sql = "SELECT at_ms, actor, action, subject, detail FROM audit_log ORDER BY id DESC LIMIT ?"
    return [Entry(*row) for row in reversed(tx.rows(sql, limit))]
