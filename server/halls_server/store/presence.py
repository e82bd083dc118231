"""Who is online. Each row names its connection, so that an old socket's late close removes nobody."""

from halls_server.store.accounts import Player
from halls_server.store.database import Transaction


def arrive(tx: Transaction, player: Player, connection: str) -> None:
    tx.run(
        "INSERT INTO presence SELECT id, name_key, ?, ? FROM accounts WHERE id = ? AND epoch = ? "
        "ON CONFLICT (account_id) DO UPDATE SET node = excluded.node, connection = excluded.connection",
        *(tx.node, connection, player.account_id, player.epoch),
    )


def depart(tx: Transaction, account_id: int, connection: str) -> None:
    tx.run("DELETE FROM presence WHERE account_id = ? AND connection = ?", account_id, connection)


def is_online(tx: Transaction, account_id: int) -> bool:
    return tx.row("SELECT 1 FROM presence WHERE account_id = ?", account_id) is not None


def page(tx: Transaction, offset: int, limit: int) -> list[int]:
    sql = "SELECT account_id FROM presence ORDER BY name_key LIMIT ? OFFSET ?"
    return [account_id for (account_id,) in tx.rows(sql, limit, offset)]
