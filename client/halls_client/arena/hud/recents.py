"""The spells that were cast lately, so that changing back to one takes one click or key."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from halls_client.arena import actions
from halls_client.arena.hud import look
from halls_client.arena.hud.gauge import Gauge
from halls_client.arena.hud.rack import load
from halls_client.ui import Painter, Rect, Widget
from halls_client.ui.keycaps import CAP_HEIGHT, draw_keycap, keycap_width
from halls_shared.arena import events
from halls_shared.arena.rules.spells import fitted
from halls_shared.arena.units import Element
from halls_shared.arena.views.text import Note
from halls_shared.contract import Event

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen

CHIPS = 3
CHIP_SIZE = (108, 34)
NONE_YET = "Cast another spell first."

Runes = tuple[Element, ...]


class Chip(NamedTuple):
    runes: Runes
    key: str

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        y = rect.center[1]
        if not self.runes:
            painter.panel("ui/inset", rect, opacity=0.6)
            painter.text("Recent spell", rect.center[0], y, look.TAG)
            return
        painter.panel("ui/card", rect, flash=flash)
        room = rect.inset(6, 0)
        if self.key:
            cap = keycap_width(self.key)
            draw_keycap(painter, self.key, Rect(room.right - cap, y - CAP_HEIGHT / 2, cap, CAP_HEIGHT))
            room = room._replace(width=max(24, room.width - cap - 1))
        step = min(24, (room.width - 24) / max(1, len(self.runes) - 1))
        for place, rune in reversed(list(enumerate(self.runes))):
            painter.picture(f"arena/rune/{rune}", Rect(room.x + step * place, y - 12, 24, 24))


class Recents:
    def __init__(self, screen: ArenaScreen) -> None:
        self._screen = screen
        self._cast: list[Runes] = []
        """Latest first."""
        self._source: object = None
        self._others: list[Runes] = []

    def hear(self, event: Event) -> None:
        if isinstance(event, events.Cast):
            self._cast = list(dict.fromkeys([event.spell.runes, *self._cast]))[: CHIPS + 1]

    def row(self, place: int) -> Runes:
        """Of those other than the present one, fitted to the slots that there now are. Empty if none."""
        present = self._screen.runes
        if (present, self._cast) != self._source:
            rows = dict.fromkeys(fitted(row, len(present)) for row in self._cast)
            self._source, self._others = (present, self._cast), [row for row in rows if row != present]
        return self._others[place] if place < len(self._others) else ()

    def recall(self, place: int = 0) -> None:
        if row := self.row(place):
            load(self._screen, row)
        else:
            self._screen.stage.refuse(NONE_YET)

    def chips(self) -> list[Widget]:
        return [self._chip(place) for place in range(CHIPS)]

    def _chip(self, place: int) -> Widget:
        key = "" if place else self._screen.stage.keys.key(actions.SWAP)

        def note() -> Note:
            names = ", ".join(rune.title() for rune in self.row(place))
            return (names or "Recent spell", "A spell that you cast lately. One click loads it again.")

        return Gauge(
            lambda: Chip(self.row(place), key),
            lambda: self.recall(place),
            note=note,
            why_not=lambda: "" if self.row(place) else NONE_YET,
            sound=None,
            key=f"recent-{place + 1}",
            width=CHIP_SIZE[0],
            height=CHIP_SIZE[1],
        )
