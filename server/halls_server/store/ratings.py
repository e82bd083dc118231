"""Each account's rating in each game. The ladder holds those who have been placed by a rated match."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from halls_protocol.records import Rung, Verdict
from halls_server.store.database import Transaction

POINTS_PER_MU = 40


class Rating(NamedTuple):
    """In openskill's terms: the likeliest skill, and how unsure that is."""

    mu: float = 25
    sigma: float = 25 / 3

    @property
    def points(self) -> int:
        """What players see. It leaves out the doubt, so that no loss can raise it."""
        return round(self.mu * POINTS_PER_MU)


_TALLIES = {Verdict.WON: "wins", Verdict.LOST: "losses", Verdict.DRAWN: "draws"}
_PLACED = "SELECT * FROM ratings WHERE game = ? AND is_placed"
_ORDER = "ORDER BY mu DESC, account_id"


def get(tx: Transaction, game: str, account_id: int) -> Rating | None:
    row = tx.row("SELECT mu, sigma FROM ratings WHERE game = ? AND account_id = ?", game, account_id)
    return None if row is None else Rating(*row)


def enrol(tx: Transaction, game: str, account_id: int, placed_at: Rating | None = None) -> Rating:
    """Gives the account a rating unless it has one, and returns what it has."""
    tx.run(
        "INSERT INTO ratings (game, account_id, mu, sigma, is_placed) VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT DO NOTHING",
        *(game, account_id, *(placed_at or Rating()), placed_at is not None),
    )
    return get(tx, game, account_id) or Rating()


def record(tx: Transaction, game: str, account_id: int, rating: Rating, verdict: Verdict) -> None:
    tally = _TALLIES[verdict]
    tx.run(
        f"UPDATE ratings SET mu = ?, sigma = ?, is_placed = TRUE, {tally} = {tally} + 1 "
        "WHERE game = ? AND account_id = ?",
        *(*rating, game, account_id),
    )


def _rungs(tx: Transaction, clauses: str, *values: object) -> list[Any]:
    """Only the chosen rows are joined, and not those that an offset passes over."""
    sql = (
        f"SELECT name, is_bot, mu, wins, losses, draws FROM ({_PLACED} {clauses}) AS chosen "
        f"JOIN accounts ON accounts.id = account_id {_ORDER}"
    )
    return tx.rows(sql, *values)


def _rung(rank: int, row: Any) -> Rung:
    name, is_bot, mu, *tallies = row
    return Rung(rank, name, bool(is_bot), Rating(mu).points, *tallies)


def count(tx: Transaction, game: str) -> int:
    return int(tx.value("SELECT count(*) FROM ratings WHERE game = ? AND is_placed", game))


def page(tx: Transaction, game: str, offset: int, limit: int) -> list[Rung]:
    rows = _rungs(tx, f"{_ORDER} LIMIT ? OFFSET ?", game, limit, offset)
    return [_rung(rank, row) for rank, row in enumerate(rows, offset + 1)]


def among(tx: Transaction, game: str, account_ids: Sequence[int]) -> list[Rung]:
    """Ranked among themselves."""
    rows = _rungs(tx, f"AND account_id IN ({', '.join('?' * len(account_ids))})", game, *account_ids)
    return [_rung(rank, row) for rank, row in enumerate(rows, 1)]


def rung_of(tx: Transaction, game: str, account_id: int | None) -> Rung | None:
    if not (rows := _rungs(tx, "AND account_id = ?", game, account_id)):
        return None
    [row] = rows
    mu = row[2]
    sql = (
        "SELECT count(*) FROM ratings WHERE game = ? AND is_placed AND mu >= ? AND (mu > ? OR account_id < ?)"
    )
    return _rung(tx.value(sql, game, mu, mu, account_id) + 1, row)
