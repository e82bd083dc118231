"""The rooms round the hero, with a rival and a hint's goal. One that lies further off shows at the edge."""

from collections.abc import Callable

from halls_client.dungeons.hud import charting, top_bar
from halls_client.dungeons.hud.charting import Grid
from halls_client.ui import WIDTH, Drawing, Painter, Recording, Rect, Widget, theme
from halls_client.ui.geometry import clamp
from halls_shared.dungeons.layout import Room
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.views.chart import chart

FRAME = Rect(WIDTH - 188, top_bar.HEIGHT + 6, 182, 152)
ACROSS, DOWN = 30, 25
REACH = 2
"""Rooms to each side of the hero's."""


class Minimap:
    def __init__(self, bind: Callable[[], Run]) -> None:
        self._bind = bind
        self.ghost_room: int | None = None
        self.goal_room: int | None = None
        self._recording = Recording()

    def build(self) -> Widget:
        return Drawing(self.draw, width=FRAME.width, height=FRAME.height).at(FRAME.x, FRAME.y)

    def draw(self, painter: Painter, rect: Rect) -> None:
        run = self._bind()
        state, rooms = run.state, run.site.dungeon.rooms
        known = [len(each) for each in (state.seen, state.opened, state.solved, state.looted)]
        grid = Grid.centred(rect, run.room.column, run.room.row, ACROSS, DOWN)
        painter.recall(
            self._recording, self._paint, rect, grid, (run.room, known, state.has_map, state.has_compass)
        )
        if self.goal_room is not None:
            goal = rooms[self.goal_room]
            if _is_near(goal, run.room):
                charting.paint_goal(painter, grid.box(goal))
            else:
                charting.paint_dot(painter, *_on_map(rect, *grid.box(goal).center), 5, theme.WARNING)
        if self.ghost_room is not None:
            box = grid.box(rooms[self.ghost_room])
            charting.paint_dot(painter, *_on_map(rect, box.right - 2, box.y + 2), 4.5, theme.GHOST)

    def _paint(self, painter: Painter, rect: Rect, grid: Grid, knowledge: object) -> None:
        """`knowledge` stands for all that the chart follows from, which spares making it in each frame."""
        run = self._bind()
        rooms, doors = chart(run)
        rooms = [charted for charted in rooms if _is_near(charted.room, run.room)]
        shown = {charted.room.index for charted in rooms}
        painter.panel("ui/panel", rect)
        doors = [charted for charted in doors if shown.issuperset(charted.door.rooms)]
        charting.paint_doors(painter, grid, doors, run.site.dungeon.rooms)
        charting.paint_rooms(painter, grid, rooms, run.room.index)


def _is_near(room: Room, other: Room) -> bool:
    return abs(room.column - other.column) <= REACH and abs(room.row - other.row) <= REACH


def _on_map(rect: Rect, x: float, y: float) -> tuple[float, float]:
    inside = rect.inset(11, 11)
    return clamp(x, inside.x, inside.right), clamp(y, inside.y, inside.bottom)
