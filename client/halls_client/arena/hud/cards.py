"""The Forge and Mastery tabs: a card for each ware."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from halls_client.arena.hud import look
from halls_client.arena.hud.gauge import Gauge
from halls_client.ui import LEFT, RIGHT, Align, Column, Painter, Rect, Row, Widget, draw_bar, theme
from halls_client.ui.buttons import DIMMED
from halls_client.ui.fonts import text_width
from halls_shared.arena.inputs import Order, Verb
from halls_shared.arena.rules.forge import why_not_buy, why_not_convert
from halls_shared.arena.units import FINE
from halls_shared.arena.views.wares import CONVERT, Shelf, Standing, Ware, masteries, shelves
from halls_shared.wording import sentence

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen

SMALL_HEIGHT = 54
TALL_HEIGHT = 110
PROGRESS_STEPS = 40
_FRAMES = {Standing.LOCKED: theme.RAISED, Standing.OWNED: theme.MUTED, Standing.RULED_OUT: theme.RAISED}
_NUMERALS = {2: "II", 3: "III"}


class Offer(NamedTuple):
    ware: Ware
    saved: float
    """The share of its price that the player holds."""
    tier: int

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        frame = _FRAMES.get(self.ware.standing, theme.GREEN if self.saved >= 1 else theme.RED)
        painter.panel("ui/inset" if self._is_dim else "ui/card", rect, flash=flash)
        painter.panel("ui/frame", rect, tint=frame, opacity=0.7 if frame == theme.RED else 1)
        (self._paint_small if rect.height < TALL_HEIGHT else self._paint_tall)(painter, rect)

    @property
    def _is_dim(self) -> bool:
        return self.ware.standing in (Standing.LOCKED, Standing.RULED_OUT)

    def _paint_small(self, painter: Painter, rect: Rect) -> None:
        ware, (x, y, width, _) = self.ware, rect
        painter.picture(ware.art, Rect(x + 6, y + 4, 30, 30), tint=DIMMED if self._is_dim else theme.WHITE)
        name = look.NAME.colored(theme.SECONDARY) if self._is_dim else look.NAME
        painter.text_in(ware.name, Rect(x + 39, y + 4, width - 45, 16), name, LEFT)
        self._paint_terms(painter, Rect(x + 39, y + 19, width - 47, 16))
        if corner := f"{ware.level}/{ware.max_level}" if ware.max_level > 1 else "":
            painter.text(corner, rect.right - 8, y + 27, look.TAG, RIGHT)
        if numeral := _NUMERALS.get(self.tier):
            painter.text(numeral, x + 33, y + 29, look.TAG.colored(theme.GOLD).outlined(), RIGHT)
        line = Rect(x + 8, y + 33, width - 14, 14)
        if self._is_dim:
            words = ware.reason.removesuffix(".").removesuffix(" first").removesuffix(" instead")
            painter.text_in(words, line, look.FINE_PRINT.colored(theme.SECONDARY), LEFT)
        else:
            painter.text_in(_headline(ware.effects, line.width), line, look.FINE_PRINT, LEFT)
        if ware.standing is Standing.ON_SALE:
            color = theme.GREEN if self.saved >= 1 else theme.WARNING
            painter.fill(Rect(x + 8, rect.bottom - 6, (width - 16) * self.saved, 2), color)

    def _paint_tall(self, painter: Painter, rect: Rect) -> None:
        ware, (x, y, width, _) = self.ware, rect
        painter.picture(ware.art, Rect(x + 10, y + 10, 60, 60), tint=DIMMED if self._is_dim else theme.WHITE)
        left, room = x + 78, width - 90
        painter.text_in(ware.name, Rect(left, y + 7, room, 22), theme.HEADING.sized(17), LEFT)
        for row, phrase in enumerate(ware.effects[:2]):
            painter.text_in(phrase, Rect(left, y + 42 + 16 * row, room, 16), look.TEXT, LEFT)
        step = room / ware.max_level
        for level in range(ware.max_level):
            color = theme.GOLD if level < ware.level else theme.SLATE
            painter.fill(Rect(left + level * step, y + 32, step - 3, 5), color)
        painter.text(f"Level {ware.level}", x + 40, y + 90, look.NAME)
        self._paint_terms(painter, Rect(left, y + 82, room, 16))
        if ware.standing is Standing.ON_SALE:
            bar = Rect(left + 66, y + 81, room - 66, 18)
            draw_bar(painter, bar, self.saved, theme.GREEN if self.saved >= 1 else theme.BRASS)
            painter.text_in("BUY" if self.saved >= 1 else f"{self.saved:.0%}", bar, theme.BADGE)

    def _paint_terms(self, painter: Painter, rect: Rect) -> None:
        ware, x, y = self.ware, rect.x, rect.center[1]
        if ware.standing is Standing.ON_SALE:
            style = look.AMOUNT.colored(theme.SUCCESS if self.saved >= 1 else theme.DANGER)
            parts = [(look.IRON_ART, ware.price.iron), (look.MANA_ART, ware.price.mana)]
            terms = [(art, f"{amount:,}") for art, amount in parts if amount]
        else:
            style = look.TAG.colored(theme.SUCCESS) if ware.standing is Standing.OWNED else look.TAG
            owned = ("icon/check", "MAX" if ware.max_level > 1 else "OWNED")
            others = {
                Standing.LOCKED: ("icon/lock", "LOCKED"),
                Standing.RULED_OUT: ("icon/cross", "RULED OUT"),
            }
            terms = [others.get(ware.standing, owned)]
        for art, words in terms:
            painter.picture(art, Rect(x, y - 8, 16, 16))
            painter.text(words, x + 19, y, style, LEFT)
            x += text_width(words, style) + 26


def _headline(effects: tuple[str, ...], width: float) -> str:
    """All of them if they fit, and else the first, with a sign that the tooltip has more."""
    whole = ", ".join(effects)
    words = whole if len(effects) < 2 or text_width(whole, look.FINE_PRINT) <= width else f"{effects[0]}…"
    return sentence(words).removesuffix(".")


class _Choice(Column):
    """Two cards with OR between them."""

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        x, y = self.rect.right - 20, self.rect.center[1]
        painter.panel("ui/keycap", Rect(x - 14, y - 9, 28, 19), tint=theme.GOLD)
        painter.text("OR", x, y - 1, look.TAG.colored(theme.INK))


def forge_tab(screen: ArenaScreen) -> Widget:
    return Row(*(_shelf(screen, shelf) for shelf in shelves(screen.arena)), gap=5, align=Align.START)


def mastery_tab(screen: ArenaScreen) -> Widget:
    cards = [_card(screen, ware, 1, TALL_HEIGHT) for ware in masteries(screen.arena)]
    for card in cards:
        card.grow = 1
    return Row(*cards, gap=8)


def _shelf(screen: ArenaScreen, shelf: Shelf) -> Widget:
    cards = [_card(screen, ware, shelf.tier, SMALL_HEIGHT) for ware in shelf.wares]
    return (_Choice if shelf.is_choice else Column)(*cards, gap=4, grow=1)


def _card(screen: ArenaScreen, ware: Ware, tier: int, height: float) -> Gauge:
    content = screen.arena.content
    upgrade = None if ware.id == CONVERT else content.upgrade[ware.id]
    order = Order(Verb.BUY, content.upgrades.index(upgrade)) if upgrade else Order(Verb.CONVERT)

    def read() -> Offer:
        state, price = screen.arena.state, ware.price
        if ware.standing is not Standing.ON_SALE:
            return Offer(ware, 0, tier)
        held = ((state.iron, price.iron), (state.mana // FINE, price.mana))
        steps = min((has * PROGRESS_STEPS // needs for has, needs in held if needs), default=PROGRESS_STEPS)
        return Offer(ware, min(1, steps / PROGRESS_STEPS), tier)

    def why_not() -> str:
        return why_not_buy(screen.arena, upgrade) if upgrade else why_not_convert(screen.arena)

    buy = partial(screen.order, order)
    return Gauge(read, buy, note=lambda: ware.note, why_not=why_not, sound=None, key=ware.id, height=height)
