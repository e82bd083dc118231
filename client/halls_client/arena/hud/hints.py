"""Hints for a newcomer. Each appears when it matters, and never again once it is followed or read."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from halls_client.arena import actions
from halls_client.arena.hud import look
from halls_client.arena.hud.panel import BottomPanel, Tab
from halls_client.ui import Action, Fit, KeyCap, Label, Panel, Picture, Row, Widget, theme
from halls_shared.arena import events
from halls_shared.arena.rules.forge import why_not_overdrive
from halls_shared.arena.rules.run import Run
from halls_shared.contract import Event

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen

READING_SECONDS = 14
WIDTH = 286


class Hint(NamedTuple):
    id: str
    art: str
    text: str
    action: Action
    matters: Callable[[Run, BottomPanel], bool]


CAST = Hint(
    "arena.hint.cast",
    "arena/element/fire",
    "To cast, hold the mouse on the floor, or hold this key.",
    actions.CAST,
    lambda run, _: not run.state.tally.casts,
)
OVERDRIVE = Hint(
    "arena.hint.overdrive",
    look.CHARGE_ART,
    "Click the charge bar above for Overdrive: one mighty spell.",
    actions.OVERDRIVE,
    lambda run, _: not why_not_overdrive(run),
)
DROP = Hint(
    "arena.hint.drop",
    look.IRON_ART,
    "Click a drop to take it now. Left alone, it comes to you.",
    actions.COLLECT,
    lambda run, _: bool(run.state.drops),
)
FORGE = Hint(
    "arena.hint.forge",
    "arena/tab/forge",
    "Spend iron in the Forge and Mastery tabs, at the lower left.",
    actions.NEXT_TAB,
    lambda run, panel: Tab.FORGE in panel.tabs and run.state.tally.waves > 0 and not run.state.levels,
)
RUNE = Hint(
    "arena.hint.rune",
    "arena/rune/arcane",
    "Click a rune below to change it. The first shapes the spell.",
    actions.SLOTS[0],
    lambda run, panel: panel.tab is Tab.RUNES and run.state.tally.kills > 0,
)
SWAP = Hint(
    "arena.hint.swap",
    "arena/tab/runes",
    "Lead with Arcane for Wisps and Fire for Guardians. This key brings back your last spell.",
    actions.SWAP,
    lambda run, panel: panel.tab is Tab.RUNES and run.state.wave > 1,
)
HINTS = (CAST, FORGE, OVERDRIVE, DROP, RUNE, SWAP)
_FOLLOWED_BY: dict[type[Event], Hint] = {
    events.Cast: CAST,
    events.Overdriven: OVERDRIVE,
    events.RunesSet: RUNE,
}


class Hints:
    def __init__(self, screen: ArenaScreen, panel: BottomPanel) -> None:
        self._screen, self._panel = screen, panel
        self._seen = screen.stage.settings.seen_cards
        self._shown_seconds = dict.fromkeys(HINTS, 0.0)
        self.shown: Hint | None = None

    def hear(self, event: Event) -> None:
        if hint := _FOLLOWED_BY.get(type(event)):
            self._retire(hint)
        elif isinstance(event, events.Collected) and event.by_hand:
            self._retire(DROP)

    def update(self, dt: float) -> None:
        """One that is showing stays while it matters, so that hints do not flicker."""
        run, panel = self._screen.arena, self._panel
        if panel.tab in (Tab.FORGE, Tab.MASTERY):
            self._retire(FORGE)
        if self.shown and self._screen.is_top:
            self._shown_seconds[self.shown] += dt
            if self._shown_seconds[self.shown] > READING_SECONDS:
                self._retire(self.shown)
        due = (h for h in (self.shown, *HINTS) if h and h.id not in self._seen and h.matters(run, panel))
        self.shown = next(due, None)

    def _retire(self, hint: Hint) -> None:
        if hint.id not in self._seen:
            self._seen.append(hint.id)


def bubble(hint: Hint) -> Widget:
    words = Label(hint.text, look.NAME, color=theme.TEXT, fit=Fit.WRAP, grow=1)
    content = Row(Picture(hint.art, 28), words, KeyCap(hint.action))
    panel = Panel(content, skin="ui/tooltip", accent=theme.SKY, padding=(10, 7), width=WIDTH)
    panel.solid = False
    return panel
