"""A room's floor as far as it lies still: slabs, lanes, dressing, water, pits and the walls' shadows."""

from random import Random

from halls_client.dungeons.room.ambience import AMBIENCE
from halls_client.dungeons.room.brush import SLAB, Brush, Camera, floor_of, middle
from halls_client.dungeons.room.tile_looks import SECRETS
from halls_client.ui import Painter, Rect, theme
from halls_shared.dungeons.layout import ENTRANCE, Room, Trial
from halls_shared.dungeons.tiles import Tile, table
from halls_shared.dungeons.units import EAST, NORTH, ROW, SIDES, SOUTH, WEST

TURNS = {NORTH: 0, EAST: 90, SOUTH: 180, WEST: 270}
BASINS = {Tile.WATER: "prop/water", Tile.FLOE: "prop/ice", Tile.PIT: "prop/pit", Tile.GAP: "prop/pit"}
RIMS = {"prop/water-edge": table([Tile.WATER, Tile.FLOE]), "prop/pit-edge": table([Tile.PIT, Tile.GAP])}
BASINS_ONLY = bytes(tile if tile in BASINS else Tile.FLOOR for tile in range(256))
"""Translates a room's tiles into those that this module tells apart."""
DRESSED = table([Tile.FLOOR, Tile.POT, Tile.PILLAR])
SEAL_RADIUS = 150
SLAB_KINDS = (0, 0, 0, 1, 1, 1, 2, 3)


def cells_inside(room: Room) -> list[int]:
    return [row * ROW + column for row in range(1, room.height + 1) for column in range(1, room.width + 1)]


def slab_of(cell: int) -> Rect:
    return Rect(cell % ROW * SLAB, cell // ROW * SLAB, SLAB, SLAB)


def _lanes(room: Room) -> set[int]:
    """None leads to a secret."""
    crossing = (room.height + 1) // 2 * ROW + (room.width + 1) // 2
    plain = [way for way in room.exits if way.door.tile not in SECRETS]
    ends = [(way.cell, way.side) for way in plain] + [(room.start + SOUTH, SOUTH)] * (room.index == ENTRANCE)
    return {cell for end, side in ends for cell in range(crossing, end, side)}


def paint_floor(painter: Painter, camera: Camera, land: str, room: Room) -> None:
    brush, luck, lanes, floor = Brush(painter, camera), Random(room.index), _lanes(room), floor_of(room)
    for cell in cells_inside(room):
        name = "path" if cell in lanes else f"floor-{luck.choice(SLAB_KINDS)}"
        grey = luck.randint(232, 255)
        brush.lay(f"{land}/{name}", slab_of(cell), (grey, grey, grey))
    with_room = floor.inset(58, 38)
    for cell in cells_inside(room):
        x, y = middle(cell)
        is_by_wall = not with_room.contains(x, y)
        is_free = DRESSED[room.tiles[cell]] and cell not in lanes
        if is_free and luck.random() < (0.36 if is_by_wall else 0.1):
            x = min(max(x + luck.uniform(-18, 18), with_room.x), with_room.right)
            y = min(max(y + luck.uniform(-14, 14), with_room.y), with_room.bottom)
            brush.put(f"{land}/decal-{luck.choice((0, 0, 1, 2))}", x, y, luck.uniform(0.85, 1.1))
    if room.index == ENTRANCE:
        brush.put("prop/stairs", *middle(room.start))
    if room.trial is Trial.BOSS:
        seal = Rect(*floor.center, 0, 0).inset(-SEAL_RADIUS, -SEAL_RADIUS)
        painter.picture("ui/ring", camera.rect(seal), tint=theme.INK, opacity=0.2)
        painter.picture(
            f"dungeons/{land}/emblem", camera.rect(seal.inset(56, 56)), tint=theme.IRON, opacity=0.22
        )
    if room.supply and room.ammo:
        brush.put("prop/supply", *middle(room.supply))
    zoom, light = floor.width * 0.56 / SLAB, AMBIENCE[land].light
    brush.put(
        "fx/light", *floor.center, zoom, stretch=room.height / room.width, tint=light, opacity=0.07, glow=True
    )


def paint_basins(painter: Painter, camera: Camera, room: Room, tiles: bytes) -> None:
    """The walls' shadows come last, since they fall on water too."""
    brush, floor = Brush(painter, camera), floor_of(room)
    cells = [cell for cell in cells_inside(room) if tiles[cell] != Tile.FLOOR]
    for cell in cells:
        brush.lay(BASINS[Tile(tiles[cell])], slab_of(cell))
    for rim, within in RIMS.items():
        for cell in cells:
            for side in SIDES if within[tiles[cell]] else ():
                if not within[tiles[cell + side]]:
                    brush.put(rim, *middle(cell), angle=TURNS[side])
    for depth in (3, 9, 16, 24):
        brush.fill(floor._replace(height=depth), theme.INK, 0.13)
        brush.fill(floor._replace(width=depth * 0.7), theme.INK, 0.12)
        brush.fill(floor._replace(x=floor.right - depth / 3, width=depth / 3), theme.INK, 0.12)
        brush.fill(floor._replace(y=floor.bottom - depth / 4, height=depth / 4), theme.INK, 0.12)
