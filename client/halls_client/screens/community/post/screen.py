"""The trading post: shelves on the left, and on the right the desk where the picked goods are dealt with."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from halls_client.hall import Hall
from halls_client.net.session import News
from halls_client.screens.community.frame import CommunityPage, Section
from halls_client.screens.community.post.buying import BuyingPage
from halls_client.screens.community.post.counter import ShopCounter
from halls_client.screens.community.post.own import OwnPage
from halls_client.screens.community.post.selling import SellingPage
from halls_client.ui import Column, Counter, Divider, Label, Panel, Picture, Row, Spacer, Tabs, Widget, theme
from halls_protocol.messages import PersonaChanged
from halls_shared.community.trading import MAX_LISTINGS

if TYPE_CHECKING:
    from halls_client.app import App

DESK_WIDTH = 392
COUNT_EVERY_SECONDS = 1


class Tab(StrEnum):
    BUY = "Buy goods"
    SELL = "Sell goods"
    OWN = "My listings"


class PostScreen(CommunityPage):
    title = "Trading Post"
    section = Section.POST

    def __init__(self, app: App, hall: Hall) -> None:
        super().__init__(app)
        self._counter = counter = ShopCounter(self, hall)
        self._buying, self._own = BuyingPage(counter), OwnPage(counter)
        self._pages: dict[Tab, BuyingPage | SellingPage | OwnPage] = {
            Tab.BUY: self._buying,
            Tab.SELL: SellingPage(counter, self._own.why_full, self._own.feed.ask_anew),
            Tab.OWN: self._own,
        }
        self._tab, self._counted_at = Tab.BUY, self.stage.time

    def panels(self) -> list[Widget]:
        counter, page = self._counter, self._pages[self._tab]
        counter.count()
        names = {tab: tab.value for tab in Tab}
        if listed := self._own.in_escrow:
            names[Tab.OWN] += f" {listed}/{MAX_LISTINGS}"
        top = Row(
            Tabs(names, self._tab, self._open),
            Spacer(),
            Picture(counter.currency.art, 28),
            Counter(counter.money, key="purse", tooltip=f"You have {counter.money_words(counter.money)}."),
            gap=5,
        )
        rule = Row(Picture("icon/warning", 20), Label(counter.market.lapse, theme.SMALL, color=theme.WARNING))
        desk = Column(*page.desk(), gap=6, padding=(20, 0), grow=1, key=self._tab)
        return [
            Panel(top, Column(*page.shelves(), grow=1, key=self._tab), Divider(), rule, grow=1),
            Panel(
                Picture("community/awning", height=58), desk, Spacer(14), gap=6, padding=4, width=DESK_WIDTH
            ),
        ]

    def on_news(self, news: News) -> None:
        """A sale or an expiry comes as a notice."""
        if isinstance(news, PersonaChanged):
            self._own.feed.renew()
            self._buying.feed.renew()
            self.refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._own.update()
        self._pages[self._tab].update()
        if self.stage.time - self._counted_at >= COUNT_EVERY_SECONDS:
            self._counted_at, before = self.stage.time, self._counter.held
            self._counter.count()
            if self._counter.held != before:
                self.refresh()

    def _open(self, tab: Tab) -> None:
        self._tab = tab
        if tab is Tab.BUY:
            self._buying.feed.ask_anew()
