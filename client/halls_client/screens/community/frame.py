"""The frame that the community's pages share: a rail of tabs beside the usual body."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from halls_client.screens.badges import draw_badge
from halls_client.screens.base import AppScreen
from halls_client.screens.community import ways
from halls_client.screens.page import BODY_HEIGHT, BODY_TOP, Page
from halls_client.ui import CENTER, Align, Clickable, Column, Label, Painter, Picture, Rect, Widget, theme

if TYPE_CHECKING:
    from halls_client.app import App

RAIL_LEFT = 18
RAIL_WIDTH = 92


class Section(Enum):
    PEOPLE = ("People", "icon/people", ways.show_people)
    CHAT = ("Chat", "icon/chat", ways.show_chat)
    GUILD = ("Guild", "icon/guild", ways.show_guild)
    POST = ("Trade", "icon/scales", ways.show_post)
    SEASON = ("Season", "icon/season", ways.show_season)
    PROFILE = ("Profile", "icon/person", ways.show_profile)
    WARDROBE = ("Wardrobe", "icon/wardrobe", ways.show_wardrobe)
    NOTICES = ("Notices", "icon/bell", ways.show_notices)

    def __init__(self, label: str, icon: str, show: Callable[[App], None]) -> None:
        self.label, self.icon, self.show = label, icon, show


BADGES: dict[Section, Callable[[App], int]] = {
    Section.CHAT: lambda app: app.chat.unread,
    Section.NOTICES: lambda app: len(app.session.persona.notices),
}


class CommunityPage(Page, AppScreen):
    """Give it a `title`, a `section` and `panels`. With no section, no tab is lit."""

    section: Section | None = None
    body_left = RAIL_LEFT + RAIL_WIDTH + 10

    def margin(self) -> Widget:
        tabs = [_Tab(self, section) for section in Section]
        return Column(*tabs, gap=4, width=RAIL_WIDTH, height=BODY_HEIGHT).at(RAIL_LEFT, BODY_TOP)

    def turn_to(self, section: Section) -> None:
        """Tabs take one another's place, so that one step back leaves the community."""
        if section is not self.section:
            *_, first = takewhile(lambda page: isinstance(page, CommunityPage), reversed(self.stage.screens))
            first.close()
            section.show(self.app)


class _Tab(Clickable):
    lift = 0

    def __init__(self, page: CommunityPage, section: Section) -> None:
        self._app, self._section, self._is_open = page.app, section, section is page.section
        color = theme.PARCHMENT if self._is_open else theme.IRON
        face = Column(
            Picture(section.icon, 34, opacity=1 if self._is_open else 0.85),
            Label(section.label, theme.HEADING.sized(13).outlined(1.2), color=color, anchor=CENTER),
            gap=1,
            padding=(4, 0),
            align=Align.CENTER,
            justify=Align.CENTER,
        )
        super().__init__(face, partial(page.turn_to, section), grow=1, key=f"tab-{section.name.lower()}")

    def draw_face(self, painter: Painter) -> None:
        rect = self.rect
        painter.panel("ui/button" if self._is_open else "ui/card", rect, flash=self.flash)
        if self._is_open:
            painter.glow(rect.center[0], rect.y + 26, 38, theme.GOLD, 0.3)
            painter.picture("icon/play", Rect(rect.right - 5, rect.center[1] - 8, 16, 16))
        super().draw_face(painter)
        if count := BADGES.get(self._section):
            draw_badge(painter, self.stage, rect.inset(6, 10), count(self._app))
