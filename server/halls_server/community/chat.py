"""The hall's chat, and each guild's."""

from halls_protocol import messages as m
from halls_protocol.community import Channel, ChatLine
from halls_protocol.limits import CHAT_HISTORY
from halls_protocol.names import tidy_line
from halls_server.bus import HALL_TOPIC, Post, Spoken
from halls_server.community.acts import Act
from halls_server.community.guilds import own_seat
from halls_server.store import chat, friends, guilds
from halls_server.store.accounts import Account
from halls_server.store.database import Transaction


def _room(tx: Transaction, account_id: int, channel: Channel) -> int:
    return chat.HALL if channel is Channel.HALL else own_seat(tx, account_id).guild_id


def read(tx: Transaction, account_id: int, channel: Channel) -> m.Chat:
    return m.Chat(tuple(chat.latest(tx, _room(tx, account_id, channel), account_id, CHAT_HISTORY)))


def say(act: Act, account: Account, request: m.Say) -> None:
    """A guild's line goes to each member's own topic, so one who has been removed hears no more."""
    tx, text, room = act.tx, tidy_line(request.text), _room(act.tx, account.id, request.channel)
    line_id, deaf = chat.add(tx, room, account.id, text, act.now_ms), friends.muting(tx, account.id)
    said = m.Said(
        request.channel, ChatLine(line_id, act.now_ms, account.name, account.is_bot, account.look.title, text)
    )
    if room == chat.HALL:
        act.post(Post(HALL_TOPIC, Spoken(said, frozenset(deaf))))
        return
    for seat in guilds.seats(tx, room):
        if seat.account_id not in deaf:
            act.tell(seat.account_id, said)
