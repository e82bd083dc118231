"""The pool of ghosts: each account's latest runs that others may be matched with, or fight."""

from dataclasses import dataclass
from typing import NamedTuple

from halls_server.store.database import Transaction
from halls_shared.contract import Header

KEPT = 10
"""Of each account in each game."""


@dataclass(frozen=True)
class Seeker:
    """A player who is looking for a match."""

    account_id: int
    game: str
    newest_rules: int


class Ghost(NamedTuple):
    run_id: int
    elapsed_ms: int


class Candidate(NamedTuple):
    account_id: int
    mu: float
    is_house_bot: bool


def add(
    tx: Transaction, account_id: int, header: Header, ghost: Ghost, *, can_race: bool, can_fight: bool
) -> None:
    tx.run(
        "INSERT INTO ghosts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(ghost.run_id, account_id, header.game, header.seed, header.rules, header.pack),
        *(ghost.elapsed_ms, can_race, can_fight),
    )
    # The newest hero stays, however many matches on borrowed loadouts come after it.
    own = "SELECT run_id FROM ghosts WHERE game = ? AND account_id = ?"
    tx.run(
        f"DELETE FROM ghosts WHERE run_id IN ({own} "
        f"EXCEPT SELECT * FROM ({own} ORDER BY run_id DESC LIMIT ?) AS newest "
        f"EXCEPT SELECT * FROM ({own} AND can_fight ORDER BY run_id DESC LIMIT 1) AS hero)",
        *(header.game, account_id, header.game, account_id, KEPT, header.game, account_id),
    )


# A challenge's replays are public once it closes, so its seed could have been watched with no account.
_IS_NEW = (
    "ghosts.game = ? AND can_race AND rules <= ? "
    "AND NOT EXISTS (SELECT 1 FROM seen_seeds AS seen "
    "WHERE seen.account_id = ? AND seen.game = ghosts.game AND seen.seed = ghosts.seed) "
    "AND NOT EXISTS (SELECT 1 FROM challenges "
    "WHERE challenges.game = ghosts.game AND challenges.seed = ghosts.seed)"
)


def _values(seeker: Seeker) -> tuple[object, ...]:
    return seeker.game, seeker.newest_rules, seeker.account_id


def new_to(tx: Transaction, seeker: Seeker, account_id: int, preferred_run: int = 0) -> Ghost | None:
    """The account's latest ghost on a seed that the seeker has neither played nor watched."""
    row = tx.row(
        f"SELECT run_id, elapsed_ms FROM ghosts WHERE account_id = ? AND {_IS_NEW} "
        "ORDER BY run_id = ? DESC, run_id DESC LIMIT 1",
        *(account_id, *_values(seeker), preferred_run),
    )
    return None if row is None else Ghost(*row)


def candidates(tx: Transaction, seeker: Seeker, mu: float, each_way: int) -> list[Candidate]:
    """The nearest above and below who have such a ghost. A house bot can always play one."""
    sql = (
        "SELECT account_id, mu, house_skill IS NOT NULL FROM ratings "
        "JOIN accounts ON accounts.id = account_id "
        "WHERE game = ? AND account_id != ? AND (house_skill IS NOT NULL OR EXISTS "
        f"(SELECT 1 FROM ghosts WHERE ghosts.account_id = ratings.account_id AND {_IS_NEW}))"
    )
    values = (seeker.game, seeker.account_id, *_values(seeker), mu, each_way)
    sides = ("mu >= ? ORDER BY mu", "mu < ? ORDER BY mu DESC")
    return [Candidate(*row) for side in sides for row in tx.rows(f"{sql} AND {side} LIMIT ?", *values)]


_FIGHTS_UNDER = "FROM ghosts WHERE can_fight AND game = ? AND rules = ? AND pack = ?"


def hero_of(tx: Transaction, header: Header, account_id: int) -> int | None:
    """The account's latest run whose record the header's rules and pack can read."""
    sql = f"SELECT max(run_id) {_FIGHTS_UNDER} AND account_id = ?"
    run_id: int | None = tx.value(sql, header.game, header.rules, header.pack, account_id)
    return run_id


def heroes(tx: Transaction, header: Header, but_account_id: int, limit: int) -> list[int]:
    """The same for each other account, the latest first."""
    # An account has at most one ghost more than `KEPT`, so this many of the latest hold enough accounts.
    rows = tx.rows(
        f"SELECT account_id, run_id {_FIGHTS_UNDER} AND account_id != ? ORDER BY run_id DESC LIMIT ?",
        *(header.game, header.rules, header.pack, but_account_id, limit * (KEPT + 1)),
    )
    latest_by_account = dict(reversed(rows))
    return sorted(latest_by_account.values(), reverse=True)[:limit]
