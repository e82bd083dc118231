"""Each account's inbox. A letter tells of one run of its sender's."""

from halls_protocol.records import Letter, LetterKind, Verdict
from halls_server.store import runs
from halls_server.store.database import Transaction

KEPT = 200


def send(
    tx: Transaction,
    account_id: int,
    kind: LetterKind,
    run_id: int,
    verdict: Verdict | None,
    rating_change: int | None,
) -> Letter:
    tx.run(
        "INSERT INTO letters (account_id, kind, run_id, verdict, rating_change) VALUES (?, ?, ?, ?, ?)",
        *(account_id, kind, run_id, verdict, rating_change),
    )
    tx.run(
        "DELETE FROM letters WHERE account_id = ? AND id <= "
        "(SELECT id FROM letters WHERE account_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?)",
        *(account_id, account_id, KEPT),
    )
    return page(tx, account_id, 0, 1)[0]


def _select(tx: Transaction, account_id: int, clauses: str, *values: object) -> list[Letter]:
    sql = (
        "SELECT letters.id, kind, game, finished_ms, run_id, rival_run_id, verdict, rating_change, is_read, "
        f"is_answered FROM letters JOIN runs ON runs.id = run_id WHERE letters.account_id = ? {clauses}"
    )
    rows = tx.rows(sql, account_id, *values)
    return [
        Letter(
            id=letter_id,
            kind=LetterKind(kind),
            game=game,
            at_ms=at_ms,
            sender=runs.as_rival(tx, run_id),
            own_headline=runs.as_rival(tx, own_run_id).headline if own_run_id else "",
            verdict=verdict and Verdict(verdict),
            rating_change=change,
            is_read=bool(is_read),
            is_answered=bool(is_answered),
        )
        for letter_id, kind, game, at_ms, run_id, own_run_id, verdict, change, is_read, is_answered in rows
    ]


def page(tx: Transaction, account_id: int, offset: int, limit: int) -> list[Letter]:
    return _select(tx, account_id, "ORDER BY letters.id DESC LIMIT ? OFFSET ?", limit, offset)


def get(tx: Transaction, account_id: int, letter_id: int) -> Letter | None:
    return next(iter(_select(tx, account_id, "AND letters.id = ?", letter_id)), None)


def unread(tx: Transaction, account_id: int) -> int:
    return int(tx.value("SELECT count(*) FROM letters WHERE account_id = ? AND NOT is_read", account_id))


def mark_read(tx: Transaction, account_id: int, up_to_id: int) -> None:
    tx.run("UPDATE letters SET is_read = TRUE WHERE account_id = ? AND id <= ?", account_id, up_to_id)


def mark_answered(tx: Transaction, letter_id: int) -> None:
    tx.run("UPDATE letters SET is_answered = TRUE WHERE id = ?", letter_id)
