"""The tiles that stand up from the floor: pillars, pots, rocks, levers, targets and the chest."""

from collections.abc import Iterator
from functools import partial

from halls_client.dungeons.room.brush import middle
from halls_client.dungeons.room.props import Props, Standing
from halls_client.dungeons.room.tile_looks import GLOWS, UPRIGHT
from halls_client.ui import theme
from halls_client.ui.showtime import LONG_AGO, between
from halls_shared.dungeons.layout import Prize, Room
from halls_shared.dungeons.tiles import Tile

GREAT_PRIZES = (Prize.WEAPON, Prize.BOSS_KEY, Prize.HEART_PIECE)
SLIDE_SECONDS, JOLT_SECONDS = 0.16, 0.25
SEALED = (135, 125, 175)
LINKS = range(-3, 4)


def furnishings(land: str, room: Room) -> dict[int, str]:
    """The drawing that each upright tile has in that room."""
    great = "great-" * (room.prize in GREAT_PRIZES)
    return {tile: name.format(theme=land, great=great) for tile, name in UPRIGHT.items()}


class Furniture:
    def __init__(self, props: Props) -> None:
        self._props = props
        self._names = furnishings(props.theme, props.run.room)
        self._slides: dict[int, tuple[int, float]] = {}
        """For the cell that a rock was pushed to, where from and when."""
        self._jolted_at: dict[int, float] = {}

    def slide(self, start: int, end: int) -> None:
        self._slides[end] = (start, self._props.seconds)

    def jolt(self, cell: int) -> None:
        self._jolted_at[cell] = self._props.seconds

    def standing(self) -> Iterator[Standing]:
        for cell, tile in enumerate(self._props.run.scene.tiles):
            if tile in UPRIGHT:
                yield middle(cell)[1], partial(self._draw, cell, tile)

    def _draw(self, cell: int, tile: int) -> None:
        props, (x, y) = self._props, middle(cell)
        if cell in self._slides:
            start, since = self._slides[cell]
            x, y = between((x, y), middle(start), props.fading(since, SLIDE_SECONDS))
        jolt = props.fading(self._jolted_at.get(cell, LONG_AGO), JOLT_SECONDS)
        x += 3 * jolt * props.sway(0.08)
        if tile in GLOWS:
            props.brush.light(x, y, 66, GLOWS[tile], 0.4 + 0.06 * props.sway(0.7, cell / 3))
        if tile == Tile.CHEST and not props.run.is_solved:
            self._draw_sealed(x, y, jolt)
            return
        if tile == Tile.CHEST:
            props.brush.light(x, y, 72, theme.GOLD, 0.36 + 0.1 * props.sway(1.8))
        props.brush.put(self._names[tile], x, y, flash=0.5 * jolt)

    def _draw_sealed(self, x: float, y: float, jolt: float) -> None:
        props, brush = self._props, self._props.brush
        brush.put(self._names[Tile.CHEST], x, y, tint=SEALED)
        for slope in (-1, 1):
            for link in LINKS:
                brush.put("shot/chain", x + 9 * link, y + 7 * link * slope, 0.95, angle=38 * slope)
        brush.put("map/lock", x, y, 0.42)
        glimmer = 0.7 + 0.12 * props.sway(2.2) + jolt
        brush.put("fx/ward", x, y - 3, 0.92, tint=theme.PRESTIGE, opacity=glimmer, flash=0.5 * jolt)
