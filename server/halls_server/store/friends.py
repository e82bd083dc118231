"""Who has asked to be whose friend, and who has muted whom. Two are friends when each has asked."""

from halls_server.store.database import Transaction


def _ids(tx: Transaction, sql: str, *values: object) -> list[int]:
    return [account_id for (account_id,) in tx.rows(sql, *values)]


def mutual(tx: Transaction, account_id: int) -> list[int]:
    return sorted(set(asked_by(tx, account_id)).intersection(asking(tx, account_id)))


def asked_by(tx: Transaction, account_id: int) -> list[int]:
    return _ids(tx, "SELECT friend_id FROM friends WHERE account_id = ?", account_id)


def asking(tx: Transaction, account_id: int) -> list[int]:
    return _ids(tx, "SELECT account_id FROM friends WHERE friend_id = ?", account_id)


def ask(tx: Transaction, account_id: int, friend_id: int) -> None:
    tx.run("INSERT INTO friends VALUES (?, ?)", account_id, friend_id)


def part(tx: Transaction, account_id: int, other_id: int) -> None:
    for pair in ((account_id, other_id), (other_id, account_id)):
        tx.run("DELETE FROM friends WHERE account_id = ? AND friend_id = ?", *pair)


def muted_by(tx: Transaction, account_id: int) -> list[int]:
    return _ids(tx, "SELECT muted_id FROM mutes WHERE account_id = ?", account_id)


def muting(tx: Transaction, account_id: int) -> list[int]:
    return _ids(tx, "SELECT account_id FROM mutes WHERE muted_id = ?", account_id)


def set_muted(tx: Transaction, account_id: int, other_id: int, is_muted: bool) -> None:
    tx.run("DELETE FROM mutes WHERE account_id = ? AND muted_id = ?", account_id, other_id)
    if is_muted:
        tx.run("INSERT INTO mutes VALUES (?, ?)", account_id, other_id)
