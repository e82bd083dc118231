"""Each entrant's best run on a board, in order. Ties go to the earlier finish, then to the earlier run."""

from typing import Any

import msgspec

from halls_protocol.records import Standing
from halls_server.store.database import Transaction
from halls_shared.outcome import Outcome, Part

_ORDER = "ORDER BY score DESC, reached_ms, run_id"
_ROWS = (
    "SELECT score, reached_ms, run_id, name, headline, is_bot, parts, knew_seed FROM entries "
    "JOIN accounts ON accounts.id = account_id WHERE challenge_id = ?"
)


def count(tx: Transaction, board_id: int) -> int:
    return int(tx.value("SELECT count(*) FROM entries WHERE challenge_id = ?", board_id))


def rank_run(
    tx: Transaction,
    board_id: int,
    account_id: int,
    run_id: int,
    outcome: Outcome,
    reached_ms: int,
    *,
    knew_seed: bool,
) -> None:
    """Keeps the account's earlier entry unless this one is better."""
    parts = msgspec.msgpack.encode([part for part in outcome.parts if part.bits])
    tx.run(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (challenge_id, account_id) "
        "DO UPDATE SET run_id = excluded.run_id, score = excluded.score, reached_ms = excluded.reached_ms, "
        "headline = excluded.headline, parts = excluded.parts WHERE excluded.score > entries.score",
        *(board_id, account_id, run_id, outcome.score, reached_ms, outcome.headline, parts, knew_seed),
    )


def _standing(rank: int, row: Any) -> Standing:
    score, _, run_id, name, headline, is_bot, parts, knew_seed = row
    parts = msgspec.msgpack.decode(parts, type=tuple[Part, ...])
    return Standing(rank, name, score, run_id, headline, bool(is_bot), parts, bool(knew_seed))


def page(tx: Transaction, board_id: int, offset: int, limit: int) -> list[Standing]:
    """The offset is skipped in the index alone, which spares a deep page the join for every row above it."""
    sql = f"SELECT score, reached_ms, run_id FROM entries WHERE challenge_id = ? {_ORDER} LIMIT 1 OFFSET ?"
    if (first := tx.row(sql, board_id, offset)) is None:
        return []
    score, reached_ms, run_id = first
    tied = f"{_ROWS} AND score = ? AND (reached_ms, run_id) >= (?, ?) {_ORDER} LIMIT ?"
    rows = tx.rows(tied, board_id, score, reached_ms, run_id, limit)
    rows += tx.rows(f"{_ROWS} AND score < ? {_ORDER} LIMIT ?", board_id, score, limit - len(rows))
    return [_standing(rank, row) for rank, row in enumerate(rows, offset + 1)]


def standing_of(tx: Transaction, board_id: int, account_id: int | None) -> Standing | None:
    row = tx.row(f"{_ROWS} AND account_id = ?", board_id, account_id)
    if row is None:
        return None
    score, reached_ms, run_id, *_ = row
    where = "SELECT count(*) FROM entries WHERE challenge_id = ? AND"
    better = tx.value(f"{where} score > ?", board_id, score)
    sooner = tx.value(
        f"{where} score = ? AND (reached_ms, run_id) < (?, ?)", board_id, score, reached_ms, run_id
    )
    return _standing(better + sooner + 1, row)


def scheduled(tx: Transaction, account_id: int) -> list[tuple[str, str, int]]:
    """The game, mode and opening of each daily and weekly in which the account has a score, in that order."""
    return tx.rows(
        "SELECT game, mode, opens_ms FROM entries JOIN challenges ON challenges.id = challenge_id "
        "WHERE account_id = ? AND schedule_key IS NOT NULL AND closes_ms IS NOT NULL ORDER BY 1, 2, 3",
        account_id,
    )


def ranked_scores(tx: Transaction) -> dict[int, int]:
    """The score that stands on a board, by run."""
    return dict(tx.rows("SELECT run_id, score FROM entries"))


def is_disqualified(tx: Transaction, board_id: int, account_id: int) -> bool:
    sql = "SELECT count(*) FROM disqualifications WHERE challenge_id = ? AND account_id = ?"
    return bool(tx.value(sql, board_id, account_id))


def disqualify(tx: Transaction, board_id: int, account_id: int) -> None:
    tx.run("INSERT INTO disqualifications VALUES (?, ?) ON CONFLICT DO NOTHING", board_id, account_id)
    tx.run("DELETE FROM entries WHERE challenge_id = ? AND account_id = ?", board_id, account_id)


def pardon(tx: Transaction, board_id: int, account_id: int) -> None:
    tx.run("DELETE FROM disqualifications WHERE challenge_id = ? AND account_id = ?", board_id, account_id)
