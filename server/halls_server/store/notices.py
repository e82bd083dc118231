"""What an account is to be told, kept until it is dismissed."""

from collections.abc import Iterable

from msgspec.structs import replace

from halls_protocol.community import Notice, NoticeKind
from halls_server.store.database import Transaction

KEPT = 50
INSERT = "INSERT INTO notices (account_id, kind, at_ms, sender_id, subject, amount)"


def add(
    tx: Transaction,
    account_id: int,
    kind: NoticeKind,
    now_ms: int,
    *,
    sender_id: int | None = None,
    subject: str = "",
    amount: int = 0,
) -> None:
    tx.run(f"{INSERT} VALUES (?, ?, ?, ?, ?, ?)", account_id, kind, now_ms, sender_id, subject, amount)
    oldest = "SELECT id FROM notices WHERE account_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?"
    tx.run(f"DELETE FROM notices WHERE account_id = ? AND id <= ({oldest})", account_id, account_id, KEPT)


def withdraw(tx: Transaction, account_id: int, kind: NoticeKind, sender_id: int) -> None:
    sql = "DELETE FROM notices WHERE account_id = ? AND kind = ? AND sender_id = ?"
    tx.run(sql, account_id, kind, sender_id)


def withdraw_about(tx: Transaction, account_id: int, kind: NoticeKind, subject: str) -> None:
    tx.run("DELETE FROM notices WHERE account_id = ? AND kind = ? AND subject = ?", account_id, kind, subject)


def latest(tx: Transaction, account_id: int) -> list[Notice]:
    rows = tx.rows(
        "SELECT notices.id, kind, at_ms, coalesce(name, ''), subject, amount, is_bot FROM notices "
        "LEFT JOIN accounts ON accounts.id = sender_id WHERE account_id = ? ORDER BY notices.id DESC LIMIT ?",
        *(account_id, KEPT),
    )
    return [replace(Notice(*row), is_sender_bot=bool(is_bot)) for *row, is_bot in rows]


def dismiss(tx: Transaction, account_id: int, notice_ids: Iterable[int]) -> None:
    for notice_id in notice_ids:
        tx.run("DELETE FROM notices WHERE account_id = ? AND id = ?", account_id, notice_id)
