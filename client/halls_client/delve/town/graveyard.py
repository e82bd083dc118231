"""The Graveyard: a stone for each of the latest deaths, and the way to the Legacies."""

from __future__ import annotations

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from halls_client.cosmetics.stones import stone_art
from halls_client.delve.town.graveyard_legacies import legacies_page
from halls_client.delve.town.interior import PAGE_WIDTH, Interior
from halls_client.delve.town.purses import price
from halls_client.ui import (
    BOTTOM,
    CENTER,
    Align,
    Clickable,
    Column,
    IconTile,
    Label,
    Panel,
    Picture,
    Row,
    Stack,
    Tabs,
    Widget,
    grid,
    theme,
    tip,
)
from halls_shared.contract import Command
from halls_shared.delve.account import keepsakes, legacies
from halls_shared.delve.account.document import Grave
from halls_shared.delve.views.graves import grave_view

if TYPE_CHECKING:
    from halls_client.app import App

PLOTS_A_ROW = 8
ROWS = ((408, 1.0, 0), (304, 0.9, 14), (208, 0.8, -10))
"""From the front: where each row's stones stand, their scale, and how far the row is shifted."""
STONE_WIDTH, STONE_HEIGHT = 100, 126


class Page(StrEnum):
    STONES = "Gravestones"
    LEGACIES = "Legacies"


class Graveyard(Interior):
    backdrop = "delve/backdrop/ossuary"
    title = "Graveyard"
    building = "graveyard"
    motto = "No death is wasted"
    keeper = "delve/keeper/sexton"
    purses = ("souls",)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page, self._number = Page.STONES, 0
        self._kind = self.progress.legacies[-1].kind if self.progress.legacies else ""

    @property
    def _worn(self) -> str | None:
        return stone_art(self.session.persona.look.stone)

    def watched(self) -> object:
        return self.progress.souls, self.progress.graves, self.progress.legacies, self.progress.stone

    def page(self) -> Widget:
        tabs = Tabs({page: page.value for page in Page}, self._page, self._turn_to)
        if self._page is Page.LEGACIES:
            return Column(tabs, legacies_page(self, self._kind, self._honour))
        graves = self.progress.graves
        read = next(
            (grave for grave in graves if grave.number == self._number), graves[0] if graves else None
        )
        stones = [self._stone(place, grave, grave is read) for place, grave in enumerate(graves)]
        # Each row is drawn over the one behind it.
        rows = [stones[at : at + PLOTS_A_ROW] for at in range(0, len(stones), PLOTS_A_ROW)]
        hill = Stack(Picture("delve/room/graves"), *(stone for row in reversed(rows) for stone in row))
        return Column(tabs, hill, self._plaque(read))

    def side(self) -> Widget:
        chosen = self._worn or keepsakes.stone(self.content, self.progress)
        looks = [("", "Plain Stones", "As the sexton cuts them.", self.content.account.graves.stone)]
        looks += [
            (row.id, row.name, row.text, row.stone) for row in self.content.account.keepsakes if row.stone
        ]
        tiles = [self._look_tile(*look, is_chosen=look[3] == chosen) for look in looks]
        columns = max(3, -(-len(tiles) // 2))
        for tile in tiles:
            tile.width = tile.height = min(80, 256 // columns - 5)
        return Panel(Label("The mason's patterns", theme.CAPTION.sized(14)), grid(tiles, columns), padding=20)

    def _look_tile(self, name: str, title: str, text: str, art: str, *, is_chosen: bool) -> Widget:
        is_owned = not name or name in self.progress.keepsakes
        worn = "Your gravestone from the wardrobe stands in its place." if self._worn else None
        return IconTile(
            art,
            partial(self.send, Command("carve", name), at=("look", name), sound="equip"),
            selected=is_chosen,
            disabled=(worn or self.busy) if is_owned else "Abyss Tokens buy it at the Rift.",
            sound=None,
            tooltip=tip(title, text),
            key=("look", name),
        )

    def _stone(self, place: int, grave: Grave, is_read: bool) -> Widget:
        view, (y, scale, shift) = grave_view(self.content, self.progress, grave), ROWS[place // PLOTS_A_ROW]
        width, height = STONE_WIDTH * scale, STONE_HEIGHT * scale
        x = PAGE_WIDTH / 2 + shift + (place % PLOTS_A_ROW - (PLOTS_A_ROW - 1) / 2) * (56 + 52 * scale)
        light = theme.GOLD if is_read else theme.GHOST if view.has_legacy else None
        face = Stack(
            Picture("fx/glow", height * 1.2, tint=light, opacity=0.6).at(width / 2, height * 0.55, CENTER)
            if light
            else None,
            Picture(self._worn or keepsakes.stone(self.content, self.progress), height=height).at(
                width / 2, height, BOTTOM
            ),
            Label(f"{grave.floor:,}", theme.BADGE.sized(round(20 * scale))).at(
                width / 2, height * 0.62, CENTER
            ),
            Picture(view.portrait, 30 * scale).at(width * 0.24, height - 4, BOTTOM),
        )
        return Clickable(
            face,
            partial(self._read, grave.number),
            width=width,
            height=height,
            tooltip=tip(view.title, view.fate),
            key=("grave", grave.number),
        ).at(x, y, BOTTOM)

    def _plaque(self, grave: Grave | None) -> Widget:
        if grave is None:
            line: Widget = Label(
                "Nobody lies here yet. The sexton is patient.", color=theme.IRON, anchor=CENTER
            )
        else:
            view = grave_view(self.content, self.progress, grave)
            line = Row(
                Picture(view.portrait, 58),
                Column(Label(view.title, theme.HEADING), Label(view.fate, color=theme.IRON), gap=0, grow=1),
                Column(
                    Label(f"“{view.epitaph}”", color=theme.PARCHMENT),
                    Row(
                        Label("Left a Legacy, and" if view.has_legacy else "Left", theme.CAPTION.sized(14)),
                        price(self.stage, "souls", legacies.souls_for(self.content, grave.floor)),
                        gap=4,
                    ),
                    gap=2,
                    align=Align.END,
                ),
                gap=12,
            )
        return Panel(line, skin="ui/inset", padding=(16, 6), justify=Align.CENTER, grow=1)

    def _turn_to(self, page: Page) -> None:
        self._page = page

    def _read(self, number: int) -> None:
        self._number = number

    def _honour(self, kind: str) -> None:
        self._kind = kind
