"""A room's doors, which slide open, slam shut and rattle when they are tried."""

from halls_client.dungeons.room.brush import SLAB, middle
from halls_client.dungeons.room.masonry import HEADINGS
from halls_client.dungeons.room.props import Props
from halls_client.dungeons.room.tile_looks import DOORS, SECRETS
from halls_client.ui import Rect, theme
from halls_client.ui.showtime import LONG_AGO
from halls_shared.dungeons.layout import Exit
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import EAST, NORTH, SOUTH, WEST

OPEN_SECONDS, SLAM_SECONDS, RATTLE_SECONDS = 0.35, 0.12, 0.3
TURNS = {NORTH: 0, SOUTH: 0, EAST: -90, WEST: 90}
ARCHWAY = Rect(-29, -78, 58, 78)
"""Where a north door's leaf shows, from the foot of the wall."""
GATEWAYS = {SOUTH: Rect(-29, -32, 58, 64), EAST: Rect(-32, -29, 64, 58), WEST: Rect(-32, -29, 64, 58)}


class Doors:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._opened: dict[int, tuple[int, float]] = {}
        """For a door's cell, what barred it and when that gave way."""
        self._tried_at: dict[int, float] = {}
        self._slammed_at = LONG_AGO

    @property
    def known(self) -> tuple[Exit, ...]:
        run = self._props.run
        return tuple(way for way in run.room.exits if run.scene.tiles[way.cell] not in SECRETS)

    def open(self, cell: int, was: int) -> None:
        self._opened[cell] = (was, self._props.seconds)

    def rattle(self, cell: int) -> None:
        self._tried_at[cell] = self._props.seconds

    def slam(self, delay: float) -> None:
        self._slammed_at = self._props.seconds + delay

    def draw(self) -> None:
        for way in self._props.run.room.exits:
            self._draw(way)

    def _draw(self, way: Exit) -> None:
        props, brush, tile = self._props, self._props.brush, self._props.run.scene.tiles[way.cell]
        (x, y), angle = middle(way.cell), TURNS[way.side]
        kind, y = ("door/north-", y + SLAB / 2) if way.side == NORTH else ("door/side-", y)
        gap = kind + ("blasted" if way.door.tile in SECRETS else "open")
        was, opened_at = self._opened.get(way.cell, (tile, LONG_AGO))
        if tile == Tile.DOORWAY:
            leaf, raised = was, 1 if was in SECRETS else 1 - props.fading(opened_at, OPEN_SECONDS)
        else:
            leaf, raised = tile, props.fading(self._slammed_at, SLAM_SECONDS) * (tile == Tile.SHUTTER)
        if not raised:
            if tile == Tile.BOSS_LOCK:
                brush.light(*middle(way.cell), 100, theme.RED, 0.3 + 0.1 * props.sway(2))
            rattle = 3 * props.fading(self._tried_at.get(way.cell, LONG_AGO), RATTLE_SECONDS)
            pallor = 0.12 * (tile == Tile.HOLLOW)
            brush.put(kind + DOORS[leaf], x + rattle * props.sway(0.08), y, angle=angle, flash=pallor)
            return
        brush.put(gap, x, y, angle=angle)
        if raised < 1:
            (across, down), window = HEADINGS[way.side], GATEWAYS.get(way.side, ARCHWAY)
            reach = raised * max(window.width, window.height)
            with brush.painter.layer(clip=props.camera.rect(window.moved(x, y))):
                brush.put(kind + DOORS[leaf], x + across * reach, y + down * reach, angle=angle)
