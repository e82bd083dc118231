"""All that lies over the floor of a run.

Numbers reach the screen through gauges, which read the run each frame. Widgets are built again only when the
HUD's shape changes, and then only the part that has changed.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from halls_client.arena import actions
from halls_client.arena.hud import ledge, rack, top_bar
from halls_client.arena.hud.hints import Hints, bubble
from halls_client.arena.hud.notices import Notices
from halls_client.arena.hud.panel import BottomPanel, Tab
from halls_client.arena.hud.rehearsal import rehearsal
from halls_client.screens.run import MENU
from halls_client.ui import BOTTOM_LEFT, WIDTH, Action, ControlsStrip, Kept, Painter, Rect, ToastSpot, Widget
from halls_client.ui.keycaps import Control
from halls_shared.arena.inputs import Order, Verb
from halls_shared.arena.rules.waves import is_resting
from halls_shared.contract import Event

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen

TOASTS = ToastSpot(rises=True, width=286, padding=(10, 7), most=3)
_TURNS = {actions.NEXT_TAB: 1, actions.PREVIOUS_TAB: -1}
_FIGHTING: tuple[Control, ...] = (("Mouse", "Cast"), ((actions.AIM_LEFT, actions.AIM_RIGHT), "Aim"))
_SHOPPING: tuple[Control, ...] = (("Arrows", "Choose"), ("Enter", "Use"))
_ALWAYS: tuple[Control, ...] = (
    (actions.SWAP, "Swap"),
    (actions.CAST, "Cast"),
    (actions.TARGET, "Target"),
    (actions.COLLECT, "Collect"),
    (actions.OVERDRIVE, "Overdrive"),
    ((actions.PREVIOUS_TAB, actions.NEXT_TAB), "Tabs"),
    (actions.FOLD, "Fold"),
    MENU,
)


class Hud:
    def __init__(self, screen: ArenaScreen) -> None:
        self._screen = screen
        self._kept = Kept(screen.stage)
        self.top_bar = top_bar.TopBar(screen, self._kept, partial(screen.order, Order(Verb.OVERDRIVE)))
        self.panel = BottomPanel(screen, self._kept)
        self.hints = Hints(screen, self.panel)
        self._notices = Notices(screen, self.panel)
        self._warmup = rehearsal(screen)
        self._built: object = None

    @property
    def is_shopping(self) -> bool:
        return self.panel.tab is not Tab.RUNES

    @property
    def floor(self) -> Rect:
        return Rect(0, top_bar.HEIGHT, WIDTH, self.panel.top - top_bar.HEIGHT)

    def build(self) -> list[Widget]:
        screen, part, hint = self._screen, self._kept.part, self.hints.shown
        self._built, edge = self._shape(), self.panel.top - 8
        screen.toast_spot = TOASTS._replace(y=edge)
        parts = [
            *self.panel.build(),
            part("goals", (self._standing(), edge), lambda: ledge.goals(screen).at(8, edge, BOTTOM_LEFT)),
            part("call", edge, lambda: self._call_button().at(776, edge, BOTTOM_LEFT)),
            *self.top_bar.build(screen.status_corner()),
            part("strip", self.is_shopping, self._strip),
        ]
        if hint:
            parts.append(part("hint", (hint, edge), lambda: bubble(hint).at(240, edge, BOTTOM_LEFT)))
        return parts

    def hear(self, events: Sequence[Event]) -> None:
        for event in events:
            self.top_bar.hear(event)
            self.panel.recents.hear(event)
            self.hints.hear(event)
            self._notices.hear(event)

    def update(self, dt: float) -> None:
        self.top_bar.update(dt * self._screen.stage.settings.animation_speed)
        self.hints.update(dt)
        self._notices.update(dt)
        if self._shape() != self._built:
            self._screen.refresh()
        elif not self._screen.arena.state.foes:
            self._warmup.step()

    def draw_over(self, painter: Painter) -> None:
        self._notices.draw(painter)

    def reset(self) -> None:
        self._kept.clear()
        self._notices.clear()
        self.panel.review()
        self._screen.refresh()

    def on_action(self, action: Action) -> None:
        """Keys that a widget in sight has for its hotkey do not come here."""
        screen = self._screen
        if action in actions.SLOTS:
            rack.cycle(screen, actions.SLOTS.index(action))
        elif action == actions.SWAP:
            self.panel.recents.recall()
        elif action in _TURNS:
            screen.stage.audio.play("click")
            self.panel.turn(_TURNS[action])
            screen.stage.keyboard_in_use = self.is_shopping
        elif action == actions.CALL_WAVE:
            self._call()

    def _call(self) -> None:
        """Calling a wave ends the shopping."""
        if is_resting(self._screen.arena):
            self.panel.choose(Tab.RUNES)
        self._screen.order(Order(Verb.CALL_WAVE))

    def _call_button(self) -> Widget:
        return ledge.call_button(self._screen, lambda: self.is_shopping, self._call)

    def _standing(self) -> tuple[int, int, int]:
        """What the goals follow from."""
        state = self._screen.arena.state
        return len(state.reached), state.tally.waves, state.spell.powers.focus

    def _shape(self) -> object:
        return self.top_bar.shape, self.panel.shape, self.panel.tabs, self._standing(), self.hints.shown

    def _strip(self) -> Widget:
        keys = self._screen.stage.keys
        names = [keys.key(action) for action in actions.SLOTS]
        is_plain = names == [action.default for action in actions.SLOTS]
        slots: Control = (f"{names[0]}-{names[-1]}" if is_plain else actions.SLOTS, "Runes")
        strip = ControlsStrip(*(_SHOPPING if self.is_shopping else _FIGHTING), slots, *_ALWAYS)
        strip.gap, strip.solid = 22 if is_plain else 10, True
        return strip
