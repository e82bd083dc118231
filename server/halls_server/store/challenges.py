"""Challenges, which are the one kind of board, and each entrant's best run on them."""

import secrets
from dataclasses import dataclass
from typing import Any

import msgspec

from halls_protocol.records import Standing
from halls_server.store.database import Transaction
from halls_shared.codes import CHALLENGE_BITS, challenge_code
from halls_shared.contract import Header
from halls_shared.outcome import Outcome, Part

MAX_LISTED = 100


@dataclass(frozen=True)
class Plan:
    name: str
    header: Header
    """Of every attempt, but for the loadout where the mode lets players bring their own."""
    opens_ms: int
    closes_ms: int | None
    attempts: int | None
    sealed: bool = False
    grace_ms: int = 0
    """How long after the close an attempt that was under way may go on."""

    @property
    def ends_ms(self) -> int | None:
        return None if self.closes_ms is None else self.closes_ms + self.grace_ms


@dataclass(frozen=True)
class Board:
    id: int
    code: str
    plan: Plan


def _select(tx: Transaction, clauses: str, *values: object) -> list[Board]:
    columns = "id, code, name, header, opens_ms, closes_ms, attempts, sealed, grace_ms"
    boards = []
    for row in tx.rows(f"SELECT {columns} FROM challenges {clauses}", *values):
        board_id, code, name, header, opens_ms, closes_ms, attempts, sealed, grace_ms = row
        header = msgspec.msgpack.decode(header, type=Header)
        plan = Plan(name, header, opens_ms, closes_ms, attempts, bool(sealed), grace_ms)
        boards.append(Board(board_id, code, plan))
    return boards


def by_code(tx: Transaction, code: str) -> Board | None:
    return next(iter(_select(tx, "WHERE code = ?", code)), None)


def by_schedule(tx: Transaction, schedule_key: str) -> Board | None:
    return next(iter(_select(tx, "WHERE schedule_key = ?", schedule_key)), None)


def closing_after(tx: Transaction, moment_ms: int) -> list[Board]:
    """The newest first."""
    return _select(tx, "WHERE closes_ms > ? ORDER BY id DESC LIMIT ?", moment_ms, MAX_LISTED)


def create(tx: Transaction, plan: Plan, schedule_key: str | None = None) -> Board:
    while by_code(tx, code := challenge_code(secrets.randbits(CHALLENGE_BITS))):
        pass
    board_id = tx.value(
        "INSERT INTO challenges (code, schedule_key, name, header, opens_ms, closes_ms, grace_ms, attempts, "
        "sealed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *(code, schedule_key, plan.name, msgspec.msgpack.encode(plan.header)),
        *(plan.opens_ms, plan.closes_ms, plan.grace_ms, plan.attempts, plan.sealed),
    )
    return Board(board_id, code, plan)


def attempts_used(tx: Transaction, board_id: int, account_id: int | None) -> int:
    sql = "SELECT count(*) FROM runs WHERE challenge_id = ? AND account_id = ?"
    return int(tx.value(sql, board_id, account_id))


def entrants(tx: Transaction, board_id: int) -> int:
    return int(tx.value("SELECT count(*) FROM entries WHERE challenge_id = ?", board_id))


def rank_run(
    tx: Transaction, board_id: int, account_id: int, run_id: int, outcome: Outcome, now_ms: int
) -> None:
    """Keeps the account's earlier entry unless this one is better."""
    parts = msgspec.msgpack.encode([part for part in outcome.parts if part.bits])
    tx.run(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (challenge_id, account_id) DO UPDATE "
        "SET run_id = excluded.run_id, score = excluded.score, reached_ms = excluded.reached_ms, "
        "headline = excluded.headline, parts = excluded.parts WHERE excluded.score > entries.score",
        *(board_id, account_id, run_id, outcome.score, now_ms, outcome.headline, parts),
    )


_ENTRIES = (
    "SELECT score, reached_ms, run_id, name, headline, is_bot, parts FROM entries "
    "JOIN accounts ON accounts.id = account_id WHERE challenge_id = ?"
)


def _standing(rank: int, row: Any) -> Standing:
    score, _, run_id, name, headline, is_bot, parts = row
    parts = msgspec.msgpack.decode(parts, type=tuple[Part, ...])
    return Standing(rank, name, score, run_id, headline, bool(is_bot), parts)


def page(tx: Transaction, board_id: int, offset: int, limit: int) -> list[Standing]:
    """Ties go to whoever got there first, then to the earlier run."""
    sql = f"{_ENTRIES} ORDER BY score DESC, reached_ms, run_id LIMIT ? OFFSET ?"
    return [
        _standing(rank, row) for rank, row in enumerate(tx.rows(sql, board_id, limit, offset), offset + 1)
    ]


def standing_of(tx: Transaction, board_id: int, account_id: int | None) -> Standing | None:
    row = tx.row(f"{_ENTRIES} AND account_id = ?", board_id, account_id)
    if row is None:
        return None
    score, reached_ms, run_id, *_ = row
    ahead = tx.value(
        "SELECT count(*) FROM entries WHERE challenge_id = ? "
        "AND (score > ? OR score = ? AND (reached_ms, run_id) < (?, ?))",
        *(board_id, score, score, reached_ms, run_id),
    )
    return _standing(ahead + 1, row)


def ranked_scores(tx: Transaction) -> dict[int, int]:
    """The score that stands on a board, by run."""
    return dict(tx.rows("SELECT run_id, score FROM entries"))
