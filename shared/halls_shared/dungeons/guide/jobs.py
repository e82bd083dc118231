"""The next thing to do in this room: where to stand, which way to face, and with what."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import product

from halls_shared.dungeons.grid import as_set, cells_of, flood, members
from halls_shared.dungeons.layout import Exit, Room, Trial
from halls_shared.dungeons.rules.fixtures import LEVERS
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.weapons import Use, Weapon
from halls_shared.dungeons.tiles import CLEAR, GROUND, STEPS, TARGETS, Tile, table
from halls_shared.dungeons.units import SIDES

_ROCKS = table([Tile.ROCK, Tile.SET_ROCK])
_TIMERS = table([Tile.TIMER])
_WEAPON_WORK = table([Tile.SWITCH, *TARGETS])


class Act(Enum):
    STAND = auto()
    LEAN = auto()
    """Walk on into a rock, a chest or a door."""
    STRIKE = auto()
    RESET = auto()
    FIGHT = auto()


@dataclass(frozen=True, slots=True)
class Job:
    act: Act
    target: int = 0
    """The cell to point at."""
    stands: tuple[tuple[int, int], ...] = ()
    """The cells that it can be done from, each with the side to face."""
    weapon: Weapon | None = None


def job_here(run: Run) -> Job:
    """Of a room that is unsolved, or whose chest is shut."""
    room, tiles = run.room, bytes(run.scene.tiles)
    if run.is_solved:
        return _beside(Act.LEAN, tiles, tiles.index(Tile.CHEST))
    match room.trial:
        case Trial.ROCKS:
            return _next_push(room, tiles)
        case Trial.LEVERS:
            return _beside(Act.STRIKE, tiles, _next_lever(tiles), run.content.sword)
        case Trial.STEPS:
            return _stand_on([tiles.index(STEPS[run.scene.steps])])
        case Trial.TIMERS:
            return _stand_on(list(members(cells_of(tiles, _TIMERS))))
        case Trial.WEAPON:
            return _weapon_job(run, tiles)
    return Job(Act.FIGHT)


def leave_by(way: Exit) -> Job:
    return Job(Act.LEAN, way.cell, ((way.apron, way.side),))


def way_back(run: Run, cell: int) -> Job | None:
    """For a hero who has hooked across to an island."""
    if Tile.POST not in run.scene.tiles or not (ground := run.cells(GROUND)) >> cell & 1:
        return None
    if (island := flood(1 << cell, ground)) >> run.room.start & 1:
        return None
    return _hook_from(run, bytes(run.scene.tiles), island)


def _stand_on(cells: list[int]) -> Job:
    return Job(Act.STAND, cells[0], tuple((cell, 0) for cell in cells))


def _beside(act: Act, tiles: bytes, cell: int, weapon: Weapon | None = None) -> Job:
    return Job(act, cell, tuple((cell - side, side) for side in SIDES if GROUND[tiles[cell - side]]), weapon)


def _next_push(room: Room, tiles: bytes) -> Job:
    """It knows one solution. Rocks that have left it are put back."""
    rocks, now = cells_of(room.tiles, _ROCKS), cells_of(tiles, _ROCKS)
    for push in room.pushes:
        if rocks == now:
            return Job(Act.LEAN, push.rock, ((push.rock - push.side, push.side),))
        rocks ^= 1 << push.rock | 1 << push.rock + push.side
    return Job(Act.RESET)


@lru_cache(maxsize=64)
def _next_lever(tiles: bytes) -> int:
    levers = list(members(cells_of(tiles, LEVERS)))
    for pulls in sorted(product((1, 0), repeat=len(levers)), key=sum):
        turns = (sum(pulls[max(0, index - 1) : index + 2]) % 2 for index in range(len(levers)))
        if all(turn == (tiles[lever] == Tile.LEVER) for turn, lever in zip(turns, levers, strict=True)):
            return levers[pulls.index(1)]
    return levers[0]


def _weapon_job(run: Run, tiles: bytes) -> Job:
    mainland = flood(1 << run.room.start, cells_of(tiles, GROUND))
    cell = next(members(cells_of(tiles, _WEAPON_WORK)))
    if mainland >> cell & 1:
        return _stand_on([cell])
    targets = [cell + side for side in SIDES] if tiles[cell] == Tile.SWITCH else [cell]
    for name, target in product(run.room.needs, targets):
        if (weapon := run.content.weapon[name]).tiles[tiles[target]]:
            return Job(Act.STRIKE, target, _firing_spots(tiles, target, weapon, mainland), weapon)
    return _hook_from(run, tiles, mainland) or Job(Act.FIGHT)


def _hook_from(run: Run, tiles: bytes, land: int) -> Job | None:
    """To a post that stands on other ground."""
    hooks = [weapon for weapon in run.content.weapons if weapon.use is Use.HOOK]
    for hook, post in product(hooks, members(cells_of(tiles, table([Tile.POST])))):
        if not as_set(post + side for side in SIDES) & land:
            return Job(Act.STRIKE, post, _firing_spots(tiles, post, hook, land), hook)
    return None


def _firing_spots(tiles: bytes, target: int, weapon: Weapon, land: int) -> tuple[tuple[int, int], ...]:
    """On each side, the nearest ground with nothing between that stops this weapon."""
    spots = []
    for side in SIDES:
        for distance in range(1, min(4, max(1, weapon.reach // 10)) + 1):
            if land >> (cell := target - side * distance) & 1:
                spots.append((cell, side))
                break
            is_passed = weapon.use is Use.ARC or (weapon.use is Use.THRUST and tiles[cell] == Tile.BARS)
            if not (CLEAR[tiles[cell]] or is_passed):
                break
    return tuple(spots)
