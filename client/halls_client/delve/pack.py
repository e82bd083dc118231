"""The pack: every stat, what is worn, and the bag with its comparisons and swaps."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.delve.actions import PACK
from halls_client.delve.item_cards import comparison_card, item_sheet, item_tile, slot_tile
from halls_client.delve.tips import stat_tip
from halls_client.ui import (
    BACK,
    CENTER,
    RIGHT,
    Action,
    Align,
    Button,
    Column,
    Dialog,
    Fit,
    IconTile,
    Label,
    Look,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Widget,
    grid,
    theme,
)
from halls_shared.delve.rules.run import Run
from halls_shared.delve.views.fighters import calling_of, fighting_stats
from halls_shared.delve.views.items import bag_views, compare, worn_views
from halls_shared.delve.views.options import Option, bag_options

if TYPE_CHECKING:
    from halls_client.delve.run_screen import DelveScreen

TILE = 60


class Pack(Dialog):
    actions = (PACK,)

    def __init__(self, screen: DelveScreen) -> None:
        super().__init__(screen.stage, "Pack", width=1220)
        self._screen = screen
        self._chosen = 0

    def on_action(self, action: Action) -> None:
        self.back()

    def content(self) -> list[Widget]:
        run = self._screen.sight.run
        self._chosen = min(self._chosen, max(0, len(run.hero.bag) - 1))
        columns = Row(self._stats(run), self._gear(run), self._detail(run), gap=20, align=Align.STRETCH)
        return [columns, Row(Button("Close", self.back, hotkey=BACK, sound=None), justify=Align.CENTER)]

    def _stats(self, run: Run) -> Widget:
        hero = self._screen.sight.hero
        assert hero is not None, "the pack opens only once a class is chosen"
        rows = [
            Row(
                Label(line.name, theme.SMALL.sized(15), grow=1),
                Label(line.text, theme.STRONG, color=theme.WHITE, anchor=RIGHT),
                tooltip=partial(stat_tip, run, line),
            )
            for line in fighting_stats(run)
        ]
        heading = Label(f"{hero.name}, level {hero.level:,}", theme.HEADING)
        return Column(heading, ScrollList(rows, gap=5, height=400), width=220)

    def _gear(self, run: Run) -> Widget:
        worn = [slot_tile(slot, item, TILE) for slot, item in enumerate(worn_views(run))]
        bag: list[Widget] = []
        for index, item in enumerate(bag_views(run)):
            if item:
                tile = item_tile(
                    item, TILE, partial(self._choose, index), key=f"bag-{index}", autofocus=not index
                )
                tile.selected = index == self._chosen
            bag.append(tile if item else IconTile(None, size=TILE))
        return Column(
            Label("Worn", theme.HEADING),
            grid(worn, 4),
            Spacer(8),
            Label(f"Bag {len(run.hero.bag)} / {len(bag)}", theme.HEADING),
            grid(bag, 4),
            width=4 * TILE + 24,
        )

    def _detail(self, run: Run) -> Widget:
        item = bag_views(run)[self._chosen] if run.hero.bag else None
        if item is None:
            words = "Your bag is empty. What you stow or take off waits here, to be worn or salvaged."
            figure = Picture(calling_of(run.content, run.hero).art, height=300)
            note = Label(words, color=theme.SECONDARY, anchor=CENTER, fit=Fit.WRAP)
            return Column(figure, note, gap=24, align=Align.CENTER, justify=Align.CENTER, grow=1)
        *swaps, salvage = bag_options(run, self._chosen)
        card = partial(comparison_card, grow=1, is_narrow=len(swaps) > 1)
        slots = [
            Column(card(comparison), self._button(swap, Look.PRIMARY), gap=6, grow=1)
            for comparison, swap in zip(compare(run, run.hero.bag[self._chosen]), swaps, strict=True)
        ]
        sheet = item_sheet(item, large=True)
        return Column(sheet, Row(*slots, align=Align.STRETCH), self._button(salvage, Look.PLAIN), grow=1)

    def _button(self, option: Option, look: Look) -> Widget:
        use = partial(self._screen.act, option.move)
        return Button(option.label, use, look=look, size=16, disabled=option.reason or None, sound=None)

    def _choose(self, index: int) -> None:
        self._chosen = index
