"""What has been said in the hall and the guild, and what the player has yet to say. It outlasts screens."""

from dataclasses import dataclass
from functools import partial

from halls_client.errands import Errands
from halls_client.net.session import News, Session
from halls_protocol import messages as m
from halls_protocol.community import Channel, ChatLine
from halls_protocol.limits import CHAT_HISTORY
from halls_protocol.names import tidy_line
from halls_shared.contract import Refused


@dataclass(eq=False)
class Unsent:
    text: str
    refusal: str | None = None
    """None while it is on its way."""


class Room:
    def __init__(self, session: Session, errands: Errands, channel: Channel) -> None:
        self.channel = channel
        self.lines: list[ChatLine] | None = None
        """None until they have come."""
        self.error: str | None = None
        self.draft = ""
        self.unsent: list[Unsent] = []
        self.changes = 0
        self._session, self._errands = session, errands
        self._read_id: int | None = None
        self._heard_meanwhile: list[ChatLine] = []
        self._turn = 0

    @property
    def unread(self) -> int:
        own_name, read_id = self._session.welcome.name, self._read_id or 0
        return sum(line.id > read_id and line.name != own_name for line in self.lines or ())

    def mark_read(self) -> None:
        if self.lines:
            self._read_id = self.lines[-1].id

    def load(self) -> None:
        self._turn += 1
        self._heard_meanwhile, self.error = [], None
        asking = self._session.ask(m.GetChat(self.channel))
        self._errands.run(asking, partial(self._loaded, self._turn), partial(self._failed, self._turn))

    def forget(self) -> None:
        """What the player has typed stays."""
        self._turn += 1
        self.lines = self._read_id = self.error = None
        self.changes += 1

    def hear(self, line: ChatLine) -> None:
        self._heard_meanwhile = [*self._heard_meanwhile, line][-CHAT_HISTORY:]
        if self.lines is not None:
            self._keep([*self.lines, line])

    def say(self, text: str) -> None:
        """Raises `Refused` for a line that the server would not take."""
        unsent = Unsent(tidy_line(text))
        self.unsent.append(unsent)
        self.send(unsent)

    def send(self, unsent: Unsent) -> None:
        def refused(refusal: Refused) -> None:
            unsent.refusal = str(refusal)
            self.changes += 1

        unsent.refusal = None
        saying = self._session.ask(m.Say(self.channel, unsent.text))
        self._errands.run(saying, lambda _: self.discard(unsent), refused)

    def discard(self, unsent: Unsent) -> None:
        self.unsent = [other for other in self.unsent if other is not unsent]
        self.changes += 1

    def _loaded(self, turn: int, chat: m.Chat) -> None:
        if turn == self._turn:
            if self._read_id is None:
                self._read_id = chat.lines[-1].id if chat.lines else 0
            self._keep([*chat.lines, *self._heard_meanwhile])

    def _failed(self, turn: int, refusal: Refused) -> None:
        if turn == self._turn:
            self.error = str(refusal)
            self.changes += 1

    def _keep(self, lines: list[ChatLine]) -> None:
        by_id = {line.id: line for line in lines}
        self.lines = [by_id[line_id] for line_id in sorted(by_id)[-CHAT_HISTORY:]]
        self.changes += 1


class ChatRooms:
    """Follows the session through reconnects and changes of guild."""

    def __init__(self, session: Session, errands: Errands) -> None:
        self.rooms = {channel: Room(session, errands, channel) for channel in Channel}
        self._session, self._guild = session, session.persona.guild
        session.on_news.append(self._hear)
        session.on_reconnect.append(self.reload)
        self.reload()

    @property
    def unread(self) -> int:
        return sum(room.unread for room in self.rooms.values())

    @property
    def latest(self) -> tuple[Channel, ChatLine] | None:
        lasts = [(room.channel, room.lines[-1]) for room in self.rooms.values() if room.lines]
        return max(lasts, key=lambda last: last[1].id, default=None)

    def reload(self) -> None:
        """Also for after a mute, which changes what has been said as well as what will be."""
        self.rooms[Channel.HALL].load()
        self._follow_guild()

    def _follow_guild(self) -> None:
        room, before, self._guild = self.rooms[Channel.GUILD], self._guild, self._session.persona.guild
        if self._guild != before:
            room.forget()
        if self._guild:
            room.load()

    def _hear(self, news: News) -> None:
        if isinstance(news, m.Said):
            self.rooms[news.channel].hear(news.line)
        elif isinstance(news, m.PersonaChanged) and news.persona.guild != self._guild:
            self._follow_guild()
