"""Accounts, their login tokens, and the epoch that fences out a displaced login."""

from dataclasses import dataclass

from halls_protocol.errors import Code, Failure
from halls_protocol.names import name_key
from halls_server.store.database import Transaction

MAX_TOKENS = 16
"""Saved logins of one account. The least recently used goes first."""


class Displaced(Failure):
    def __init__(self) -> None:
        super().__init__(Code.DISPLACED, "This account has logged in somewhere else.")


@dataclass(frozen=True)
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


def _one(tx: Transaction, condition: str, *values: object) -> Account | None:
    columns = "id, name, password_hash, seen_ms, epoch, device_epoch"
    row = tx.row(f"SELECT {columns} FROM accounts WHERE {condition}", *values)
    return None if row is None else Account(*row)


def get(tx: Transaction, account_id: int) -> Account:
    account = _one(tx, "id = ?", account_id)
    assert account is not None, "foreign keys keep every referenced account"
    return account


def named(tx: Transaction, name: str) -> Account | None:
    return _one(tx, "name_key = ?", name_key(name))


def owner(tx: Transaction) -> Account | None:
    return _one(tx, "is_owner")


def count(tx: Transaction) -> int:
    return int(tx.value("SELECT count(*) FROM accounts"))


def create(tx: Transaction, name: str, password_hash: str | None, is_bot: bool, now_ms: int) -> int:
    """An account with no password is the owner's, which logs in by the data folder's secret."""
    return int(
        tx.value(
            "INSERT INTO accounts (name, name_key, password_hash, is_bot, is_owner, created_ms, seen_ms) "
            "VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
            *(name, name_key(name), password_hash, is_bot, password_hash is None, now_ms, now_ms),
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
        raise Displaced


def claim_command(tx: Transaction, player: Player, command_id: int) -> bool:
    """False if this login has had the command applied already."""
    sql = "UPDATE accounts SET last_command = ? WHERE id = ? AND last_command < ?"
    return tx.run(sql, command_id, player.account_id, command_id) == 1


def mark_seen(tx: Transaction, account_id: int, now_ms: int) -> None:
    tx.run("UPDATE accounts SET seen_ms = ? WHERE id = ? AND seen_ms < ?", now_ms, account_id, now_ms)
