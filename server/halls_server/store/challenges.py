"""Challenges, which are the one kind of board."""

import secrets
from dataclasses import dataclass

import msgspec

from halls_server.store.database import Transaction
from halls_shared.codes import CHALLENGE_BITS, challenge_code
from halls_shared.contract import Header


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
    creator_id: int | None = None
    is_listed: bool = True
    is_seed_chosen: bool = False
    guild_id: int | None = None
    """The guild whose members alone may know of it."""

    @property
    def ends_ms(self) -> int | None:
        return None if self.closes_ms is None else self.closes_ms + self.grace_ms

    def has_closed(self, now_ms: int) -> bool:
        return self.closes_ms is not None and now_ms >= self.closes_ms


@dataclass(frozen=True)
class Board:
    id: int
    code: str
    plan: Plan


_TERMS = (
    "opens_ms",
    "closes_ms",
    "attempts",
    "sealed",
    "grace_ms",
    "creator_id",
    "is_listed",
    "is_seed_chosen",
    "guild_id",
)
_IS_RACE = "id IN (SELECT challenge_id FROM races)"
_IS_KNOWN_TO = (
    "(guild_id = (SELECT guild_id FROM members WHERE account_id = ?) OR guild_id IS NULL AND (is_listed "
    "OR creator_id = ? OR EXISTS (SELECT 1 FROM runs WHERE challenge_id = challenges.id AND account_id = ?)))"
)


def _select(tx: Transaction, clauses: str, *values: object) -> list[Board]:
    boards = []
    sql = f"SELECT id, code, name, header, {', '.join(_TERMS)} FROM challenges {clauses}"
    for board_id, code, name, header, *terms in tx.rows(sql, *values):
        fields = dict(zip(_TERMS, terms, strict=True))
        fields |= {"name": name, "header": msgspec.msgpack.decode(header, type=Header)}
        boards.append(Board(board_id, code, msgspec.convert(fields, Plan, strict=False)))
    return boards


def get(tx: Transaction, board_id: int) -> Board:
    return _select(tx, "WHERE id = ?", board_id)[0]


def by_code(tx: Transaction, code: str) -> Board | None:
    return next(iter(_select(tx, "WHERE code = ?", code)), None)


def by_schedule(tx: Transaction, schedule_key: str) -> Board | None:
    return next(iter(_select(tx, "WHERE schedule_key = ?", schedule_key)), None)


def newest_by(tx: Transaction, creator_id: int) -> Board | None:
    return next(iter(_select(tx, "WHERE creator_id = ? ORDER BY id DESC LIMIT 1", creator_id)), None)


def open_by(tx: Transaction, creator_id: int, now_ms: int) -> list[Board]:
    return _select(tx, f"WHERE creator_id = ? AND closes_ms > ? AND NOT {_IS_RACE}", creator_id, now_ms)


def unended_on_seed(tx: Transaction, header: Header, now_ms: int) -> list[Board]:
    """Those on which the seed is yet to be played. A board that never closes keeps no secret."""
    clauses = "WHERE game = ? AND seed = ? AND closes_ms + grace_ms > ?"
    return _select(tx, clauses, header.game, header.seed, now_ms)


def listed(
    tx: Transaction,
    account_id: int | None,
    game: str,
    now_ms: int,
    *,
    archive: bool,
    guild_only: bool,
    offset: int,
    limit: int,
) -> list[Board]:
    """No game stands for all."""
    shortest_scheduled = (
        "schedule_key IS NULL, CASE WHEN schedule_key IS NOT NULL THEN closes_ms - opens_ms END"
    )
    when, order = ("<=", "closes_ms DESC") if archive else (">", shortest_scheduled)
    return _select(
        tx,
        f"WHERE closes_ms {when} ? AND ? IN ('', game) AND NOT {_IS_RACE} AND {_IS_KNOWN_TO} "
        f"AND (guild_id IS NOT NULL OR NOT ?) ORDER BY {order}, id DESC LIMIT ? OFFSET ?",
        *(now_ms, game, account_id, account_id, account_id, guild_only, limit, offset),
    )


def entered_for_ever(tx: Transaction) -> dict[str, int]:
    """The ids of the boards that never close and have a score, by their schedule keys."""
    return dict(tx.rows("SELECT schedule_key, id FROM challenges WHERE closes_ms IS NULL AND entrants > 0"))


def closing_after(tx: Transaction, moment_ms: int) -> list[Board]:
    """All of them, as the host may see them."""
    return _select(tx, "WHERE closes_ms > ? ORDER BY id", moment_ms)


def create(tx: Transaction, plan: Plan, schedule_key: str | None = None) -> Board:
    while by_code(tx, code := challenge_code(secrets.randbits(CHALLENGE_BITS))):
        pass
    header = plan.header
    board_id = tx.value(
        f"INSERT INTO challenges (code, schedule_key, name, game, mode, seed, header, {', '.join(_TERMS)}) "
        f"VALUES (?, ?, ?, ?, ?, ?, ?{', ?' * len(_TERMS)}) RETURNING id",
        *(
            code,
            schedule_key,
            plan.name,
            header.game,
            header.mode,
            header.seed,
            msgspec.msgpack.encode(header),
        ),
        *(getattr(plan, term) for term in _TERMS),
    )
    return Board(board_id, code, plan)


def update(tx: Transaction, board_id: int, plan: Plan) -> None:
    """Its name and header stay as they are."""
    changes = ", ".join(f"{term} = ?" for term in _TERMS)
    tx.run(
        f"UPDATE challenges SET {changes} WHERE id = ?", *(getattr(plan, term) for term in _TERMS), board_id
    )


def mark_revised(tx: Transaction, board_id: int) -> None:
    """For the server to notice what another process has changed."""
    tx.run("UPDATE challenges SET is_revised = TRUE WHERE id = ?", board_id)


def take_revised(tx: Transaction) -> list[Board]:
    boards = _select(tx, "WHERE is_revised")
    tx.run("UPDATE challenges SET is_revised = FALSE WHERE is_revised")
    return boards
