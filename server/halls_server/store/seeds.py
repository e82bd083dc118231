"""The seeds that each account has chosen, played or watched."""

from halls_server.store.database import Transaction
from halls_shared.contract import Header

_FIRST_SIGHT = "SELECT challenge_id FROM seen_seeds WHERE account_id = ? AND game = ? AND seed = ?"


def note_seen(tx: Transaction, account_id: int, header: Header, board_id: int | None = None) -> None:
    """Only the first sight is kept. `board_id` says that it came with an attempt at that board."""
    sql = "INSERT INTO seen_seeds VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
    tx.run(sql, account_id, header.game, header.seed, board_id)


def has_seen(tx: Transaction, account_id: int, header: Header) -> bool:
    return tx.row(_FIRST_SIGHT, account_id, header.game, header.seed) is not None


def knew_before(tx: Transaction, account_id: int, header: Header, board_id: int) -> bool:
    row = tx.row(_FIRST_SIGHT, account_id, header.game, header.seed)
    return row is not None and row[0] != board_id
