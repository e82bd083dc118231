"""The Hundred Dungeons in the viewer: the room, with the top bar, the minimap and the boss's health."""

from collections.abc import Sequence

from halls_client.dungeons.binding import bound
from halls_client.dungeons.hud.minimap import Minimap
from halls_client.dungeons.hud.perils import BOSS_PLATE, Perils
from halls_client.dungeons.hud.top_bar import TopBar
from halls_client.dungeons.room.view import ABOVE_CONTROLS, RoomView
from halls_client.net.playback import Playback
from halls_client.screens.watching.view import VIEW_BOTTOM, View
from halls_client.ui import Painter, Screen, Stack, Widget
from halls_shared.contract import Event, Input
from halls_shared.dungeons.rules.run import Run

SETTLING_SECONDS = 10
"""Time enough for any bar to have eased to its value."""


class DungeonsView(View):
    def __init__(self, screen: Screen, playback: Playback, opponent: str) -> None:
        super().__init__(screen, playback, opponent)
        self.room = RoomView(screen, self.bind, VIEW_BOTTOM, playback.look)
        self._top_bar, self._minimap = TopBar(self.stage, self.bind, is_watched=True), Minimap(self.bind)
        self._perils = Perils(self.stage, BOSS_PLATE.moved(0, VIEW_BOTTOM - ABOVE_CONTROLS))
        self._fraction = 1.0

    @property
    def is_busy(self) -> bool:
        return self.room.is_animating

    def bind(self) -> Run:
        return bound(self.playback.simulation)

    def build(self, badge: Widget) -> Widget:
        return Stack(self._top_bar.build(badge), self._minimap.build())

    def reset(self) -> None:
        self.room.reset()
        self._perils.update(self.bind(), SETTLING_SECONDS)

    def show(self, move: Input, events: Sequence[Event]) -> None:
        self.room.show(events)

    def update(self, dt: float, fraction: float) -> None:
        run, self._fraction = self.bind(), fraction
        self.room.update(dt)
        self._perils.update(run, dt)
        self.music = "lair" if run.boss else "dungeon"

    def draw_behind(self, painter: Painter) -> None:
        self.room.draw(painter, self._fraction)
        self._perils.draw(painter)
