"""Each account's progress documents, the ledger that explains their holdings, and awards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from halls_server.store.database import Transaction
from halls_shared.community.bonuses import TROPHY
from halls_shared.community.cosmetics import HONOURS, Honour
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


def ledger_sums_for(tx: Transaction, reasons: Sequence[str]) -> Counter[tuple[int, str, str, str]]:
    """By account, game, reason and holding."""
    sums: Counter[tuple[int, str, str, str]] = Counter()
    marks = ", ".join("?" * len(reasons))
    sql = f"SELECT account_id, game, reason, holding, change FROM ledger WHERE reason IN ({marks})"
    for account_id, game, reason, holding, change in tx.rows(sql, *reasons):
        sums[account_id, game, reason, holding] += change
    return sums


def idle_income_since(tx: Transaction, account_id: int, since_ms: int) -> dict[str, Counter[str]]:
    """By game and holding."""
    sums: dict[str, Counter[str]] = {}
    sql = "SELECT game, holding, change FROM ledger WHERE account_id = ? AND reason = 'idle' AND at_ms > ?"
    for game, holding, change in tx.rows(sql, account_id, since_ms):
        sums.setdefault(game, Counter())[holding] += change
    return sums


def honours(tx: Transaction, account_id: int) -> tuple[Honour, ...]:
    marks = ", ".join("?" * len(HONOURS))
    sql = (
        "SELECT game, kind, name, amount FROM awards WHERE account_id = ? "
        f"AND kind IN ({marks}) ORDER BY 1, 2, 3"
    )
    return tuple(Honour(*row) for row in tx.rows(sql, account_id, *HONOURS))


def trophies_outside(tx: Transaction, account_id: int, game: str) -> int:
    sql = "SELECT count(*) FROM awards WHERE account_id = ? AND game != ? AND kind = ?"
    return int(tx.value(sql, account_id, game, TROPHY))


def grant(tx: Transaction, account_id: int, game: str, awards: Iterable[Award]) -> None:
    for award in awards:
        tx.run(
            "INSERT INTO awards VALUES (?, ?, ?, ?, ?) ON CONFLICT (account_id, game, kind, name) "
            "DO UPDATE SET amount = awards.amount + excluded.amount",
            *(account_id, game, award.kind, award.name, award.amount),
        )
