"""Bringing an enemy into the room, and setting it moving."""

from halls_shared.dungeons import events
from halls_shared.dungeons.grid import as_set, members
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.state import Foe, Stance
from halls_shared.dungeons.tiles import BARE
from halls_shared.dungeons.units import SIDES, TILE, cell_at, centre, length, resized, ticks

MAX_FOES = 10
STIR_TICKS = ticks(500)
"""A newcomer waits this long and up to as long again, and so long once more before it attacks."""
BOSS_ENTRY_TICKS = ticks(1500)


def spawn(run: Run, kind: str, x: int, y: int) -> Foe:
    scene, breed = run.scene, run.site.breeds[kind]
    now = max(run.state.tick, scene.opens_at)
    wakes = now + (BOSS_ENTRY_TICKS if breed.aspect else STIR_TICKS + scene.luck.below(STIR_TICKS))
    foe = Foe(
        run.new_id(), kind, x, y, breed.health, wakes, wakes + STIR_TICKS, since=now, cell=cell_at(x, y)
    )
    foe.beat = scene.luck.pick(SIDES)
    scene.foes.append(foe)
    return foe


def summon(run: Run, kind: str, x: int, y: int) -> None:
    """On the free floor nearest to a point, unless the room is full."""
    if len(run.scene.foes) < MAX_FOES:
        foe = spawn(run, kind, *free_spot_near(run, x, y))
        run.events.append(events.FoeAppeared(foe.id))


def free_spot_near(run: Run, x: int, y: int) -> tuple[int, int]:
    taken = as_set([cell_at(run.hero.x, run.hero.y), *(foe.cell for foe in run.scene.foes)])
    spots = map(centre, members(run.cells(BARE) & ~taken))
    return min(spots, key=lambda spot: (spot[0] - x) ** 2 + (spot[1] - y) ** 2, default=(x, y))


def hold(run: Run, foe: Foe, stance: Stance, duration: int) -> None:
    """It stands still for so many ticks."""
    tick = run.state.tick
    foe.stance, foe.since, foe.wakes = stance, tick, tick + max(1, duration)
    foe.dx = foe.dy = 0


def glide(run: Run, foe: Foe, stance: Stance, step: tuple[int, int], duration: int, terrain: bytes) -> bool:
    """It moves by `step` a tick, and stops short of what is not in `terrain`. True if nothing stops it."""
    tiles, (dx, dy) = run.scene.tiles, step
    nose_x, nose_y = resized(dx, dy, min(run.site.breeds[foe.kind].radius, TILE * 3 // 4))
    x, y, moves = foe.x, foe.y, 0
    while moves < duration:
        x, y = x + dx, y + dy
        if not (terrain[tiles[cell_at(x, y)]] and terrain[tiles[cell_at(x + nose_x, y + nose_y)]]):
            break
        moves += 1
    hold(run, foe, stance, moves)
    if moves:
        foe.dx, foe.dy = step
        foe.cell = cell_at(foe.x + dx * moves, foe.y + dy * moves)
    return moves == duration


def face_hero(run: Run, foe: Foe) -> int:
    """Returns how far away the hero is."""
    across, down = run.hero.x - foe.x, run.hero.y - foe.y
    foe.face_x, foe.face_y = resized(across, down, TILE)
    return length(across, down)
