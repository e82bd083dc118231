"""The Archive: lore on its shelves, medals in their case, trophies, and the records."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from halls_client.delve.town.archive_lore import lore_page
from halls_client.delve.town.archive_medals import medals_page
from halls_client.delve.town.archive_records import records_page
from halls_client.delve.town.archive_trophies import trophies_page
from halls_client.delve.town.interior import Interior
from halls_client.ui import Bar, Column, Label, Panel, Picture, Row, Tabs, Widget, theme

if TYPE_CHECKING:
    from halls_client.app import App


class Page(StrEnum):
    LORE = "Lore"
    ACHIEVEMENTS = "Achievements"
    TROPHIES = "Trophies"
    RECORDS = "Records"


class Archive(Interior):
    backdrop = "delve/backdrop/archive"
    title = "Archive"
    building = "archive"
    motto = "What is written here outlasts every prestige"
    keeper = "delve/keeper/scribe"
    purses = ()

    def __init__(self, app: App) -> None:
        super().__init__(app)
        lore, feats = self.progress.lore, self.progress.achievements
        self._page = Page.LORE if lore else Page.ACHIEVEMENTS
        self._chosen = {Page.LORE: lore[-1] if lore else "", Page.ACHIEVEMENTS: feats[-1] if feats else ""}

    def watched(self) -> object:
        return self.progress.records, self.progress.trophy

    def page(self) -> Widget:
        content, progress, chosen = self.content, self.progress, self._chosen.get(self._page, "")
        page = {
            Page.LORE: lambda: lore_page(content, progress, chosen, self._choose),
            Page.ACHIEVEMENTS: lambda: medals_page(self.stage, content, progress, chosen, self._choose),
            Page.TROPHIES: lambda: trophies_page(self),
            Page.RECORDS: lambda: records_page(self.stage, content, progress),
        }[self._page]()
        page.grow = 1
        return Column(Tabs({page: page.value for page in Page}, self._page, self._turn_to), page)

    def side(self) -> Widget:
        content, progress = self.content, self.progress
        shelves = (
            ("delve/emblem/lore", "Memory Fragments", content.lore, progress.lore),
            ("icon/medal-1", "Achievements", content.account.achievements, progress.achievements),
            ("icon/trophy", "Trophies", content.bosses, progress.records.bosses),
        )
        lines = []
        for art, name, rows, held in shelves:
            count = sum(row.id in held for row in rows)
            bar = Bar(count, len(rows), color=theme.BRASS, text=f"{count} of {len(rows)}")
            lines.append(
                Row(Picture(art, 40), Column(Label(name, theme.CAPTION.sized(14)), bar, gap=2, grow=1))
            )
        return Panel(*lines, gap=12, padding=20)

    def _turn_to(self, page: Page) -> None:
        self._page = page

    def _choose(self, name: str) -> None:
        self._chosen[self._page] = name
