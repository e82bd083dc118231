"""What stands on the panel's upper edge: the next goals, and the button that calls the foes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from halls_client.arena import actions
from halls_client.arena.hud import look
from halls_client.arena.hud.gauge import Gauge
from halls_client.arena.tiers import tiered
from halls_client.ui import LEFT, RIGHT, Column, Painter, Rect, Widget, theme
from halls_client.ui.keycaps import CAP_HEIGHT, draw_keycap, keycap_width
from halls_shared.arena.rules.milestones import MEASURES
from halls_shared.arena.rules.waves import is_resting, why_not_call
from halls_shared.arena.state import Phase
from halls_shared.arena.units import TICKS_PER_SECOND
from halls_shared.arena.views.goals import Goal, next_goals
from halls_shared.arena.views.notes import call

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen


class Aim(NamedTuple):
    goal: Goal
    art: str
    done: int

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        goal, (x, y, width, _) = self.goal, rect
        painter.panel("ui/tooltip", rect)
        painter.picture(self.art, Rect(x + 6, y + 6, 28, 28))
        painter.text_in(goal.task, Rect(x + 40, y + 4, width - 46, 15), look.NAME, LEFT)
        painter.text_in(goal.name, Rect(x + 40, y + 19, width - 84, 13), look.TAG, LEFT)
        painter.text(f"{self.done}/{goal.at}", rect.right - 8, y + 25, look.TAG.colored(theme.GOLD), RIGHT)
        track = Rect(x + 40, y + 33, width - 48, 3)
        painter.fill(track, theme.RAISED)
        painter.fill(track._replace(width=track.width * self.done / goal.at), theme.GOLD)


class Summons(NamedTuple):
    name: str
    detail: str
    key: str
    is_ready: bool
    is_urged: bool

    def paint(self, painter: Painter, rect: Rect, flash: float) -> None:
        skin = "ui/button-primary" if self.is_urged else "ui/button" if self.is_ready else "ui/tooltip"
        painter.panel(skin, rect, flash=flash, opacity=1 if self.is_ready else 0.6)
        x, y, cap = rect.x + 14, rect.center[1], keycap_width(self.key)
        color = theme.WHITE if self.is_ready else theme.SECONDARY
        painter.text(self.name, x, y - 8, theme.HEADING.sized(15).colored(color), LEFT)
        painter.text(self.detail, x, y + 8, look.TAG.colored(color).outlined(1.5), LEFT)
        draw_keycap(painter, self.key, Rect(rect.right - cap - 10, y - CAP_HEIGHT / 2, cap, CAP_HEIGHT))


def goals(screen: ArenaScreen) -> Widget:
    return Column(*(_goal(screen, goal) for goal in next_goals(screen.arena)), gap=3)


def _goal(screen: ArenaScreen, goal: Goal) -> Widget:
    art, measure = tiered(goal.art, screen.tier), MEASURES[goal.measure]
    return Gauge(
        lambda: Aim(goal, art, min(goal.at, measure(screen.arena))),
        note=lambda: (goal.task, f"{goal.name}. {goal.text}"),
        width=224,
        height=41,
    )


def call_button(
    screen: ArenaScreen, is_shopping: Callable[[], bool], on_call: Callable[[], object]
) -> Widget:
    return Gauge(
        partial(_read_summons, screen, is_shopping),
        on_call,
        note=lambda: call(screen.arena),
        why_not=lambda: why_not_call(screen.arena),
        key="call",
        width=196,
        height=44,
    )


def _read_summons(screen: ArenaScreen, is_shopping: Callable[[], bool]) -> Summons:
    run, key = screen.arena, screen.stage.keys.key(actions.CALL_WAVE)
    state = run.state
    if is_resting(run):
        left = -((state.tick - state.phase_ends) // TICKS_PER_SECOND)
        detail = "It waits while you shop" if is_shopping() else f"It comes in {left} s"
        return Summons("Next wave", detail, key, is_ready=True, is_urged=True)
    is_ready = not why_not_call(run)
    if state.phase is Phase.COUNTDOWN and not is_ready:
        return Summons("Call foes", "They are on their way", key, is_ready, is_urged=False)
    detail = "Skip the wait" if is_ready else "When the floor is clear"
    return Summons("Call foes", detail, key, is_ready, is_urged=False)
