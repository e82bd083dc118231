"""The Rift: the Abyss, its daily and weekly boards, and the shop that takes its tokens."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from halls_client.delve.town.interior import FIGURE_X, FIGURE_Y, Interior
from halls_client.delve.town.rift_pages import abyss_page, boss_notes, mutator_notes, shop_page
from halls_client.net.session import News
from halls_client.screens import entry
from halls_client.screens.contests.board import Board
from halls_client.screens.feed import Feed
from halls_client.ui import Column, Painter, Rect, ScrollList, Tabs, Widget, theme
from halls_protocol.records import Challenge
from halls_shared.delve.game import DELVE
from halls_shared.delve.modes import DAILY_ABYSS, WEEKLY_BOSS
from halls_shared.delve.schema.entries import Enemy

if TYPE_CHECKING:
    from halls_client.app import App


class Page(StrEnum):
    ABYSS = "The Abyss"
    DAILY = "Daily Abyss"
    WEEKLY = "Weekly Boss"
    SHOP = "Token Shop"


BOARD_MODES = {Page.DAILY: DAILY_ABYSS.name, Page.WEEKLY: WEEKLY_BOSS.name}


class Rift(Interior):
    backdrop = "delve/backdrop/abyss"
    title = "The Rift"
    building = "rift"
    motto = "Below the Halls, the Abyss"
    purses = ("tokens",)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = Page.ABYSS
        self._listing = Feed(self, self.session.challenges)
        self._board: Board | None = None

    def watched(self) -> object:
        return self.progress.tokens, self._open(Page.DAILY), self._open(Page.WEEKLY)

    def page(self) -> Widget:
        if self._page in BOARD_MODES:
            body = self._board_page()
        else:
            body = abyss_page(self) if self._page is Page.ABYSS else shop_page(self)
        body.grow = 1
        return Column(Tabs({page: page.value for page in Page}, self._page, self._turn_to), body, gap=10)

    def side(self) -> Widget | None:
        if boss := self._boss:
            return boss_notes(self, boss)
        daily = self._open(Page.DAILY)
        return mutator_notes(daily.modifiers) if daily and self._page is Page.DAILY else None

    def update(self, dt: float) -> None:
        super().update(dt)
        self._listing.update()
        if self._board and self._page in BOARD_MODES:
            self._board.feed.update()

    def on_news(self, news: News) -> None:
        if self._board:
            self._board.hear(news)

    def draw_figure(self, painter: Painter) -> None:
        if boss := self._boss:
            painter.glow(FIGURE_X, FIGURE_Y - 150, 220, theme.ARCANE, 0.4)
            painter.picture(boss.art, Rect(FIGURE_X - 145, FIGURE_Y - 310, 290, 330))
        else:
            super().draw_figure(painter)

    @property
    def _boss(self) -> Enemy | None:
        weekly = self._open(Page.WEEKLY) if self._page is Page.WEEKLY else None
        return self.content.enemy.get(weekly.place) if weekly else None

    def _open(self, page: Page) -> Challenge | None:
        mode = (DELVE.name, BOARD_MODES[page])
        listed = (one for one in self._listing.value or () if (one.game, one.mode) == mode)
        return next((one for one in listed if entry.phase(self.session, one) is entry.Phase.OPEN), None)

    def _board_page(self) -> Widget:
        listing = self._listing
        if (challenge := self._open(self._page)) is None:
            return ScrollList(
                [],
                empty="This board is not open just now.",
                loading=listing.is_loading,
                error=listing.error,
                on_retry=listing.renew,
            )
        if self._board is None or self._board.code != challenge.code:
            self._board = Board(self, challenge.code, challenge)
        return Column(*self._board.build(()), gap=6)

    def _turn_to(self, page: Page) -> None:
        self._page = page
