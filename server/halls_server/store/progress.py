"""Each account's progress documents, the ledger that explains their holdings, and awards."""

from collections import Counter
from collections.abc import Iterable, Mapping

from halls_server.store.database import Transaction
from halls_shared.contract import Award


def get(tx: Transaction, account_id: int, game: str) -> bytes | None:
    document = tx.value("SELECT document FROM progress WHERE account_id = ? AND game = ?", account_id, game)
    return None if document is None else str(document).encode()


def put(tx: Transaction, account_id: int, game: str, document: bytes) -> None:
    tx.run(
        "INSERT INTO progress VALUES (?, ?, ?) "
        "ON CONFLICT (account_id, game) DO UPDATE SET document = excluded.document",
        *(account_id, game, document.decode()),
    )


def all_keys(tx: Transaction) -> list[tuple[int, str]]:
    """Each account and game that has progress or a line in the ledger."""
    return tx.rows("SELECT account_id, game FROM progress UNION SELECT account_id, game FROM ledger")


def record(
    tx: Transaction,
    account_id: int,
    game: str,
    changes: Mapping[str, int],
    reason: str,
    run_id: int | None,
    now_ms: int,
) -> None:
    for holding, change in changes.items():
        tx.run(
            "INSERT INTO ledger (account_id, game, holding, change, reason, run_id, at_ms) "
            "VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(account_id, game, holding, change, reason, run_id, now_ms),
        )


def ledger_sums(tx: Transaction, account_id: int, game: str) -> Counter[str]:
    """Added up here, as SQL's sum may overflow on the way."""
    sums: Counter[str] = Counter()
    sql = "SELECT holding, change FROM ledger WHERE account_id = ? AND game = ?"
    for holding, change in tx.rows(sql, account_id, game):
        sums[holding] += change
    return sums


def grant(tx: Transaction, account_id: int, game: str, awards: Iterable[Award]) -> None:
    for award in awards:
        tx.run(
            "INSERT INTO awards VALUES (?, ?, ?, ?, ?) ON CONFLICT (account_id, game, kind, name) "
            "DO UPDATE SET amount = awards.amount + excluded.amount",
            *(account_id, game, award.kind, award.name, award.amount),
        )
