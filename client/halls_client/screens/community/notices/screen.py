"""The notices that have not been dismissed."""

from __future__ import annotations

from functools import partial

from halls_client.screens.community.frame import CommunityPage, Section
from halls_client.screens.community.notices.replies import dismiss, replies
from halls_client.screens.community.notices.words import wording
from halls_client.screens.community.rows import vacancy
from halls_client.screens.parts import Name, heading, time_ago
from halls_client.ui import (
    RIGHT,
    Button,
    Card,
    Column,
    IconTile,
    Label,
    Look,
    Panel,
    Row,
    ScrollList,
    Widget,
    confirm,
    theme,
)
from halls_protocol.community import Notice, NoticeKind
from halls_shared.wording import counted

EMPTY = "Requests, invitations, sales and the end of a season are told here, even if you were away."
URGENT = (
    NoticeKind.FRIEND_ASKED,
    NoticeKind.RACE_INVITATION,
    NoticeKind.GUILD_INVITATION,
    NoticeKind.UNCLAIMED,
)
"""Those that wait for something of the player."""


class NoticesScreen(CommunityPage):
    title = "Notices"
    section = Section.NOTICES
    _shown: tuple[Notice, ...] = ()

    def panels(self) -> list[Widget]:
        notices = self._shown = self.session.persona.notices
        if not notices:
            return [Panel(vacancy("icon/bell", "Nothing new", EMPTY), grow=1)]
        clear = Button("Dismiss all", self._ask_to_clear, icon="icon/check", size=14, sound=None, key="clear")
        cards = ScrollList([self._card(notice) for notice in notices], gap=5, grow=1)
        return [
            Panel(
                heading("icon/bell", counted(len(notices), "notice"), clear), cards, padding=(26, 20), grow=1
            )
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._shown != self.session.persona.notices:
            self.refresh()

    def _card(self, notice: Notice) -> Widget:
        icon, title, detail = wording(self.app, notice)
        is_urgent = notice.kind in URGENT
        words = Column(
            Name(title, theme.STRONG.sized(18), color=theme.PARCHMENT),
            Name(detail, theme.SMALL.sized(15), color=theme.IRON),
            gap=1,
            grow=1,
        )
        when = Label(
            lambda: time_ago(self.session.server_now_ms, notice.at_ms), theme.CAPTION, anchor=RIGHT, width=70
        )
        button = partial(Button, size=15, height=40, disabled=self.busy)
        answers = (
            button(
                verb,
                act,
                look=Look.PRIMARY if is_urgent and not index else Look.PLAIN,
                width=140,
                key=f"{verb.lower()}-{notice.id}",
            )
            for index, (verb, act) in enumerate(replies(self, notice))
        )
        away = button(
            "",
            partial(dismiss, self, notice),
            icon="icon/cross",
            tooltip="Dismiss",
            key=f"dismiss-{notice.id}",
        )
        line = Row(IconTile(icon, size=46), words, when, Row(*answers, away, gap=4), gap=12)
        return Card(
            line, accent=theme.BRASS if is_urgent else None, padding=(12, 8), key=("notice", notice.id)
        )

    def _ask_to_clear(self) -> None:
        question = "Friends' requests stay under People, and guilds' invitations under Guild."
        confirm(self.stage, "Dismiss them all?", question, "Dismiss", partial(dismiss, self, *self._shown))
