"""All that lies over the room of a run.

The bar, the minimap and the boss's health are painted from the run each frame. Widgets are built again only
when the advice changes, and then only its cards.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from halls_client.dungeons import actions
from halls_client.dungeons.hud import guide, minimap, top_bar
from halls_client.dungeons.hud.handles import handles, strip
from halls_client.dungeons.hud.notices import Notices
from halls_client.dungeons.hud.perils import Perils
from halls_client.dungeons.hud.rehearsal import rehearsal
from halls_client.screens.races.cards import CARD_WIDTH
from halls_client.ui import (
    BOTTOM_LEFT,
    BOTTOM_RIGHT,
    HEIGHT,
    WIDTH,
    Column,
    Kept,
    Label,
    Painter,
    Panel,
    Stack,
    ToastSpot,
    Widget,
    theme,
    tip,
)
from halls_client.ui.keycaps import STRIP_HEIGHT
from halls_shared.contract import Event
from halls_shared.dungeons.rules.run import Run

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen

MARGIN = 8
BOTTOM = HEIGHT - STRIP_HEIGHT - MARGIN
TOASTS = ToastSpot(BOTTOM, rises=True, width=CARD_WIDTH - 14, padding=(10, 8), most=3)
WORDS_A_FRAME = 3
"""Rehearsing so many takes about as long as one drawing does."""


class Hud:
    def __init__(self, screen: DungeonScreen) -> None:
        self._screen = screen
        self._kept = Kept(screen.stage)
        self.top_bar = top_bar.TopBar(screen.stage, screen.bind)
        self.minimap = minimap.Minimap(screen.bind)
        self.guide = guide.Guide(screen)
        self._notices, self._perils = Notices(screen), Perils(screen.stage)
        self._warmup = rehearsal(screen)
        self._built: object = None

    def build(self) -> Widget:
        screen, part, run = self._screen, self._kept.part, self._screen.bind()
        self._built = advice, is_invincible = self._shape(run)
        card = screen.rival_card()
        screen.toast_spot = TOASTS._replace(y=BOTTOM - (screen.rivalry.card_height + MARGIN if card else 0))
        return Stack(
            self.top_bar.build(screen.status_corner()),
            self.minimap.build(),
            part("handles", None, partial(handles, screen)),
            part("advice", advice, partial(self._advice, advice)),
            part("terms", is_invincible, partial(self._terms, is_invincible)),
            card.at(WIDTH - MARGIN, BOTTOM, BOTTOM_RIGHT) if card else None,
            part("strip", None, partial(strip, screen)),
        )

    def hear(self, run: Run, events: Sequence[Event]) -> None:
        self.guide.hear(run, events)
        for event in events:
            self._notices.hear(run, event)

    def update(self, run: Run, dt: float) -> None:
        screen, hint, sighting = self._screen, self.guide.hint, self._screen.rivalry.sighting
        screen.room.pointer, self.minimap.goal_room = (hint.cell, hint.room) if hint else (None, None)
        is_on_the_map = sighting and 0 <= sighting.mark.area < len(run.site.dungeon.rooms)
        self.minimap.ghost_room = sighting.mark.area if sighting and is_on_the_map else None
        self.top_bar.is_racing = screen.race_seconds_left is not None
        self._notices.update(dt)
        self._perils.update(run, dt)
        if screen.is_stale:
            return
        if self._shape(run) != self._built:
            screen.refresh()
            screen.postpone_rebuild()
        elif not (run.scene.foes or screen.room.is_sliding):
            self._rehearse()

    def draw_behind(self, painter: Painter) -> None:
        self._perils.draw(painter)

    def reset(self) -> None:
        self.guide.hint = self.minimap.goal_room = None
        self._notices.clear()

    def _rehearse(self) -> None:
        if all(self._warmup.step() for _ in range(WORDS_A_FRAME)):
            self._screen.stage.spare.spend()

    def _shape(self, run: Run) -> tuple[guide.Advice, bool]:
        return self.guide.advice(run), run.state.is_invincible

    def _advice(self, advice: guide.Advice) -> Widget:
        return Column(*self.guide.cards(advice), width=guide.WIDTH).at(MARGIN, top_bar.HEIGHT + MARGIN)

    def _terms(self, is_invincible: bool) -> Widget:
        terms = [(modifier.name, modifier.description) for modifier in self._screen.modifiers]
        terms += [(actions.INVINCIBLE.label, "Nothing can hurt you.")] * is_invincible
        chips = [
            Panel(
                Label(name, theme.STRONG.sized(14), color=theme.PRESTIGE),
                skin="ui/tooltip",
                padding=(12, 5),
                tooltip=partial(tip, name, description),
            )
            for name, description in terms
        ]
        return Column(*chips, gap=4).at(MARGIN, BOTTOM, BOTTOM_LEFT)
