"""The Hundred Dungeons in the viewer: the room, under the top bar and the map as they were."""

from collections.abc import Sequence

from halls_client.dungeons.room.view import RoomView
from halls_client.net.playback import Playback
from halls_client.screens.watching.view import View
from halls_client.ui import Painter, Screen, Stack, Widget
from halls_shared.contract import Event, Input
from halls_shared.dungeons.game import DungeonsRules
from halls_shared.dungeons.rules.run import Run


class DungeonsView(View):
    def __init__(self, screen: Screen, playback: Playback, opponent: str) -> None:
        super().__init__(screen, playback, opponent)
        self.room = RoomView(screen, self.bind)
        self._fraction = 0.0

    def bind(self) -> Run:
        simulation = self.playback.simulation
        assert isinstance(simulation.rules, DungeonsRules)
        return simulation.rules.bind(simulation.state)

    def build(self, badge: Widget) -> Widget:
        return Stack(badge.at(1000, 17))

    def reset(self) -> None:
        self.room.reset()

    def show(self, move: Input, events: Sequence[Event]) -> None:
        self.room.show(events)

    def update(self, dt: float, fraction: float) -> None:
        self._fraction = fraction
        self.room.update(dt)

    def draw_behind(self, painter: Painter) -> None:
        self.room.draw(painter, self._fraction)
