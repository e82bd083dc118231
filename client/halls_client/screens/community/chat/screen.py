"""Talking in the hall and in the guild."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.session import News
from halls_client.screens.badges import BadgedButton
from halls_client.screens.community.chat.log import speeches
from halls_client.screens.community.chat.rooms import Room
from halls_client.screens.community.deeds import Deeds
from halls_client.screens.community.frame import CommunityPage, Section
from halls_client.screens.community.guild.heraldry import banner
from halls_client.screens.community.rows import note, vacancy
from halls_client.screens.parts import Name
from halls_client.ui import (
    CENTER,
    RIGHT,
    Align,
    Button,
    Card,
    Divider,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    ScrollList,
    Spacer,
    TextField,
    Widget,
    theme,
)
from halls_protocol.community import Channel
from halls_protocol.limits import CHAT_BURST, CHAT_HISTORY, CHAT_INTERVAL_S
from halls_protocol.messages import PersonaChanged
from halls_protocol.names import MAX_LINE_LENGTH
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

PHRASES = ("Well met!", "Anyone for a race?", "Good game.", "Thank you!", "Farewell.")
"""A gamepad cannot type."""
LIMITS = f"Up to {CHAT_BURST} lines at once, then one every {CHAT_INTERVAL_S} seconds."
NO_GUILD = "You are in no guild."
MOST_TYPED = 1000
"""More than can be sent, so that a long paste is there to be cut down."""


class ChatScreen(CommunityPage):
    title = "Chat"
    section = Section.CHAT

    def __init__(self, app: App, channel: Channel | None = None) -> None:
        """With no channel, the one that has unread lines, or else the hall."""
        super().__init__(app)
        self._rooms = app.chat.rooms
        unread = (room.channel for room in self._rooms.values() if room.unread)
        self._deeds = Deeds(self, self.refresh)
        self._field = TextField(
            max_length=MOST_TYPED,
            on_change=self._typed,
            on_submit=self._send,
            autofocus=True,
            grow=1,
            key="line",
        )
        self._changes = 0
        self._open(channel or next(unread, Channel.HALL))

    def panels(self) -> list[Widget]:
        excess = len(self._field.text) - MAX_LINE_LENGTH
        count = Label(
            f"{excess:,} too many" if excess > 0 else f"{len(self._field.text)} / {MAX_LINE_LENGTH}",
            theme.CAPTION,
            color=theme.DANGER if excess > 0 else theme.SECONDARY,
            anchor=RIGHT,
        )
        send = Button(
            "Send", self._send, look=Look.PRIMARY, size=16, width=100, height=40, sound=None, key="send"
        )
        talk = Panel(
            self._message_of_the_day(),
            self._log(),
            Row(self._field, send, gap=6),
            Row(Label(LIMITS, theme.CAPTION, grow=1), count, Spacer(98)),
            gap=6,
            padding=(22, 20),
            grow=1,
        )
        return [self._side(), talk]

    def on_news(self, news: News) -> None:
        if isinstance(news, PersonaChanged):
            self.refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._room.mark_read()
        if self._changes != self._room.changes:
            self._changes = self._room.changes
            self.refresh()

    def _message_of_the_day(self) -> Widget | None:
        message = self.session.greeting.message_of_the_day
        if not message or self._room.channel is not Channel.HALL:
            return None
        words = Label(message, theme.SMALL, color=theme.PARCHMENT, fit=Fit.WRAP, grow=1)
        return Panel(Row(Picture("icon/server", 28), words, gap=10), skin="ui/inset", accent=theme.BRASS)

    def _open(self, channel: Channel) -> None:
        self._room: Room = self._rooms[channel]
        self._changes = self._room.changes
        self._field.text, self._field.placeholder = self._room.draft, f"Say something to the {channel}"

    def _choose(self, channel: Channel) -> None:
        self._open(channel)
        if not self.stage.gamepad.is_in_use:
            self.focus.set(self._field)

    def _log(self) -> Widget:
        room = self._room
        is_barred = room.channel is Channel.GUILD and not self.session.persona.guild
        if is_barred and not room.unsent:
            return vacancy("icon/guild", "No guild", "Join a guild, or found one, to talk with its members.")
        if room.lines == [] and not room.unsent:
            return vacancy("icon/chat", "Nothing has been said", "Be the first to speak.")
        return ScrollList(
            speeches(self, room, self._deeds),
            gap=4,
            loading=room.lines is None and not room.unsent,
            error=room.error,
            on_retry=room.load,
            follow=True,
            grow=1,
            key=room.channel,
        )

    def _side(self) -> Widget:
        guild = self.session.persona.guild
        is_hall = self._room.channel is Channel.HALL or not guild
        who = "Everyone on this server" if is_hall else "Only its members"
        return Panel(
            Row(self._door(Channel.HALL, "icon/people"), self._door(Channel.GUILD, "icon/guild"), gap=6),
            Row(
                Picture("icon/chat", 84) if is_hall else banner(guild, 104), justify=Align.CENTER, height=108
            ),
            Name("The great hall" if is_hall else guild, theme.HEADING, anchor=CENTER, height=30),
            Label(
                f"{who} can read it. The last {CHAT_HISTORY} lines show.",
                theme.SMALL,
                anchor=CENTER,
                fit=Fit.WRAP,
            ),
            Spacer(),
            Divider(),
            note("Set phrases"),
            *(Card(Label(words), on_click=partial(self._add, words), padding=(12, 7)) for words in PHRASES),
            gap=6,
            padding=(22, 22),
            width=280,
        )

    def _door(self, channel: Channel, icon: str) -> Widget:
        is_barred = channel is Channel.GUILD and not self.session.persona.guild
        door = BadgedButton(
            channel.capitalize(),
            partial(self._choose, channel),
            look=Look.PRIMARY if channel is self._room.channel else Look.PLAIN,
            icon=icon,
            size=15,
            height=42,
            grow=1,
            disabled=NO_GUILD if is_barred else None,
            key=f"room-{channel}",
        )
        return door.counting(lambda: self._rooms[channel].unread)

    def _typed(self, text: str) -> None:
        self._room.draft = text

    def _add(self, phrase: str) -> None:
        self._field.text = self._room.draft = f"{self._field.text} {phrase}".strip()
        self.focus.set(self._field)

    def _send(self) -> None:
        self.focus.set(self._field)
        if not self._field.text.strip():
            return
        try:
            self._room.say(self._field.text)
        except Refused as refusal:
            self.stage.refuse(str(refusal))
        else:
            self._field.text = self._room.draft = ""
