"""The strip under the hub's top bar: an invitation to race, or else the latest chat or the host's message."""

from functools import partial

from halls_client.screens.base import AppScreen
from halls_client.screens.community.notices.replies import dismiss, replies
from halls_client.screens.community.ways import show_chat
from halls_client.screens.parts import cut
from halls_client.ui import Align, Button, Card, Label, Look, Panel, Picture, Row, Widget, theme
from halls_client.ui.fonts import text_width
from halls_protocol.community import Channel, ChatLine, Notice, NoticeKind
from halls_protocol.records import labelled

WIDTH = 418
HEIGHT = 34
WORDS_WIDTH = WIDTH - 56
INVITER_WIDTH = 150
INVITATION_MS = 10 * 60_000
"""After this its lobby has most likely gone, so it is left to the notices."""


class Ticker:
    def __init__(self, screen: AppScreen) -> None:
        self._screen = screen
        self._shown = self._news()

    def update(self) -> None:
        if self._shown != (news := self._news()):
            self._shown = news
            self._screen.refresh()

    def build(self) -> Widget | None:
        if isinstance(self._shown, Notice):
            return self._invitation(self._shown)
        if self._shown:
            return self._line(*self._shown)
        message = self._screen.session.greeting.message_of_the_day
        return self._message(message) if message else None

    def _news(self) -> Notice | tuple[Channel, ChatLine] | None:
        session = self._screen.session
        for notice in session.persona.notices:
            if (
                notice.kind == NoticeKind.RACE_INVITATION
                and session.server_now_ms - notice.at_ms < INVITATION_MS
            ):
                return notice
        return self._screen.app.chat.latest

    def _invitation(self, notice: Notice) -> Widget:
        [(verb, join)] = replies(self._screen, notice)
        button, style = partial(Button, size=13, height=HEIGHT - 4), theme.STRONG.sized(15)
        line = Row(
            Picture("icon/flag", 22),
            Label(
                f"{cut(labelled(notice.sender, notice.is_sender_bot), style, INVITER_WIDTH)} wants a race",
                style,
                color=theme.PARCHMENT,
                grow=1,
            ),
            button(verb, join, look=Look.PRIMARY, width=76, key="join-race"),
            button("", partial(dismiss, self._screen, notice), icon="icon/cross", tooltip="Not now"),
            gap=6,
        )
        return Panel(
            line,
            skin="ui/card",
            accent=theme.GOLD,
            padding=(10, 0),
            justify=Align.CENTER,
            width=WIDTH,
            height=HEIGHT + 4,
        )

    def _message(self, message: str) -> Widget:
        words = Row(
            Picture("icon/server", 20), Label(cut(message, theme.SMALL, WORDS_WIDTH), theme.SMALL), gap=6
        )
        show = partial(show_chat, self._screen.app, Channel.HALL)
        return Card(words, on_click=show, padding=(11, 7), height=HEIGHT, key="message-of-the-day")

    def _line(self, channel: Channel, line: ChatLine) -> Widget:
        name_style, style = theme.STRONG.sized(14), theme.SMALL
        name = cut(labelled(line.name, line.is_bot), name_style, WORDS_WIDTH / 2)
        words = Row(
            Picture("icon/guild" if channel is Channel.GUILD else "icon/chat", 20),
            Label(name, name_style, color=theme.SKY),
            Label(cut(line.text, style, WORDS_WIDTH - text_width(name, name_style)), style),
            gap=6,
        )
        show = partial(show_chat, self._screen.app, channel)
        return Card(words, on_click=show, padding=(11, 7), height=HEIGHT, key="latest-line")
