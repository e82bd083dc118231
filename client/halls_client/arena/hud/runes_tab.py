"""The Runes tab: the slots, what they would cast, and the button that casts it."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from halls_client.arena.controls import CAST_BUTTON
from halls_client.arena.hud import look
from halls_client.arena.hud.gauge import Gauge
from halls_client.arena.hud.rack import Rack
from halls_client.ui import LEFT, RIGHT, TOP_LEFT, Align, Column, Fit, Painter, Rect, Row, Widget, theme
from halls_client.ui.fonts import text_width
from halls_shared.arena.units import MAX_SLOTS, Element
from halls_shared.arena.views.spell import Preview, preview

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen

CAST_STYLE = theme.HEADING.sized(30).colored(theme.WHITE).outlined(3)
CAST_NOTE = ("Cast", "At the locked foe, your last aim or the nearest foe. Hold it to keep on.")
"""Only until the first cast, since it lies over the rival's card."""
COOLDOWN_STEPS = 12
FIGURES = ("Your spell", "Its damage before weaknesses and riders, its cost, and the wait between two casts.")


class Reading(NamedTuple):
    """The preview of a spell."""

    spell: Preview
    runes: tuple[Element, ...]

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        spell, color = self.spell, look.ELEMENT_INKS[self.runes[0]]
        title = look.TITLE.colored(theme.GOLD if spell.art else color)
        if rect.height < 50:
            painter.text_in(spell.name, rect._replace(width=170), title, LEFT)
            painter.text_in(f"{spell.damage} damage", rect, look.AMOUNT, RIGHT)
            return
        x = rect.x + (30 if spell.art else 0)
        if spell.art:
            painter.picture(spell.art, Rect(rect.x, rect.y, 26, 26))
        painter.text(spell.name, x, rect.y + 13, title, LEFT)
        form = f"{spell.form}, {len(self.runes)}/{MAX_SLOTS} runes"
        painter.text(form, rect.right, rect.y + 14, look.NAME.colored(theme.SECONDARY), RIGHT)
        painter.fill(Rect(rect.x, rect.y + 28, rect.width, 1), theme.BRASS, 0.4)
        painter.text_in(
            spell.traits, Rect(rect.x, rect.y + 32, rect.width, 34), look.FINE_PRINT, TOP_LEFT, Fit.WRAP
        )
        effect = look.NAME.colored(theme.GOLD if spell.art else theme.PRESTIGE)
        painter.text_in(spell.effect, Rect(rect.x, rect.y + 66, rect.width, 17), effect, LEFT)
        self._paint_figures(painter, rect.x, rect.bottom - 12)

    def _paint_figures(self, painter: Painter, x: float, y: float) -> None:
        figures = (
            ("icon/attack", f"{self.spell.damage} damage", theme.TEXT),
            (look.MANA_ART, f"{self.spell.cost} mana", theme.MANA),
            ("icon/hourglass", self.spell.cooldown, theme.PARCHMENT),
        )
        for art, words, color in figures:
            painter.picture(art, Rect(x, y - 10, 20, 20))
            painter.text(words, x + 23, y, look.AMOUNT.colored(color), LEFT)
            x += text_width(words, look.AMOUNT) + 38


class Trigger(NamedTuple):
    element: Element
    cooling: float
    """The share of the cooldown that is left."""
    lacks_mana: bool

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        painter.panel("ui/button-disabled" if self.lacks_mana else "ui/button-primary", rect, flash=flash)
        if self.cooling:
            inner = rect.inset(5, 5)
            shade = inner.width * self.cooling
            painter.fill(inner._replace(x=inner.right - shade, width=shade), theme.INK, 0.28)
        x, y = rect.center
        if rect.height < 50:
            painter.text("No mana" if self.lacks_mana else "CAST", x, y, theme.HEADING.colored(theme.WHITE))
            return
        y -= 8 * self.lacks_mana
        icon = Rect(rect.x + 10, y - 22, 44, 44)
        painter.picture(f"arena/element/{self.element}", icon, opacity=0.5 if self.lacks_mana else 1)
        painter.text("CAST", x + 21, y, CAST_STYLE.colored(theme.IRON) if self.lacks_mana else CAST_STYLE)
        if self.lacks_mana:
            painter.text("Not enough mana", x, y + 32, look.NAME.colored(theme.DANGER))


def runes_tab(
    screen: ArenaScreen, known: Callable[[], Collection[str]], chips: list[Widget], *, slim: bool
) -> Widget:
    """Nothing in it is rebuilt when a rune changes."""
    cast = Gauge(
        partial(_read_trigger, screen),
        screen.cast_once,
        note=lambda: () if screen.arena.state.tally.casts else CAST_NOTE,
        sound=None,
        key=CAST_BUTTON,
        width=162,
        height=34 if slim else 96,
    )
    reading = Gauge(
        _Reader(screen, known), note=lambda: FIGURES, key="preview", grow=1, height=36 if slim else 108
    )
    return Row(
        Rack(screen, slim=slim),
        (Row if slim else Column)(*chips, gap=4),
        reading,
        cast,
        gap=9,
        align=Align.CENTER,
    )


class _Reader:
    """Forges the preview only when the runes, the upgrades or the spellbook have changed."""

    def __init__(self, screen: ArenaScreen, known: Callable[[], Collection[str]]) -> None:
        self._screen, self._known = screen, known
        self._source: object = None

    def __call__(self) -> Reading:
        run, runes = self._screen.arena, self._screen.runes
        source = (runes, sum(run.state.levels.values()), len(run.state.found))
        if source != self._source:
            self._source, self._reading = source, Reading(preview(run, runes, self._known()), runes)
        return self._reading


def _read_trigger(screen: ArenaScreen) -> Trigger:
    state = screen.arena.state
    spell = state.spell
    cooling = min(1, max(0, state.ready_at - state.tick) / spell.cooldown_ticks)
    return Trigger(spell.runes[0], round(cooling * COOLDOWN_STEPS) / COOLDOWN_STEPS, state.mana < spell.cost)
