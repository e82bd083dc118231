"""What lies round a room's floor and never moves: the land outside, the corridors and the walls."""

from random import Random

from halls_client.dungeons.room.ambience import AMBIENCE
from halls_client.dungeons.room.brush import SLAB, Brush, Camera, floor_of, middle
from halls_client.ui import Painter, Rect, theme
from halls_shared.dungeons.layout import Exit, Room
from halls_shared.dungeons.units import EAST, NORTH, SOUTH, WEST

FACE_HEIGHT = 80
GROUND_SIZE = 128
MARGIN = 70
"""Drawn beyond the canvas, where a shake or a slide may uncover it."""
KERB = SLAB // 2
OUTSIDE = (190, 190, 200)
HEADINGS = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}


def walls_of(room: Room) -> Rect:
    return Rect(0, -FACE_HEIGHT, (room.width + 2) * SLAB, (room.height + 2) * SLAB + FACE_HEIGHT)


def torch_columns(room: Room) -> list[int]:
    """They stand evenly about the north door's place."""
    door = (room.width + 1) // 2
    return [door + away for away in (-5, -2, 2, 5) if 1 <= door + away <= room.width]


def paint_masonry(painter: Painter, camera: Camera, land: str, room: Room, ways: tuple[Exit, ...]) -> None:
    """`ways` are the exits that are no secret."""
    brush, sight = Brush(painter, camera), camera.sight.inset(-MARGIN, -MARGIN)
    corridors = [_corridor(way, sight) for way in ways]
    _paint_land(brush, land, room, sight, corridors)
    _paint_shadow(brush, walls_of(room))
    for way, slabs in zip(ways, corridors, strict=True):
        _paint_corridor(brush, land, way, slabs)
    _paint_walls(brush, land, room)


def _corridor(way: Exit, sight: Rect) -> list[Rect]:
    (x, y), (across, down), slabs = middle(way.cell), HEADINGS[way.side], []
    while sight.contains(x, y):
        x, y = x + across * SLAB, y + down * SLAB
        slabs.append(Rect(x - SLAB / 2, y - SLAB / 2, SLAB, SLAB))
    return slabs


def _extent(slabs: list[Rect]) -> Rect:
    first, last = min(slabs), max(slabs)
    return Rect(first.x, first.y, last.right - first.x, last.bottom - first.y)


def _paint_land(brush: Brush, land: str, room: Room, sight: Rect, corridors: list[list[Rect]]) -> None:
    hidden = walls_of(room)
    for y in range(int(sight.y), int(sight.bottom), GROUND_SIZE):
        for x in range(int(sight.x), int(sight.right), GROUND_SIZE):
            if not (hidden.contains(x, y) and hidden.contains(x + GROUND_SIZE, y + GROUND_SIZE)):
                brush.lay(f"{land}/ground", Rect(x, y, GROUND_SIZE, GROUND_SIZE), OUTSIDE)
    luck, gap, places = Random(room.index), AMBIENCE[land].scenery_gap, []
    kept_clear = [_extent(slabs).inset(-30, -50) for slabs in corridors if slabs]
    kept_clear.append(hidden.inset(-gap / 5, 0))
    for row in range(int(sight.height / gap / 0.8) + 1):
        for column in range(int(sight.width / gap) + 1):
            across = sight.x + (column + row % 2 / 2 + luck.uniform(-0.2, 0.2)) * gap
            down = sight.y + (row + luck.uniform(-0.2, 0.2)) * gap * 0.8
            if not any(rect.contains(across, down) for rect in kept_clear):
                places.append((down, across))
    for down, across in sorted(places):
        shade = theme.blend(OUTSIDE, theme.SLATE, luck.uniform(0, 0.3))
        brush.put(
            f"{land}/scenery-{luck.choice((0, 0, 1, 1, 2))}",
            across,
            down,
            luck.uniform(0.8, 1.05),
            tint=shade,
        )


def _paint_shadow(brush: Brush, walls: Rect) -> None:
    for reach in (6, 14, 24):
        for x in (walls.x - reach, walls.right):
            brush.fill(Rect(x, walls.y, reach, walls.height + reach), theme.INK, 0.16)
        brush.fill(Rect(walls.x, walls.bottom, walls.width, reach), theme.INK, 0.16)


def _paint_corridor(brush: Brush, land: str, way: Exit, slabs: list[Rect]) -> None:
    is_level = way.side in (EAST, WEST)
    for index, slab in enumerate(slabs):
        brush.lay(f"{land}/path", slab, theme.blend(theme.WHITE, theme.INK, min(0.62, 0.4 + 0.06 * index)))
        for along in (0, KERB):
            for aside in (-KERB, SLAB):
                x, y = (along, aside) if is_level else (aside, along)
                brush.lay(f"{land}/wall-top", Rect(slab.x + x, slab.y + y, KERB, KERB), OUTSIDE)
        brush.fill(slab._replace(height=12) if is_level else slab._replace(width=10), theme.INK, 0.35)


def _paint_walls(brush: Brush, land: str, room: Room) -> None:
    floor, cap = floor_of(room), f"{land}/wall-top"
    face_top = floor.y - FACE_HEIGHT
    for column in range(room.width + 2):
        brush.lay(cap, Rect(column * SLAB, face_top - SLAB, SLAB, SLAB))
        brush.lay(cap, Rect(column * SLAB, floor.bottom, SLAB, SLAB))
    for x in (0, floor.right):
        brush.lay(cap, Rect(x, face_top, SLAB, FACE_HEIGHT))
        for row in range(1, room.height + 1):
            brush.lay(cap, Rect(x, row * SLAB, SLAB, SLAB))
    for column in range(1, room.width + 1):
        brush.lay(f"{land}/wall-face", Rect(column * SLAB, face_top, SLAB, FACE_HEIGHT))
    brush.fill(Rect(floor.x, face_top, floor.width, 9), theme.INK, 0.35)
    door = (room.width + 1) // 2
    has_door = any(way.side == NORTH for way in room.exits)
    away = 3 + room.index % 2
    for column in (door - away, door + away, *(() if has_door else (door,))):
        if 1 <= column <= room.width:
            brush.put(f"{land}/hanging", (column + 0.5) * SLAB, face_top)
