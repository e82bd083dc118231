"""Accounts, their login tokens, and the epoch that fences out a displaced login."""

import itertools
from dataclasses import dataclass, fields

import msgspec

from halls_protocol.errors import Code, Failure
from halls_protocol.names import MAX_NAME_LENGTH, name_key
from halls_server.store.database import Transaction
from halls_shared.community.cosmetics import Look
from halls_shared.contract import Skill

LOGGED_IN_ELSEWHERE = "This account has logged in somewhere else."
MAX_TOKENS = 16
"""Saved logins of one account. The least recently used goes first."""


class Displaced(Failure):
    """A login no longer holds its account, and its visit ends."""


@dataclass(frozen=True, slots=True)
class Player:
    """An account as one login holds it. Every write on its behalf checks the epoch."""

    account_id: int
    epoch: int


@dataclass(frozen=True)
class Account:
    id: int
    name: str
    password_hash: str | None
    seen_ms: int
    epoch: int
    device_epoch: int
    created_ms: int
    is_bot: bool
    is_owner: bool
    is_watchable: bool
    house_skill: Skill | None
    """Set for one of the server's own bots, which nobody logs in to."""
    last_command: int
    look: Look
    is_deleted: bool
    ban: str | None
    """The reason, which may be empty."""


_COLUMNS = [field.name for field in fields(Account)]


def _one(tx: Transaction, condition: str, *values: object) -> Account | None:
    row = tx.row(f"SELECT {', '.join(_COLUMNS)} FROM accounts WHERE {condition}", *values)
    if row is None:
        return None
    stored = dict(zip(_COLUMNS, row, strict=True))
    return msgspec.convert(stored | {"look": read_look(stored["look"])}, Account, strict=False)


def read_look(stored: str) -> Look:
    return msgspec.json.decode(stored, type=Look)


def get(tx: Transaction, account_id: int) -> Account:
    account = _one(tx, "id = ?", account_id)
    assert account is not None, "foreign keys keep every referenced account"
    return account


def named(tx: Transaction, name: str) -> Account | None:
    return _one(tx, "name_key = ?", name_key(name))


def called(tx: Transaction, text: str) -> Account:
    """By a name as someone typed it."""
    if (account := named(tx, text.lstrip("\ufeff"))) is None:
        raise Failure(Code.NOT_FOUND, f"Nobody here is named {text.strip()[:MAX_NAME_LENGTH]!r}.")
    return account


def free_name(tx: Transaction, wanted: str) -> str:
    names = (wanted if number == 1 else f"{wanted} {number}" for number in itertools.count(1))
    return next(name for name in names if named(tx, name) is None)


def house_bot(tx: Transaction, skill: Skill) -> Account | None:
    return _one(tx, "house_skill = ?", skill)


def owner(tx: Transaction) -> Account | None:
    return _one(tx, "is_owner")


def count(tx: Transaction) -> int:
    return int(tx.value("SELECT count(*) FROM accounts WHERE NOT is_deleted"))


def create(
    tx: Transaction,
    name: str,
    password_hash: str | None,
    is_bot: bool,
    now_ms: int,
    house_skill: Skill | None = None,
) -> int:
    """A person's account with no password is the owner's, which logs in by the data folder's secret."""
    is_owner = password_hash is None and not is_bot
    return int(
        tx.value(
            "INSERT INTO accounts (name, name_key, password_hash, is_bot, is_owner, house_skill, created_ms, "
            "seen_ms) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            *(name, name_key(name), password_hash, is_bot, is_owner, house_skill, now_ms, now_ms),
        )
    )


def take_over(tx: Transaction, account_id: int, device: str, token_hash: str) -> Player:
    """Raises the epoch, which voids every other login, and keeps the token for this device."""
    epoch = tx.value(
        "UPDATE accounts SET epoch = epoch + 1, last_command = 0, device = ?, "
        "device_epoch = CASE WHEN device = ? THEN device_epoch ELSE epoch + 1 END "
        "WHERE id = ? RETURNING epoch",
        *(device, device, account_id),
    )
    tx.run(
        "INSERT INTO tokens VALUES (?, ?, ?, ?) "
        "ON CONFLICT (hash) DO UPDATE SET used_epoch = excluded.used_epoch",
        *(token_hash, account_id, device, epoch),
    )
    tx.run(
        "DELETE FROM tokens WHERE account_id = ? AND hash NOT IN "
        "(SELECT hash FROM tokens WHERE account_id = ? ORDER BY used_epoch DESC LIMIT ?)",
        *(account_id, account_id, MAX_TOKENS),
    )
    return Player(account_id, epoch)


def token_holder(tx: Transaction, token_hash: str) -> tuple[int, str] | None:
    """The account and the device that a token was given to."""
    row = tx.row("SELECT account_id, device FROM tokens WHERE hash = ?", token_hash)
    return None if row is None else (row[0], row[1])


def fence(tx: Transaction, player: Player) -> None:
    if tx.value("SELECT epoch FROM accounts WHERE id = ?", player.account_id) != player.epoch:
        raise dismissal(tx, player.account_id)


def bar(account: Account) -> Displaced | None:
    """Why nobody can log in to it."""
    if account.is_deleted:
        return Displaced(Code.BAD_LOGIN, "This account has been deleted.")
    if account.ban is not None:
        reason = f": {account.ban}" if account.ban else "."
        return Displaced(Code.BANNED, f"The host has banned this account{reason}")
    return None


def dismissal(tx: Transaction, account_id: int) -> Displaced:
    """What a login of an earlier epoch is told."""
    if barred := bar(get(tx, account_id)):
        return barred
    if tx.row("SELECT 1 FROM tokens WHERE account_id = ?", account_id) is None:
        return Displaced(Code.BAD_LOGIN, "The host has reset your password: log in with the new one.")
    return Displaced(Code.DISPLACED, LOGGED_IN_ELSEWHERE)


def claim_command(tx: Transaction, player: Player, command_id: int) -> bool:
    """False if this login has had the command applied already."""
    sql = "UPDATE accounts SET last_command = ? WHERE id = ? AND last_command < ?"
    return tx.run(sql, command_id, player.account_id, command_id) == 1


def rename(tx: Transaction, account_id: int, name: str) -> None:
    if (holder := named(tx, name)) is not None and holder.id != account_id:
        raise Failure(Code.BAD_NAME, f"The name {name} is taken.")
    tx.run("UPDATE accounts SET name = ?, name_key = ? WHERE id = ?", name, name_key(name), account_id)
    tx.run("UPDATE presence SET name_key = ? WHERE account_id = ?", name_key(name), account_id)


def set_watchable(tx: Transaction, account_id: int, is_watchable: bool) -> None:
    tx.run("UPDATE accounts SET is_watchable = ? WHERE id = ?", is_watchable, account_id)


def set_look(tx: Transaction, account_id: int, look: Look) -> None:
    tx.run("UPDATE accounts SET look = ? WHERE id = ?", msgspec.json.encode(look).decode(), account_id)


def set_password(tx: Transaction, player: Player, password_hash: str) -> None:
    """Only this login's token is kept."""
    tx.run("UPDATE accounts SET password_hash = ? WHERE id = ?", password_hash, player.account_id)
    tx.run("DELETE FROM tokens WHERE account_id = ? AND used_epoch != ?", player.account_id, player.epoch)


def mark_seen(tx: Transaction, account_id: int, now_ms: int) -> None:
    tx.run("UPDATE accounts SET seen_ms = ? WHERE id = ? AND seen_ms < ?", now_ms, account_id, now_ms)
