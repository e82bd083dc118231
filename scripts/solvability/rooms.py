"""What can be done in one room with a set of weapons, shown on its tiles."""

from collections.abc import Sequence
from dataclasses import dataclass

from halls_shared.dungeons.layout import Room
from halls_shared.dungeons.schema.weapons import Weapon
from solvability import puzzles
from solvability.arms import TO_STRIKE, work_through
from solvability.floor import Floor, Spot, floor_of, is_beside, require, spot_of, spots, walk


@dataclass(frozen=True)
class Verdict:
    is_solved: bool
    is_looted: bool
    breached: frozenset[int]
    """The secret doors that can be opened from this side."""


def judge(room: Room, weapons: Sequence[Weapon], tiles_per_second: float) -> Verdict:
    """Raises `Unsolvable` for what no weapon could mend."""
    floor, start = floor_of(room), spot_of(room.start)
    _require_doors_joined(room, floor, start)
    match room.trial:
        case "rocks":
            puzzles.prove_rocks(room, floor, start)
        case "levers":
            puzzles.prove_levers(floor, start)
        case "steps":
            puzzles.prove_steps(floor, start)
        case "timers":
            puzzles.prove_timers(room, floor, start, tiles_per_second)
        case "ambush" | "boss":
            puzzles.prove_fight(room, floor, start)
        case "weapon":
            require(spots(floor, TO_STRIKE + "s"), "its puzzle has nothing to strike or press")
    reached = work_through(room, floor, start, weapons)
    is_solved = not spots(floor, TO_STRIKE) and reached.issuperset(spots(floor, "s"))
    return Verdict(
        is_solved,
        is_solved and any(is_beside(chest, reached) for chest in spots(floor, "$")),
        frozenset(way.door.id for way in room.exits if floor[spot_of(way.cell)] == "D"),
    )


def _require_doors_joined(room: Room, floor: Floor, start: Spot) -> None:
    """With no weapon, and wherever rocks may have been pushed. So it never matters which door one came by."""
    pushable = [(x, y) for x in range(2, room.width) for y in range(2, room.height)] * (room.trial == "rocks")
    reached = walk(floor, start, pushable)
    require(floor[start] == ".", "its south side cannot be walked to")
    for way in room.exits:
        require(floor[spot_of(way.cell)] == chr(way.door.tile), f"door {way.door.id} is not in its wall")
        require(is_beside(spot_of(way.cell), reached), f"door {way.door.id} cannot be walked to")
