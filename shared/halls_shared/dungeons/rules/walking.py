"""The hero is a box that moves one axis at a time, and is eased round any corner that it clips."""

from halls_shared.dungeons.inputs import VECTORS, Way
from halls_shared.dungeons.rules import fixtures
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.state import Hero
from halls_shared.dungeons.tiles import SOLID, Tile, table
from halls_shared.dungeons.units import EAST, NORTH, SOUTH, TILE, WEST, cell_at

HALF = 88
"""From the hero's centre to the side of the box."""
CORNER_SLACK = 150
"""A corner that the box overlaps by less than this is slid round."""
SLICK_GRIP = 8
"""On slick ground the hero's pace closes one part in this many of the gap to the pace that is wanted."""
_HANDLED = table(
    (
        Tile.ROCK,
        Tile.SET_ROCK,
        Tile.CHEST,
        Tile.LEVER,
        Tile.LIT_LEVER,
        Tile.LOCK,
        Tile.BOSS_LOCK,
        Tile.SHUTTER,
    )
)


def walk(run: Run, way: Way) -> None:
    hero, tick = run.hero, run.state.tick
    if tick <= hero.shoved_until:
        if hero.is_hooked:
            hero.x, hero.y = hero.x + hero.shove_x, hero.y + hero.shove_y
            hero.is_hooked = tick < hero.shoved_until
        else:
            drift(run, hero.shove_x, hero.shove_y)
        return
    is_busy = tick < hero.busy_until
    if way and not is_busy:
        hero.facing = way
    underfoot = run.scene.tiles[cell_at(hero.x, hero.y)]
    pace = run.site.hero_stride
    if is_busy or tick < hero.chilled_until or underfoot == Tile.QUICKSAND:
        pace //= 2
    across, down = VECTORS[way]
    dx, dy = _share(across * pace, TILE), _share(down * pace, TILE)
    if underfoot == Tile.SLICK or run.site.twist.is_slick:
        dx, dy = _eased(hero.dx, dx), _eased(hero.dy, dy)
    hero.dx, hero.dy = dx, dy
    if dx or dy:
        _step(run, across, down, pace)
    else:
        hero.lean = 0


def _share(amount: int, parts: int) -> int:
    """Rounds towards zero, so that left is as fast as right."""
    return amount // parts if amount >= 0 else -(-amount // parts)


def _eased(pace: int, wanted: int) -> int:
    gap = wanted - pace
    return pace + _share(gap, SLICK_GRIP) + (gap > 0) - (gap < 0)


def _step(run: Run, across: int, down: int, pace: int) -> None:
    hero, tiles = run.hero, run.scene.tiles
    is_stopped_across = hero.dx and not _move_across(hero, tiles, hero.dx)
    is_stopped_down = hero.dy and not _move_down(hero, tiles, hero.dy)
    if is_stopped_across and across:
        side, is_straight = EAST if across > 0 else WEST, not down
    elif is_stopped_down and down:
        side, is_straight = SOUTH if down > 0 else NORTH, not across
    else:
        hero.lean = 0
        return
    ahead = cell_at(hero.x, hero.y) + side
    if _HANDLED[tiles[ahead]]:
        fixtures.lean_on(run, ahead, side)
    elif is_straight:
        hero.lean = 0
        _round_corner(hero, tiles, ahead, side, pace)


def _round_corner(hero: Hero, tiles: bytearray, ahead: int, side: int, pace: int) -> None:
    is_across = side in (EAST, WEST)
    offset = (hero.y if is_across else hero.x) % TILE - TILE // 2
    outward = 1 if offset > 0 else -1
    if not SOLID[tiles[ahead]]:
        nudge = -outward * min(pace, abs(offset))
    else:
        beside = outward * (SOUTH if is_across else EAST)
        is_open = not (SOLID[tiles[ahead + beside]] or SOLID[tiles[ahead - side + beside]])
        nudge = outward * pace * (is_open and TILE // 2 + HALF - abs(offset) < CORNER_SLACK)
    if nudge:
        (_move_down if is_across else _move_across)(hero, tiles, nudge)


def drift(run: Run, dx: int, dy: int) -> None:
    """A move that the hero did not choose."""
    if dx:
        _move_across(run.hero, run.scene.tiles, dx)
    if dy:
        _move_down(run.hero, run.scene.tiles, dy)


def _move_across(hero: Hero, tiles: bytearray, dx: int) -> bool:
    """As far as it can go, which is less than a tile. True if that is all the way."""
    column = (hero.x + dx + (HALF if dx > 0 else -HALF)) >> 8
    if SOLID[tiles[hero.y - HALF >> 8 << 4 | column]] or SOLID[tiles[hero.y + HALF >> 8 << 4 | column]]:
        hero.x = column * TILE - HALF - 1 if dx > 0 else (column + 1) * TILE + HALF
        return False
    hero.x += dx
    return True


def _move_down(hero: Hero, tiles: bytearray, dy: int) -> bool:
    row = (hero.y + dy + (HALF if dy > 0 else -HALF)) >> 8
    if SOLID[tiles[row << 4 | hero.x - HALF >> 8]] or SOLID[tiles[row << 4 | hero.x + HALF >> 8]]:
        hero.y = row * TILE - HALF - 1 if dy > 0 else (row + 1) * TILE + HALF
        return False
    hero.y += dy
    return True
