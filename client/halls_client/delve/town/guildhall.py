"""The Guildhall: each category of upgrades hangs on a banner of its own."""

from __future__ import annotations

from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING

from halls_client.delve.town.archive_trophies import statue
from halls_client.delve.town.interior import PAGE_HEIGHT, PAGE_WIDTH, Interior
from halls_client.delve.town.purses import price
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Card,
    Column,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Stack,
    Tabs,
    Widget,
    theme,
    tip,
)
from halls_client.ui.theme import Color
from halls_shared.contract import Command
from halls_shared.delve.account import keepsakes, upgrades
from halls_shared.delve.loadout import MAX_UPGRADE_LEVEL
from halls_shared.delve.views.upgrades import UpgradeView, upgrade_view
from halls_shared.wording import counted

if TYPE_CHECKING:
    from halls_client.app import App

LOTS = {1: "×1", 10: "×10", None: "Max"}
BANNER_COLORS = tuple(map(theme.rgb, ("#9a7420", "#8c2c38", "#2c6c54", "#38488c")))
BANNER_GAP = 10
CARD_HEIGHT = 72


class Guildhall(Interior):
    title = "Guildhall"
    building = "guildhall"
    motto = "What you buy here goes down with every hero"
    keeper = "delve/keeper/guildmaster"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lot: int | None = 1

    def watched(self) -> object:
        return self.progress.gold, self.progress.upgrades, self.progress.record, self.progress.perks

    def page(self) -> Widget:
        views = [upgrade_view(self.content, self.progress, row, self._lot) for row in self.content.upgrades]
        categories = list(dict.fromkeys(view.category for view in views))
        width = (PAGE_WIDTH + BANNER_GAP) / len(categories) - BANNER_GAP
        banners = [
            self._banner(category, [view for view in views if view.category == category], color, width)
            for category, color in zip(categories, cycle(BANNER_COLORS))
        ]
        return Row(*banners, gap=BANNER_GAP)

    def side(self) -> Widget:
        lots = Tabs(LOTS, self._lot, self._set_lot)
        for tab in lots.children:
            tab.grow = 1
        return Panel(
            Label("Levels to buy at once", theme.CAPTION.sized(14)),
            lots,
            self._steward(),
            self._trophy(),
            padding=16,
        )

    def _banner(self, category: str, views: list[UpgradeView], color: Color, width: float) -> Widget:
        heading = Label(category, theme.HEADING, anchor=CENTER, height=30)
        cards = ScrollList([self._card(view) for view in views], gap=4, grow=1, key=("banner", category))
        return Stack(
            Picture("delve/room/banner", tint=color),
            Picture("delve/room/rod", width=width).at(0, 0),
            Column(heading, cards, gap=5, padding=(6, 20)),
            width=width,
            height=PAGE_HEIGHT,
        )

    def _card(self, view: UpgradeView) -> Widget:
        is_unknown = bool(view.locked) and not view.level
        name = Label(view.name, theme.STRONG, color=theme.SECONDARY if is_unknown else theme.WHITE)
        heading = Row(
            Picture(view.art, 38, tint=theme.SLATE if is_unknown else theme.WHITE),
            Column(
                name,
                Row(Label(_level(view), theme.CAPTION), Spacer(), self._price(view), gap=2),
                gap=0,
                grow=1,
            ),
            gap=6,
        )
        return Card(
            heading,
            _change(view),
            on_click=partial(self._buy, view),
            accent=theme.BRASS if view.cost is None else None if view.reason else theme.GREEN,
            gap=0,
            padding=(9, 6),
            height=CARD_HEIGHT,
            sound=None,
            disabled=view.reason or self.busy,
            tooltip=partial(_tip, view),
            key=view.id,
        )

    def _price(self, view: UpgradeView) -> Widget:
        if view.cost is None:
            return Picture("icon/crown", 18)
        if view.locked:
            return Picture("icon/lock", 18)
        return price(self.stage, "gold", view.cost, is_met=not view.reason, size=14)

    def _steward(self) -> Widget | None:
        if not upgrades.has_steward(self.content, self.progress):
            return None
        return Button(
            "Spend it all",
            partial(self.send, Command("buy-all"), at="steward"),
            look=Look.PRIMARY,
            icon="delve/keepsake/steward",
            size=16,
            sound=None,
            disabled=upgrades.why_not_buy_all(self.content, self.progress) or self.busy,
            tooltip=tip("The Steward", "Buys the cheapest level of any upgrade, until your gold runs out."),
            key="steward",
        )

    def _trophy(self) -> Widget | None:
        if not (boss := keepsakes.mounted(self.content, self.progress)):
            return None
        words = Column(
            Label("The guild's pride", theme.CAPTION),
            Label(boss.name, theme.STRONG, color=theme.PARCHMENT, fit=Fit.WRAP),
            gap=0,
            grow=1,
        )
        return Row(statue(boss.art, theme.GOLD, 84), words, align=Align.CENTER)

    def _set_lot(self, lot: int | None) -> None:
        self._lot = lot

    def _buy(self, view: UpgradeView) -> None:
        self.send(view.command, at=view.id, words=f"+{counted(view.count, 'level')}")


def _level(view: UpgradeView) -> str:
    level = f"{view.level}" if view.max_level == MAX_UPGRADE_LEVEL else f"{view.level}/{view.max_level}"
    return f"{level} +{view.count}" if view.count > 1 and not view.locked else f"Lv {level}"


def _change(view: UpgradeView) -> Widget:
    style = theme.SMALL.sized(13)
    if view.locked:
        return Label(view.locked.partition(",")[0].removesuffix("."), style, color=theme.WARNING)
    return Label(view.brief, style, color=theme.IRON if view.reason else theme.SUCCESS)


def _tip(view: UpgradeView) -> Widget:
    after = "Next" if view.count == 1 else f"After {view.count} levels"
    then = Label(f"{after}: {view.next}", theme.SMALL, color=theme.SUCCESS, fit=Fit.WRAP)
    return tip(view.name, view.about, f"Now: {view.now}", then if view.next else None)
