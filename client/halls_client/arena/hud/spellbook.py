"""The Spellbook tab: a page for each named combination."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from halls_client.arena.hud import look
from halls_client.arena.hud.gauge import Gauge
from halls_client.arena.hud.rack import load
from halls_client.ui import CENTER, LEFT, Fit, Label, Painter, Rect, Widget, grid, theme
from halls_shared.arena.schema.entries import Combination
from halls_shared.arena.views.spell import page_note, why_not_load

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen

ROWS = 3
PAGE_HEIGHT = 35
HINT = look.FINE_PRINT.sized(11).colored(theme.SECONDARY)


class Page(NamedTuple):
    named: Combination
    is_found: bool
    is_loaded: bool

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        named, (x, y, width, height) = self.named, rect
        painter.panel("ui/card" if self.is_found else "ui/inset", rect, flash=flash)
        painter.picture(named.art if self.is_found else "arena/combo/unknown", Rect(x + 5, y + 4, 27, 27))
        if not self.is_found:
            painter.text_in(named.hint, Rect(x + 36, y, width - 39, height), HINT, LEFT, Fit.WRAP)
            return
        painter.text_in(named.name, Rect(x + 37, y + 3, width - 42, 15), look.NAME, LEFT)
        for place, rune in enumerate(named.runes):
            painter.picture(f"arena/element/{rune}", Rect(x + 36 + 16 * place, y + 17, 15, 15))
        if self.is_loaded:
            painter.panel("ui/frame", rect, tint=theme.GOLD)
            painter.picture("icon/check", Rect(rect.right - 22, y + 15, 16, 16))


def spellbook_tab(screen: ArenaScreen, known: Collection[str]) -> Widget:
    pages = screen.arena.content.combinations
    found = f"{sum(named.id in known for named in pages)} of {len(pages)} found"
    cells = [*(_page(screen, named, known) for named in pages), Label(found, look.NAME, anchor=CENTER)]
    return grid(cells, -(-len(cells) // ROWS), gap=3.5)


def _page(screen: ArenaScreen, named: Combination, known: Collection[str]) -> Widget:
    is_found = named.id in known
    return Gauge(
        lambda: Page(named, is_found, screen.arena.state.spell.combination == named.id),
        lambda: load(screen, [*named.runes, *screen.runes[len(named.runes) :]]),
        note=lambda: page_note(screen.arena.content, named, known),
        why_not=lambda: why_not_load(screen.arena, named, known),
        sound=None,
        key=f"page-{named.id}",
        height=PAGE_HEIGHT,
    )
