"""Live races: boards with a lobby, and who is in each."""

from typing import NamedTuple

from halls_server.store import accounts
from halls_server.store.database import Transaction
from halls_shared.community.cosmetics import Look


class Heat(NamedTuple):
    length_ms: int
    has_begun: bool


class Entrant(NamedTuple):
    account_id: int
    name: str
    is_bot: bool
    is_ready: bool
    run_id: int | None
    look: Look


def create(tx: Transaction, board_id: int, length_ms: int) -> None:
    tx.run("INSERT INTO races VALUES (?, ?, FALSE)", board_id, length_ms)


def get(tx: Transaction, board_id: int) -> Heat | None:
    row = tx.row("SELECT length_ms, has_begun FROM races WHERE challenge_id = ?", board_id)
    return None if row is None else Heat(row[0], bool(row[1]))


def mark_begun(tx: Transaction, board_id: int) -> None:
    tx.run("UPDATE races SET has_begun = TRUE WHERE challenge_id = ?", board_id)


def entrants(tx: Transaction, board_id: int) -> list[Entrant]:
    """In the order in which they joined."""
    rows = tx.rows(
        "SELECT accounts.id, name, is_bot, is_ready, runs.id, look FROM racers "
        "JOIN accounts ON accounts.id = racers.account_id LEFT JOIN runs USING (challenge_id, account_id) "
        "WHERE racers.challenge_id = ? ORDER BY racers.id",
        board_id,
    )
    return [
        Entrant(who, name, bool(is_bot), bool(is_ready), run, accounts.read_look(look))
        for who, name, is_bot, is_ready, run, look in rows
    ]


def seat(tx: Transaction, board_id: int, account_id: int, *, is_ready: bool) -> None:
    tx.run(
        "INSERT INTO racers (challenge_id, account_id, is_ready) VALUES (?, ?, ?) "
        "ON CONFLICT (challenge_id, account_id) DO UPDATE SET is_ready = excluded.is_ready",
        *(board_id, account_id, is_ready),
    )


def unseat(tx: Transaction, board_id: int, account_id: int) -> None:
    tx.run("DELETE FROM racers WHERE challenge_id = ? AND account_id = ?", board_id, account_id)


_UNCLOSED = "SELECT id FROM challenges JOIN races ON races.challenge_id = id WHERE closes_ms > ?"
_HAS_RACER = "EXISTS (SELECT 1 FROM racers WHERE racers.challenge_id = challenges.id AND account_id = ?)"


def lobbies_of(tx: Transaction, account_id: int, now_ms: int) -> list[int]:
    sql = f"{_UNCLOSED} AND NOT has_begun AND {_HAS_RACER}"
    return [board_id for (board_id,) in tx.rows(sql, now_ms, account_id)]


def unclosed(tx: Transaction, now_ms: int) -> list[int]:
    return [board_id for (board_id,) in tx.rows(_UNCLOSED, now_ms)]


def listed(tx: Transaction, account_id: int | None, now_ms: int, limit: int) -> list[int]:
    sql = (
        f"{_UNCLOSED} AND (is_listed OR {_HAS_RACER}) ORDER BY {_HAS_RACER} DESC, has_begun, id DESC LIMIT ?"
    )
    return [board_id for (board_id,) in tx.rows(sql, now_ms, account_id, account_id, limit)]
