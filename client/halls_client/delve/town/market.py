"""The Black Market: its stalls, which change by the clock, and haggling over the one that is picked."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.delve.town.goods_cards import fitting_cards, goods_sheet, goods_tile
from halls_client.delve.town.interior import PAGE_WIDTH
from halls_client.delve.town.market_haggling import GONE, counter
from halls_client.delve.town.workplace import Workplace, sign
from halls_client.ui import (
    BOTTOM,
    CENTER,
    TOP,
    Align,
    Column,
    Label,
    Panel,
    Picture,
    Row,
    ScrollList,
    Stack,
    Widget,
    theme,
)
from halls_shared.delve.account.wallet import balance
from halls_shared.delve.schema.town import MAX_STALLS, Kind, Site
from halls_shared.delve.town import market
from halls_shared.delve.town.market import Stall
from halls_shared.delve.views.town import goods_view

if TYPE_CHECKING:
    from halls_client.app import App

FIRST_STALL_X, STALL_STEP, COUNTER_Y = 80, 147, 188
TILE = 84
SHUT = "Extend the Black Market, and more stalls open."


class Market(Workplace):
    backdrop = "delve/backdrop/deep"
    title = "Black Market"
    building = Site.MARKET
    motto = "No questions, and no fixed prices"
    keeper = "delve/folk/dealer"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._picked = 0

    def page(self) -> Widget:
        stalls = market.stalls(self.estate)
        self._picked = min(self._picked, len(stalls) - 1)
        shutters = [
            Picture("delve/room/shutter", height=112, tooltip=SHUT).at(_x(index), COUNTER_Y + 5, BOTTOM)
            for index in range(len(stalls), MAX_STALLS)
        ]
        room = Stack(
            Picture("delve/room/market"),
            *(part for index, stall in enumerate(stalls) for part in self._stall(index, stall)),
            *shutters,
            sign("icon/hourglass", self.countdown("New stock in {}", market.new_stock_in_ms)).at(
                PAGE_WIDTH / 2, 10, TOP
            ),
        )
        picked = stalls[self._picked]
        below = Row(
            self._sheet(picked), counter(self, self._picked, picked), gap=10, align=Align.STRETCH, grow=1
        )
        return Column(room, below, gap=10)

    def _stall(self, index: int, stall: Stall) -> list[Widget]:
        tile = goods_tile(self, stall.goods, TILE, partial(self._pick, index), key=("stall", index))
        tile.selected = index == self._picked
        if stall.is_gone:
            tile.icon, tile.badge = None, ""
        words = GONE[stall.deal.mood] if stall.is_gone else self.stage.number(stall.price)
        is_met = not stall.is_gone and self.progress.gold >= stall.price
        tag = Column(
            None if stall.is_gone else Picture("icon/gold", 20),
            Label(words, theme.STRONG.outlined(), color=theme.GOLD if is_met else theme.IRON),
            gap=0,
            align=Align.CENTER,
        )
        return [tile.at(_x(index), COUNTER_Y, BOTTOM), tag.at(_x(index), COUNTER_Y + 32, CENTER)]

    def _sheet(self, stall: Stall) -> Widget:
        goods, rows = stall.goods, [goods_sheet(self, stall.goods)]
        if goods.item:
            rows += fitting_cards(self, goods.item)
        else:
            supply = self.progress.supplies.get(goods.consumable, 0)
            held = supply if goods.kind is Kind.SUPPLY else balance(self.progress, goods.kind)
            rows += [
                Picture(goods_view(self.content, goods).art, height=130),
                Label(f"You have {self.stage.number(held)}.", color=theme.IRON, anchor=CENTER),
            ]
        return Panel(ScrollList(rows, grow=1, key=("goods", self._picked)), skin="ui/inset", grow=1)

    def _pick(self, index: int) -> None:
        self._picked = index


def _x(index: int) -> float:
    return FIRST_STALL_X + STALL_STEP * index
