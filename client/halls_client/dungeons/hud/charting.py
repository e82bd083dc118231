"""Paints what is known of a dungeon, at any size: the minimap and the full map are both made of this."""

from typing import NamedTuple

from halls_client.ui import Painter, Rect, theme
from halls_client.ui.theme import Color
from halls_shared.dungeons.layout import ENTRANCE, Prize, Room
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.views.chart import ChartedDoor, ChartedRoom

SEEN, UNSEEN, HERE, LAIR = theme.rgb("#4f9470"), theme.rgb("#3b3b68"), theme.GOLD, theme.rgb("#8a2f3c")
DOORWAY = theme.rgb("#7c7cb0")
DOOR_COLORS = {Tile.LOCK: theme.GOLD, Tile.BOSS_LOCK: theme.RED, Tile.SHUTTER: theme.WHITE}
ROOM_SHARE = 0.74
BEVELLED_FROM = 28
PRIZE_ART = {
    Prize.KEY: "dungeons/map/key",
    Prize.BOSS_KEY: "dungeons/item/boss-key",
    Prize.COINS: "dungeons/map/chest",
}


class Grid(NamedTuple):
    """Where the middle of the room in column 0 and row 0 lies, and how far apart rooms are."""

    x: float
    y: float
    across: float
    down: float

    @classmethod
    def centred(cls, rect: Rect, column: float, row: float, across: float, down: float) -> "Grid":
        x, y = rect.center
        return cls(round(x - column * across), round(y - row * down), across, down)

    def box(self, room: Room) -> Rect:
        width, height = round(self.across * ROOM_SHARE), round(self.down * ROOM_SHARE)
        x, y = self.x + room.column * self.across, self.y + room.row * self.down
        return Rect(x - width // 2, y - height // 2, width, height)


def paint_doors(painter: Painter, grid: Grid, doors: list[ChartedDoor], rooms: tuple[Room, ...]) -> None:
    thickness = max(4, round(grid.down / 8))
    for door, tile in doors:
        (x, y), (far_x, far_y) = sorted(grid.box(rooms[index]).center for index in door.rooms)
        way = Rect(x, y, far_x - x, far_y - y).inset(-thickness / 2, -thickness / 2)
        painter.fill(way, DOORWAY)
        if tile in DOOR_COLORS:
            bar = (-thickness / 2, -1.5 * thickness) if y == far_y else (-1.5 * thickness, -thickness / 2)
            painter.fill(Rect(*way.center, 0, 0).inset(*bar), DOOR_COLORS[tile])


def paint_rooms(painter: Painter, grid: Grid, rooms: list[ChartedRoom], here: int) -> None:
    for charted in rooms:
        box = grid.box(charted.room)
        if charted.room.index == here:
            paint_room(painter, box, HERE, "dungeons/map/hero")
        else:
            color = LAIR if charted.is_lair else SEEN if charted.is_seen else UNSEEN
            paint_room(painter, box, color, _art(charted))


def paint_room(painter: Painter, box: Rect, color: Color, art: str | None = None) -> None:
    if box.height >= BEVELLED_FROM:
        painter.panel("ui/tile", box.inset(-1, -1), tint=color)
        painter.panel("ui/frame", box.inset(-1, -1), tint=theme.blend(color, theme.WHITE, 0.25))
    else:
        painter.fill(box, theme.blend(color, theme.WHITE, 0.25))
        painter.fill(box.inset(1, 1), color)
    if art:
        margin = max(0, box.height - 18) / 6
        painter.picture(art, box.inset(margin, margin))


def paint_dot(painter: Painter, x: float, y: float, radius: float, color: Color) -> None:
    dot = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
    painter.picture("ui/disc", dot.inset(-2, -2), tint=theme.INK)
    painter.picture("ui/disc", dot, tint=color)


def paint_goal(painter: Painter, box: Rect) -> None:
    """Rings the room that a hint names."""
    painter.panel("ui/frame", box.inset(-4, -4), tint=theme.WARNING)


def _art(charted: ChartedRoom) -> str | None:
    if charted.is_lair:
        return "dungeons/map/boss"
    if charted.prize in PRIZE_ART:
        return PRIZE_ART[charted.prize]
    if charted.is_unsolved:
        return "dungeons/map/puzzle"
    return "dungeons/map/entrance" if charted.room.index == ENTRANCE else None
