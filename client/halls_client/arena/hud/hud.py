"""All that lies over the floor of a run."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from halls_client.ui import RIGHT, WIDTH, Action, Painter, Rect, Widget
from halls_shared.contract import Event

if TYPE_CHECKING:
    from halls_client.arena.run_screen import ArenaScreen


class Hud:
    def __init__(self, screen: ArenaScreen) -> None:
        self._screen = screen
        self.is_shopping = False
        self.floor = Rect(0, 56, WIDTH, 510)

    def build(self) -> list[Widget]:
        return [self._screen.status_corner().at(WIDTH - 12, 28, RIGHT)]

    def hear(self, events: Sequence[Event]) -> None: ...

    def update(self, dt: float) -> None: ...

    def draw_over(self, painter: Painter) -> None: ...

    def reset(self) -> None: ...

    def on_action(self, action: Action) -> None: ...
