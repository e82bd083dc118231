"""Which runs an account or a board has, or has had."""

from collections import Counter

from halls_server.store.database import Transaction
from halls_shared.contract import Header


def _ids(tx: Transaction, clauses: str, *values: object) -> list[int]:
    return [run_id for (run_id,) in tx.rows(f"SELECT runs.id FROM runs {clauses}", *values)]


def finished(tx: Transaction, account_id: int, game: str, offset: int, limit: int) -> list[int]:
    """The newest first. No game stands for all."""
    of_game, values = ("AND game = ?", [game]) if game else ("", [])
    return _ids(
        tx,
        f"WHERE account_id = ? {of_game} AND finished_ms IS NOT NULL "
        "ORDER BY finished_ms DESC, id DESC LIMIT ? OFFSET ?",
        *(account_id, *values, limit, offset),
    )


def finished_by_game(tx: Transaction, account_id: int) -> dict[str, int]:
    return dict(tx.rows("SELECT game, finished FROM run_counts WHERE account_id = ?", account_id))


def running(tx: Transaction, viewer_id: int, since_ms: int, limit: int) -> list[int]:
    """Others' open runs whose last checkpoint is that recent, if their players let them be watched."""
    return _ids(
        tx,
        "JOIN accounts ON accounts.id = account_id WHERE is_watchable AND account_id != ? AND runs.id IN "
        "(SELECT id FROM runs WHERE slot IS NOT NULL AND paced_ms > ?) ORDER BY runs.id DESC LIMIT ?",
        *(viewer_id, since_ms, limit),
    )


def played_last(tx: Transaction, account_id: int, since_ms: int) -> int | None:
    """Of the account's open runs whose last checkpoint is that recent."""
    rows = tx.rows("SELECT paced_ms, id FROM runs WHERE account_id = ? AND slot IS NOT NULL", account_id)
    paced_ms, run_id = max(rows, default=(since_ms, None))
    return run_id if paced_ms > since_ms else None


def attempts(tx: Transaction, board_id: int, account_id: int | None) -> list[int]:
    return _ids(tx, "WHERE challenge_id = ? AND account_id = ? ORDER BY id", board_id, account_id)


def open_on_board(tx: Transaction, board_id: int) -> list[int]:
    return _ids(tx, "WHERE challenge_id = ? AND slot IS NOT NULL", board_id)


def is_competing_on(tx: Transaction, account_id: int | None, header: Header) -> bool:
    """Whether the account has an attempt, a match or a run that pays under way on that seed."""
    sql = (
        "SELECT count(*) FROM runs WHERE account_id = ? AND slot IS NOT NULL AND game = ? AND seed = ? "
        "AND (challenge_id IS NOT NULL OR opponent_id IS NOT NULL OR pays)"
    )
    return bool(tx.value(sql, account_id, header.game, header.seed))


def rated_since(tx: Transaction, account_id: int, game: str, since_ms: int) -> Counter[int]:
    """How many rated matches the account has started against each other."""
    sql = "SELECT opponent_id FROM runs WHERE account_id = ? AND is_rated AND started_ms > ? AND game = ?"
    return Counter(opponent_id for (opponent_id,) in tx.rows(sql, account_id, since_ms, game))
