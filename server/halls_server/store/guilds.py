"""Guilds, their members and their invitations. A guild that has ended keeps its row, for the archive."""

from typing import NamedTuple

from halls_protocol.community import GuildRow
from halls_protocol.names import name_key
from halls_server.store.database import Transaction
from halls_shared.community.guilds import Role


class Guild(NamedTuple):
    id: int
    name: str
    treasury: int
    level: int


class Seat(NamedTuple):
    account_id: int
    guild_id: int
    role: Role
    joined_ms: int
    given: int


_GUILD = "SELECT id, name, treasury, level FROM guilds"
_SEAT = "SELECT account_id, guild_id, role, joined_ms, given FROM members"
HEADCOUNT = "(SELECT count(*) FROM members WHERE members.guild_id = guilds.id)"


def get(tx: Transaction, guild_id: int) -> Guild:
    return Guild(*tx.row(f"{_GUILD} WHERE id = ?", guild_id))


def named(tx: Transaction, name: str) -> Guild | None:
    row = tx.row(f"{_GUILD} WHERE name_key = ?", name_key(name))
    return None if row is None else Guild(*row)


def of(tx: Transaction, account_id: int | None) -> Guild | None:
    row = tx.row(f"{_GUILD} WHERE id = (SELECT guild_id FROM members WHERE account_id = ?)", account_id)
    return None if row is None else Guild(*row)


def create(tx: Transaction, name: str, now_ms: int) -> int:
    sql = "INSERT INTO guilds (name, name_key, founded_ms) VALUES (?, ?, ?) RETURNING id"
    return int(tx.value(sql, name, name_key(name), now_ms))


def save(tx: Transaction, guild: Guild) -> None:
    tx.run("UPDATE guilds SET treasury = ?, level = ? WHERE id = ?", guild.treasury, guild.level, guild.id)


def end(tx: Transaction, guild_id: int) -> None:
    """Its name is free again."""
    tx.run("UPDATE guilds SET name_key = NULL, treasury = 0 WHERE id = ?", guild_id)
    tx.run("DELETE FROM invitations WHERE guild_id = ?", guild_id)
    tx.run("DELETE FROM chat WHERE room = ?", guild_id)


def _seats(tx: Transaction, clauses: str, *values: object) -> list[Seat]:
    rows = tx.rows(f"{_SEAT} {clauses}", *values)
    return [
        Seat(who, guild_id, Role(role), joined_ms, given) for who, guild_id, role, joined_ms, given in rows
    ]


def seat_of(tx: Transaction, account_id: int | None) -> Seat | None:
    return next(iter(_seats(tx, "WHERE account_id = ?", account_id)), None)


def seats(tx: Transaction, guild_id: int) -> list[Seat]:
    """By role, and then by seniority."""
    found = _seats(tx, "WHERE guild_id = ? ORDER BY joined_ms, account_id", guild_id)
    return sorted(found, key=lambda seat: list(Role).index(seat.role))


def put_seat(tx: Transaction, seat: Seat) -> None:
    tx.run(
        "INSERT INTO members VALUES (?, ?, ?, ?, ?) "
        "ON CONFLICT (account_id) DO UPDATE SET role = excluded.role, given = excluded.given",
        *seat,
    )


def unseat(tx: Transaction, account_id: int) -> None:
    tx.run("DELETE FROM members WHERE account_id = ?", account_id)


def invited(tx: Transaction, guild_id: int) -> list[int]:
    return [who for (who,) in tx.rows("SELECT account_id FROM invitations WHERE guild_id = ?", guild_id)]


def invite(tx: Transaction, guild_id: int, account_id: int) -> None:
    tx.run("INSERT INTO invitations VALUES (?, ?)", guild_id, account_id)


def uninvite(tx: Transaction, guild_id: int, account_id: int) -> bool:
    return bool(tx.run("DELETE FROM invitations WHERE guild_id = ? AND account_id = ?", guild_id, account_id))


def inviting(tx: Transaction, account_id: int, limit: int) -> list[GuildRow]:
    sql = (
        f"SELECT name, {HEADCOUNT}, level FROM invitations JOIN guilds ON guilds.id = invitations.guild_id "
        "WHERE account_id = ? ORDER BY guilds.id LIMIT ?"
    )
    return [GuildRow(*row) for row in tx.rows(sql, account_id, limit)]


def misled(tx: Transaction) -> list[int]:
    """The guilds that have not ended, and have any number of leaders but one."""
    leaders = "(SELECT count(*) FROM members WHERE guild_id = guilds.id AND role = ?)"
    sql = f"SELECT id FROM guilds WHERE name_key IS NOT NULL AND {leaders} != 1"
    return [guild_id for (guild_id,) in tx.rows(sql, Role.LEADER)]
