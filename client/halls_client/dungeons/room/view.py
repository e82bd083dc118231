"""The room as a whole. Tell it of each tick with `show` and of each frame with `update`."""

from collections.abc import Callable, Sequence

from halls_client.screens.races.rivalry import Sighting
from halls_client.ui import Painter, Screen
from halls_shared.contract import Event
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.units import TILE


class RoomView:
    tile_size = 56.0
    is_animating = False

    def __init__(self, screen: Screen, bind: Callable[[], Run]) -> None:
        self._bind = bind
        self.pointer: int | None = None
        """A cell that a hint points at."""
        self.ghost_lead = ""
        """What the rival's plate says after the name, such as `-2.4s`."""

    def reset(self) -> None:
        """Shows a state that did not follow from the last one."""

    def show(self, events: Sequence[Event]) -> None:
        """Call it after every tick."""

    def update(self, dt: float) -> None:
        """`dt` is in real seconds."""

    def to_canvas(self, x: float, y: float) -> tuple[float, float]:
        return 250 + x * self.tile_size / TILE, 90 + y * self.tile_size / TILE

    def draw(self, painter: Painter, between_ticks: float, ghost: Sighting | None = None) -> None:
        hero = self._bind().hero
        painter.sprite("dungeons/hero/down-stand", *self.to_canvas(hero.x, hero.y))
