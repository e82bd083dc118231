"""Seasons, their points, and the ladders as each left them. The highest number is the present."""

from collections.abc import Sequence

from msgspec.structs import replace

from halls_protocol.community import GuildRow, NoticeKind, Season
from halls_protocol.records import Rung
from halls_server.store import notices
from halls_server.store.database import Transaction
from halls_server.store.guilds import HEADCOUNT
from halls_server.store.ratings import Rating
from halls_shared.community.seasons import LAUREATE_ONE_IN, LAUREL, Laurel

_IS_PERSON = "account_id NOT IN (SELECT id FROM accounts WHERE house_skill IS NOT NULL)"


def latest(tx: Transaction, offset: int = 0, limit: int = 1) -> list[Season]:
    sql = (
        "SELECT number, opens_ms, closes_ms FROM seasons WHERE number > 0 "
        "ORDER BY number DESC LIMIT ? OFFSET ?"
    )
    return [Season(*row) for row in tx.rows(sql, limit, offset)]


def present(tx: Transaction) -> Season:
    return latest(tx)[0]


def begin(tx: Transaction, season: Season) -> None:
    tx.run("INSERT INTO seasons VALUES (?, ?, ?)", season.number, season.opens_ms, season.closes_ms)


def points(tx: Transaction, season: int, account_id: int | None, day: int | None = None) -> dict[str, int]:
    """By game: the season's, or those of one day in it."""
    sql = "SELECT game, points, day, day_points FROM season_points WHERE account_id = ? AND season = ?"
    rows = tx.rows(sql, account_id, season)
    return {game: total if day is None else today * (last == day) for game, total, last, today in rows}


def add_points(tx: Transaction, season: int, account_id: int, game: str, day: int, amount: int) -> None:
    tx.run(
        "INSERT INTO season_points VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT "
        "(account_id, season, game) DO UPDATE "
        "SET points = season_points.points + excluded.points, day = "
        "excluded.day, day_points = excluded.points "
        "+ CASE WHEN season_points.day = excluded.day THEN season_points.day_points ELSE 0 END",
        *(account_id, season, game, amount, day, amount),
    )


def add_guild_points(tx: Transaction, season: int, guild_id: int, amount: int) -> None:
    tx.run(
        "INSERT INTO guild_points VALUES (?, ?, ?) "
        "ON CONFLICT (season, guild_id) DO UPDATE SET points = guild_points.points + excluded.points",
        *(season, guild_id, amount),
    )


_GUILD_ROWS = (
    f"SELECT name, {HEADCOUNT}, level, points FROM guild_points "
    "JOIN guilds ON guilds.id = guild_points.guild_id WHERE season = ?"
)


def guild_page(tx: Transaction, season: int, offset: int, limit: int) -> list[GuildRow]:
    rows = tx.rows(
        f"{_GUILD_ROWS} ORDER BY points DESC, guild_points.guild_id LIMIT ? OFFSET ?", season, limit, offset
    )
    return [
        GuildRow(name, members, level, total, rank)
        for rank, (name, members, level, total) in enumerate(rows, offset + 1)
    ]


def guild_row(tx: Transaction, season: int, guild_id: int) -> GuildRow | None:
    if (row := tx.row(f"{_GUILD_ROWS} AND guilds.id = ?", season, guild_id)) is None:
        return None
    name, members, level, total = row
    sql = (
        "SELECT count(*) FROM guild_points WHERE season = ? AND points >= ? AND (points > ? OR guild_id < ?)"
    )
    return GuildRow(name, members, level, total, tx.value(sql, season, total, total, guild_id) + 1)


def close_ladder(tx: Transaction, season: int, game: str, now_ms: int) -> None:
    """Archives the people on it, pays them, tells them, and resets them: a statement each, however many."""
    players = tx.run(
        "INSERT INTO season_ranks SELECT ?, game, row_number() OVER (ORDER "
        "BY mu DESC, account_id), account_id, "
        f"mu, wins, losses, draws FROM ratings WHERE game = ? AND is_placed AND {_IS_PERSON}",
        *(season, game),
    )
    ranks = "FROM season_ranks WHERE season = ? AND game = ? AND rank <= ?"
    last_ranks = {
        Laurel.CHAMPION: 1,
        Laurel.LAUREATE: -(-players // LAUREATE_ONE_IN),
        Laurel.CONTENDER: players,
    }
    for laurel, last_rank in last_ranks.items():
        tx.run(
            f"INSERT INTO awards SELECT account_id, game, ?, ?, 1 {ranks} "
            "ON CONFLICT (account_id, game, kind, name) DO UPDATE SET amount = awards.amount + 1",
            *(LAUREL, laurel, season, game, last_rank),
        )
    sql = f"{notices.INSERT} SELECT account_id, ?, ?, NULL, game, rank {ranks}"
    tx.run(sql, NoticeKind.SEASON_ENDED, now_ms, season, game, players)
    tx.run(
        "UPDATE ratings SET mu = ?, sigma = ?, is_placed = FALSE, wins = 0, losses = 0, draws = 0 "
        f"WHERE game = ? AND is_placed AND {_IS_PERSON}",
        *(*Rating(), game),
    )


def _rungs(tx: Transaction, season: int, game: str, clauses: str, *values: object) -> list[Rung]:
    rows = tx.rows(
        "SELECT rank, name, is_bot, mu, wins, losses, draws FROM season_ranks "
        f"JOIN accounts ON accounts.id = account_id WHERE season = ? AND game = ? AND {clauses}",
        *(season, game, *values),
    )
    return [
        Rung(rank, name, bool(is_bot), Rating(mu).points, *rest) for rank, name, is_bot, mu, *rest in rows
    ]


def ladder_size(tx: Transaction, season: int, game: str) -> int:
    return int(
        tx.value("SELECT max(rank) FROM season_ranks WHERE season = ? AND game = ?", season, game) or 0
    )


def ladder_page(tx: Transaction, season: int, game: str, offset: int, limit: int) -> list[Rung]:
    return _rungs(tx, season, game, "rank > ? ORDER BY rank LIMIT ?", offset, limit)


def ladder_among(tx: Transaction, season: int, game: str, account_ids: Sequence[int]) -> list[Rung]:
    """Ranked among themselves."""
    clauses = f"account_id IN ({', '.join('?' * len(account_ids))}) ORDER BY rank"
    rungs = _rungs(tx, season, game, clauses, *account_ids)
    return [replace(rung, rank=rank) for rank, rung in enumerate(rungs, 1)]


def rung_of(tx: Transaction, season: int, game: str, account_id: int | None) -> Rung | None:
    return next(iter(_rungs(tx, season, game, "account_id = ?", account_id)), None)
