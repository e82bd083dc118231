"""Proofs for the puzzles that take no weapon. Each raises `Unsolvable`, or leaves the floor solved."""

from itertools import pairwise, permutations

from halls_shared.dungeons.layout import Room
from solvability.floor import Floor, Spot, is_beside, require, spot_of, spots, walk

_STEP_OF_SIDE = {1: (1, 0), -1: (-1, 0), 16: (0, 1), -16: (0, -1)}


def prove_rocks(room: Room, floor: Floor, start: Spot) -> None:
    """Checks the solution that the room offers, push by push.

    That covers every other state of the rocks, which goes back to the first when the hero asks or leaves.
    """
    plates, hero = set(spots(floor, "x@")), start
    require("x" in floor.values(), "no plate is bare")
    for push in room.pushes:
        (x, y), (across, down) = spot_of(push.rock), _STEP_OF_SIDE[push.side]
        behind, to = (x - across, y - down), (x + across, y + down)
        require(floor[x, y] in "O@" and behind in walk(floor, hero), f"no rock can be pushed at {x},{y}")
        is_inner = 1 < to[0] < room.width and 1 < to[1] < room.height
        require(is_inner and floor[to] in ".x", f"the rock at {x},{y} is blocked")
        floor[x, y], floor[to], hero = "x" if (x, y) in plates else ".", "@" if to in plates else "O", behind
    require("x" not in floor.values(), "the rocks leave a plate bare")
    require(start in walk(floor, hero), "the solved rocks shut the hero in")


def prove_levers(floor: Floor, start: Spot) -> None:
    """A pull undoes itself, so what can be reached from the first state can be from all that follow."""
    levers, reached = spots(floor, "lL"), walk(floor, start)
    usable = [index for index, lever in enumerate(levers) if is_beside(lever, reached)]
    states = {tuple(floor[lever] == "L" for lever in levers)}
    require("l" in floor.values(), "no lever is dark")
    for pulled in usable:
        states |= {
            tuple(is_lit != (abs(index - pulled) <= 1) for index, is_lit in enumerate(state))
            for state in states
        }
    require((True,) * len(levers) in states, "no pulls light every lever")


def prove_steps(floor: Floor, start: Spot) -> None:
    """A wrong step starts the count again from wherever that step is."""
    steps = sorted(spots(floor, "12345"), key=floor.__getitem__)
    require(steps and "12345".startswith("".join(floor[step] for step in steps)), "a step is missing")
    for index, (here, onward) in enumerate(pairwise([start, *steps])):
        require(onward in walk(floor, here, steps[index + 1 :]), f"step {index + 1} lies behind a later one")


def prove_timers(room: Room, floor: Floor, start: Spot, tiles_per_second: float) -> None:
    timers = spots(floor, "t")
    require(timers and set(timers) <= walk(floor, start).keys(), "a timer cannot be reached")
    lengths = {timer: walk(floor, timer) for timer in timers}
    shortest = min(sum(lengths[one][other] for one, other in pairwise(tour)) for tour in permutations(timers))
    require(shortest / tiles_per_second * 30 < room.timer_ticks, "the timers run out too soon")


def prove_fight(room: Room, floor: Floor, start: Spot) -> None:
    """The sword is enough for any enemy that can be walked up to."""
    reached = walk(floor, start)
    require(room.foes, "there is nothing to fight")
    for kind, cell in room.foes:
        require(spot_of(cell) in reached, f"a {kind} is out of reach")
