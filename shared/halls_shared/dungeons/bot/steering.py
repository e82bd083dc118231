"""Which of the eight ways leads to a place."""

from halls_shared.dungeons.grid import toward
from halls_shared.dungeons.inputs import Way, way_of
from halls_shared.dungeons.layout import Trial
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.tiles import GROUND, SAFE, STEPS, Tile, table
from halls_shared.dungeons.units import TILE, cell_at, centre

CLOSE_ENOUGH = TILE // 7
SKID_TICKS = 6
_SAFE_BUT_STEPS = table(tile for tile in Tile if SAFE[tile] and tile not in STEPS)


def heading_to(run: Run, x: int, y: int) -> Way:
    """In a straight line. On ice it allows for the skid."""
    hero = run.hero
    across, down = x - hero.x, y - hero.y
    if run.site.twist.is_slick or run.scene.tiles[cell_at(hero.x, hero.y)] == Tile.SLICK:
        across, down = across - hero.dx * SKID_TICKS, down - hero.dy * SKID_TICKS
    return way_of(across * (abs(across) > CLOSE_ENOUGH), down * (abs(down) > CLOSE_ENOUGH))


def way_to(run: Run, goals: int) -> Way | None:
    """Round hazards if it can. None if there is no way."""
    cell = cell_at(run.hero.x, run.hero.y)
    if goals >> cell & 1:
        return heading_to(run, *centre(cell))
    for ground in (_SAFE_BUT_STEPS if run.room.trial is Trial.STEPS else SAFE, GROUND):
        cells = run.cells(ground) | goals & run.cells(GROUND)
        if (onward := toward(cell, goals, cells)) is not None:
            return heading_to(run, *centre(onward))
    return None
