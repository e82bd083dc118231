"""The whole of what is known of the dungeon, with a legend."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from halls_client.dungeons import actions
from halls_client.dungeons.hud import charting, look
from halls_client.dungeons.hud.charting import DOOR_COLORS, HERE, LAIR, PRIZE_ART, SEEN, UNSEEN, Grid
from halls_client.dungeons.hud.overlay import Overlay
from halls_client.ui import (
    Align,
    Column,
    Drawing,
    Fit,
    Label,
    Painter,
    Recording,
    Rect,
    Row,
    Spacer,
    Widget,
    theme,
)
from halls_client.ui.theme import Color
from halls_shared.dungeons.layout import Prize
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.views.chart import chart

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen

MAP_HEIGHT = 530
WIDEST_PITCH = 84
FLATNESS = 0.8
ROOMS = {
    "You are here": (HERE, "dungeons/map/hero"),
    "Visited": (SEEN, None),
    "Not yet visited": (UNSEEN, None),
    "Entrance": (SEEN, "dungeons/map/entrance"),
    "Unsolved": (SEEN, "dungeons/map/puzzle"),
    "Chest": (SEEN, PRIZE_ART[Prize.COINS]),
    "Key": (UNSEEN, PRIZE_ART[Prize.KEY]),
    "Boss key": (UNSEEN, PRIZE_ART[Prize.BOSS_KEY]),
    "Boss": (LAIR, "dungeons/map/boss"),
}
DOORS = {"Locked door": Tile.LOCK, "Boss door": Tile.BOSS_LOCK, "Shutter": Tile.SHUTTER}


class FullMap(Overlay):
    def __init__(self, under: DungeonScreen) -> None:
        super().__init__(under, under.bind().site.dungeon.plan.name, width=1060)
        self._recording = Recording()

    def content(self) -> list[Widget]:
        run, minimap = self.under.bind(), self.under.hud.minimap
        keys: dict[str, Callable[[Painter, Rect], None]] = {
            **{name: partial(_paint_room, *looks) for name, looks in ROOMS.items()},
            **{name: partial(_paint_door, DOOR_COLORS[tile]) for name, tile in DOORS.items()},
            **({"The hint's goal": _paint_goal} if minimap.goal_room is not None else {}),
            **({"Your rival": _paint_ghost} if minimap.ghost_room is not None else {}),
        }
        rows = [
            Row(Drawing(paint, width=30, height=22), Label(name, theme.SMALL), gap=12)
            for name, paint in keys.items()
        ]
        found = f"{len(run.state.seen)} of {len(run.site.dungeon.rooms)} rooms visited"
        legend = Column(
            Column(
                Label(look.numbered(run.site.dungeon.plan), theme.STRONG), Label(found, theme.CAPTION), gap=0
            ),
            *rows,
            Spacer(),
            None if run.state.has_map else Label("The map lies in a chest.", theme.CAPTION, fit=Fit.WRAP),
            self.close_button(actions.MAP),
            gap=7,
            width=190,
        )
        return [Row(Drawing(self._draw, height=MAP_HEIGHT, grow=1), legend, gap=20, align=Align.STRETCH)]

    def _draw(self, painter: Painter, rect: Rect) -> None:
        under = self.under
        painter.recall(
            self._recording, self._paint, rect, (under.run.rollbacks, under.hud.minimap.ghost_room)
        )

    def _paint(self, painter: Painter, rect: Rect, changes: object) -> None:
        """The run stands still under it, so only a rollback or a live rival `changes` the picture."""
        run, minimap = self.under.bind(), self.under.hud.minimap
        (rooms, doors), every = chart(run), run.site.dungeon.rooms
        goal, ghost = (
            None if index is None else every[index] for index in (minimap.goal_room, minimap.ghost_room)
        )
        shown = [*(charted.room for charted in rooms), *filter(None, (goal, ghost))]
        columns, rows = sorted(room.column for room in shown), sorted(room.row for room in shown)
        down = min(WIDEST_PITCH * FLATNESS, (rect.height - 16) // (rows[-1] - rows[0] + 1))
        across = min(down / FLATNESS, (rect.width - 16) / (columns[-1] - columns[0] + 1))
        middle = (columns[0] + columns[-1]) / 2, (rows[0] + rows[-1]) / 2
        grid = Grid.centred(rect, *middle, int(across), int(min(down, across * FLATNESS)))
        painter.panel("ui/inset", rect)
        _paint_rules(painter, rect.inset(4, 4), grid)
        charting.paint_doors(painter, grid, doors, every)
        charting.paint_rooms(painter, grid, rooms, run.room.index)
        if goal:
            charting.paint_goal(painter, grid.box(goal))
        if ghost:
            box = grid.box(ghost)
            charting.paint_dot(painter, box.right - 3, box.y + 3, 7, theme.GHOST)


def _paint_rules(painter: Painter, rect: Rect, grid: Grid) -> None:
    """Faint lines between the places where rooms may lie."""
    first_x = rect.x + (grid.x + grid.across / 2 - rect.x) % grid.across
    for x in range(round(first_x), round(rect.right), int(grid.across)):
        painter.fill(rect._replace(x=x, width=1), theme.RAISED, 0.45)
    first_y = rect.y + (grid.y + grid.down / 2 - rect.y) % grid.down
    for y in range(round(first_y), round(rect.bottom), int(grid.down)):
        painter.fill(rect._replace(y=y, height=1), theme.RAISED, 0.45)


def _paint_room(color: Color, art: str | None, painter: Painter, rect: Rect) -> None:
    charting.paint_room(painter, rect, color, art)


def _paint_door(color: Color, painter: Painter, rect: Rect) -> None:
    painter.fill(rect.inset(0, 8), charting.DOORWAY)
    painter.fill(rect.inset(12, 2), color)


def _paint_goal(painter: Painter, rect: Rect) -> None:
    charting.paint_goal(painter, rect.inset(4, 4))


def _paint_ghost(painter: Painter, rect: Rect) -> None:
    charting.paint_dot(painter, *rect.center, 7, theme.GHOST)
