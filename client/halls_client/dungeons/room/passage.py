"""The slide from one room to the next, along the corridor between their doors.

No one frame could afford all of a new room. So the first, which has the step through the door to play, stands
still. The second lays out the walls, and the floor waits until it comes into sight.
"""

from halls_client.dungeons.room.brush import VIEW, middle
from halls_client.dungeons.room.chamber import Chamber
from halls_client.dungeons.room.masonry import HEADINGS, MARGIN
from halls_client.ui import Painter
from halls_client.ui.marks import Point
from halls_client.ui.showtime import between
from halls_shared.dungeons.layout import door_cell
from halls_shared.dungeons.rules.rooms import CORRIDOR_TICKS

STRIDES = 170
"""How far the hero seems to walk, whatever the corridor's length."""
FLOOR_IN_SIGHT = 0.95
"""Of the way off. Until then only a room's walls are drawn."""
WALLS_FRAME = 2


def _door(chamber: Chamber, side: int) -> Point:
    room = chamber.props.run.room
    return chamber.props.camera.point(*middle(door_cell(room.width, room.height, side)))


class Passage:
    def __init__(self, left: Chamber, entered: Chamber, side: int) -> None:
        self._left, self._entered = left, entered
        (across, down), out, into = HEADINGS[side], _door(left, side), _door(entered, -side)
        self._apart = (across * VIEW.width or out[0] - into[0], down * VIEW.height or out[1] - into[1])
        self._pane = VIEW.inset(-MARGIN * abs(down), -MARGIN * abs(across))
        self._frames = 0
        """How many have been drawn, counting the one in hand."""

    @property
    def gone(self) -> float:
        if self._frames < WALLS_FRAME:
            return 0
        props = self._entered.props
        share = max(0, min(1, 1 - (props.run.scene.opens_at - 1 - props.tick) / CORRIDOR_TICKS))
        return share * share * (3 - 2 * share)

    @property
    def hero(self) -> Point:
        """On the canvas."""
        start, end = (one.props.camera.point(*one.hero.position) for one in (self._left, self._entered))
        return between(start, end, self.gone)

    def update(self) -> None:
        if self._frames < WALLS_FRAME:
            self._entered.props.stage.spare.spend()

    def draw(self, painter: Painter) -> None:
        self._frames += 1
        gone, (across, down) = self.gone, self._apart
        for chamber, share in ((self._left, -gone), (self._entered, 1 - gone)):
            with painter.layer(across * share, down * share), painter.layer(clip=self._pane):
                if share < FLOOR_IN_SIGHT:
                    chamber.draw_lit(painter, has_hero=False)
                elif self._frames >= WALLS_FRAME:
                    chamber.draw_masonry(painter)
        hero, camera = self._entered.hero, self._entered.props.camera
        (x, y), (end_x, end_y) = self.hero, camera.point(*hero.position)
        zoom = gone + (1 - gone) * self._left.props.camera.scale / camera.scale
        with painter.layer(x - end_x, y - end_y):
            hero.draw_walking(*hero.position, 1 + STRIDES * gone, zoom)
