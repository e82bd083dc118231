"""The latest lines of the hall, which is room 0, and of each guild, whose room is its id."""

from halls_protocol.community import ChatLine
from halls_server.store import accounts
from halls_server.store.database import Transaction

HALL = 0
KEPT = 200


def add(tx: Transaction, room: int, account_id: int, text: str, now_ms: int) -> int:
    line_id = tx.value(
        "INSERT INTO chat (room, account_id, text, at_ms) VALUES (?, ?, ?, ?) RETURNING id",
        *(room, account_id, text, now_ms),
    )
    oldest = "SELECT id FROM chat WHERE room = ? ORDER BY id DESC LIMIT 1 OFFSET ?"
    tx.run(f"DELETE FROM chat WHERE room = ? AND id <= ({oldest})", room, room, KEPT)
    return int(line_id)


def latest(tx: Transaction, room: int, reader_id: int, limit: int) -> list[ChatLine]:
    """The oldest first, without those of anyone whom the reader has muted."""
    rows = tx.rows(
        "SELECT chat.id, at_ms, name, is_bot, look, text FROM chat JOIN accounts ON accounts.id = account_id "
        "WHERE room = ? AND account_id NOT IN (SELECT muted_id FROM mutes WHERE mutes.account_id = ?) "
        "ORDER BY chat.id DESC LIMIT ?",
        *(room, reader_id, limit),
    )
    return [
        ChatLine(line_id, at_ms, name, bool(is_bot), accounts.read_look(look).title, text)
        for line_id, at_ms, name, is_bot, look, text in reversed(rows)
    ]
