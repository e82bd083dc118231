"""Whom a filter on standings or a ladder keeps."""

from halls_protocol.community import Circle
from halls_server.store import friends, guilds
from halls_server.store.database import Transaction
from halls_shared.contract import Refused


def circle_of(tx: Transaction, account_id: int | None, circle: Circle) -> list[int]:
    """Of friends or of the guild, with the account itself."""
    if account_id is None:
        raise Refused("Log in to see your friends or your guild.")
    if circle is Circle.FRIENDS:
        return [account_id, *friends.mutual(tx, account_id)]
    if (seat := guilds.seat_of(tx, account_id)) is None:
        raise Refused("You are in no guild.")
    return [other.account_id for other in guilds.seats(tx, seat.guild_id)]
