"""Which runs an account or a board has, or has had."""

from collections import Counter

from halls_server.store.database import Transaction
from halls_shared.contract import Header


def _ids(tx: Transaction, clauses: str, *values: object) -> list[int]:
    return [run_id for (run_id,) in tx.rows(f"SELECT runs.id FROM runs {clauses}", *values)]


def finished(tx: Transaction, account_id: int, game: str, offset: int, limit: int) -> list[int]:
    """The newest first. No game stands for all."""
    return _ids(
        tx,
        "WHERE account_id = ? AND finished_ms IS NOT NULL AND ? IN ('', game) "
        "ORDER BY finished_ms DESC, id DESC LIMIT ? OFFSET ?",
        *(account_id, game, limit, offset),
    )


def finished_by_game(tx: Transaction, account_id: int) -> dict[str, int]:
    sql = "SELECT game, count(*) FROM runs WHERE account_id = ? AND finished_ms IS NOT NULL GROUP BY game"
    return dict(tx.rows(sql, account_id))


def running(tx: Transaction, viewer_id: int, since_ms: int, limit: int) -> list[int]:
    """Others' open runs that have been played since then, if their players let them be watched."""
    return _ids(
        tx,
        "JOIN accounts ON accounts.id = account_id "
        "WHERE slot IS NOT NULL AND is_watchable AND account_id != ? AND runs.id IN "
        "(SELECT id FROM runs WHERE slot IS NOT NULL AND paced_ms > ? "
        "UNION ALL SELECT run_id FROM inputs WHERE paced_ms > ?) "
        "ORDER BY runs.id DESC LIMIT ?",
        *(viewer_id, since_ms, since_ms, limit),
    )


def playing(tx: Transaction, since_ms: int) -> dict[int, int]:
    """For each account that has played since then, the open run that it played last."""
    return dict(
        tx.rows(
            "SELECT account_id, runs.id FROM (SELECT id, paced_ms FROM runs "
            "WHERE slot IS NOT NULL AND paced_ms > ? "
            "UNION ALL SELECT run_id, max(paced_ms) FROM inputs WHERE "
            "paced_ms > ? GROUP BY run_id) AS newest "
            "JOIN runs ON runs.id = newest.id ORDER BY newest.paced_ms",
            *(since_ms, since_ms),
        )
    )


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
