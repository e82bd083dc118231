"""The host's say over who comes in: the invite's key, bans, and throwing out those who are logged in."""

import secrets
from typing import NamedTuple

from halls_server.store import facts
from halls_server.store.database import Transaction
from halls_server.store.facts import Fact

KEY_BYTES = 12


class Listed(NamedTuple):
    id: int
    name: str
    is_bot: bool
    created_ms: int
    seen_ms: int
    ban: str | None


def sign_up_key(tx: Transaction) -> str:
    return facts.get(tx, Fact.SIGN_UP_KEY) or renew_key(tx)


def renew_key(tx: Transaction) -> str:
    return facts.put(tx, Fact.SIGN_UP_KEY, secrets.token_hex(KEY_BYTES))


def everyone(tx: Transaction) -> list[Listed]:
    """By name, without the house bots."""
    rows = tx.rows(
        "SELECT id, name, is_bot, created_ms, seen_ms, ban FROM accounts "
        "WHERE NOT is_deleted AND house_skill IS NULL ORDER BY name_key"
    )
    return [Listed(number, name, bool(is_bot), *rest) for number, name, is_bot, *rest in rows]


def ban(tx: Transaction, account_id: int, reason: str) -> None:
    """What they said goes too."""
    tx.run("UPDATE accounts SET ban = ? WHERE id = ?", reason, account_id)
    tx.run("DELETE FROM chat WHERE account_id = ?", account_id)
    evict(tx, account_id)


def unban(tx: Transaction, account_id: int) -> None:
    tx.run("UPDATE accounts SET ban = NULL WHERE id = ?", account_id)


def reset_password(tx: Transaction, account_id: int, password_hash: str) -> None:
    tx.run("UPDATE accounts SET password_hash = ? WHERE id = ?", password_hash, account_id)
    tx.run("DELETE FROM tokens WHERE account_id = ?", account_id)
    evict(tx, account_id)


def evict(tx: Transaction, account_id: int) -> None:
    """Its login can write no more from now, and is hung up on at the server's next upkeep."""
    tx.run("UPDATE accounts SET epoch = epoch + 1, is_evicted = TRUE WHERE id = ?", account_id)


def take_evicted(tx: Transaction) -> list[tuple[int, int]]:
    """Accounts and their epochs."""
    return tx.rows("UPDATE accounts SET is_evicted = FALSE WHERE is_evicted RETURNING id, epoch")
