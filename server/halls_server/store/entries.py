"""Each entrant's best run on a board, in order. Ties go to the earlier finish, then to the earlier run."""

from collections.abc import Sequence
from typing import Any

import msgspec

from halls_protocol.records import Standing
from halls_server.store.database import Transaction
from halls_shared.outcome import Outcome, Part

_ORDER = "ORDER BY score DESC, reached_ms, run_id"
_REVERSE_ORDER = "ORDER BY score, reached_ms DESC, run_id DESC"
_ROWS = (
    "SELECT score, reached_ms, run_id, name, headline, is_bot, parts, knew_seed FROM entries "
    "JOIN accounts ON accounts.id = account_id WHERE challenge_id = ?"
)


def count(tx: Transaction, board_id: int) -> int:
    """Kept beside the challenge, since counting a large board would be a third of the cost of a page."""
    return int(tx.value("SELECT entrants FROM challenges WHERE id = ?", board_id))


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
    best = (run_id, outcome.score, reached_ms, outcome.headline, parts)
    sql = "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
    if tx.run(sql, board_id, account_id, *best, knew_seed):
        _recount(tx, board_id, 1)
    else:
        tx.run(
            "UPDATE entries SET run_id = ?, score = ?, reached_ms = ?, headline = ?, parts = ? "
            "WHERE challenge_id = ? AND account_id = ? AND score < ?",
            *(*best, board_id, account_id, outcome.score),
        )


def _recount(tx: Transaction, board_id: int, change: int) -> None:
    tx.run("UPDATE challenges SET entrants = entrants + ? WHERE id = ?", change, board_id)


def _standing(rank: int, row: Any) -> Standing:
    score, _, run_id, name, headline, is_bot, parts, knew_seed = row
    parts = msgspec.msgpack.decode(parts, type=tuple[Part, ...])
    return Standing(rank, name, score, run_id, headline, bool(is_bot), parts, bool(knew_seed))


def page(tx: Transaction, board_id: int, offset: int, limit: int) -> list[Standing]:
    """Its first row is found in the index alone, from the nearer end, and only its own rows are joined."""
    below = count(tx, board_id) - offset - 1
    if below < 0:
        return []
    order = _ORDER if offset <= below else _REVERSE_ORDER
    sql = f"SELECT score, reached_ms, run_id FROM entries WHERE challenge_id = ? {order} LIMIT 1 OFFSET ?"
    score, reached_ms, run_id = tx.row(sql, board_id, min(offset, below))
    tied = f"{_ROWS} AND score = ? AND (reached_ms, run_id) >= (?, ?) {_ORDER} LIMIT ?"
    rows = tx.rows(tied, board_id, score, reached_ms, run_id, limit)
    rows += tx.rows(f"{_ROWS} AND score < ? {_ORDER} LIMIT ?", board_id, score, limit - len(rows))
    return [_standing(rank, row) for rank, row in enumerate(rows, offset + 1)]


def among(tx: Transaction, board_id: int, account_ids: Sequence[int]) -> list[Standing]:
    """Ranked among themselves."""
    marks = ", ".join("?" * len(account_ids))
    rows = tx.rows(f"{_ROWS} AND account_id IN ({marks})", board_id, *account_ids)
    rows.sort(key=lambda row: (-row[0], row[1], row[2]))
    return [_standing(rank, row) for rank, row in enumerate(rows, 1)]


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


def miscounted(tx: Transaction) -> list[str]:
    """The codes of boards whose number of entrants is not the number of their entries."""
    found = "(SELECT count(*) FROM entries WHERE challenge_id = challenges.id)"
    return [code for (code,) in tx.rows(f"SELECT code FROM challenges WHERE entrants != {found}")]


def is_disqualified(tx: Transaction, board_id: int, account_id: int) -> bool:
    sql = "SELECT count(*) FROM disqualifications WHERE challenge_id = ? AND account_id = ?"
    return bool(tx.value(sql, board_id, account_id))


def disqualify(tx: Transaction, board_id: int, account_id: int) -> None:
    tx.run("INSERT INTO disqualifications VALUES (?, ?) ON CONFLICT DO NOTHING", board_id, account_id)
    removed = tx.run("DELETE FROM entries WHERE challenge_id = ? AND account_id = ?", board_id, account_id)
    _recount(tx, board_id, -removed)


def pardon(tx: Transaction, board_id: int, account_id: int) -> None:
    tx.run("DELETE FROM disqualifications WHERE challenge_id = ? AND account_id = ?", board_id, account_id)
