"""A word for a player who is stuck, and where to look."""

from typing import NamedTuple

from halls_shared.dungeons.guide.jobs import Act, job_here, way_back
from halls_shared.dungeons.guide.route import Route, direct_route
from halls_shared.dungeons.layout import Prize, Trial
from halls_shared.dungeons.rules.doors import is_shut_in
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.schema.world import Supply
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import EAST, NORTH, SOUTH, TICKS_PER_SECOND, WEST, cell_at
from halls_shared.wording import counted

STUCK_TICKS = 45 * TICKS_PER_SECOND
COMPASS_POINTS = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}
TASKS = {
    Trial.AMBUSH: "Slay every enemy.",
    Trial.ROCKS: "Push each rock onto a plate.",
    Trial.LEVERS: "Light every lamp. A lever turns its own, and those beside it.",
    Trial.STEPS: "Tread on the plates in order, from one pip upwards.",
    Trial.TIMERS: "Press all four buttons before the time runs out.",
    Trial.WEAPON: "One of your weapons is the key to this room.",
    Trial.BOSS: "Slay the boss.",
}
_SOUGHT = {Prize.KEY: "A key", Prize.BOSS_KEY: "The boss key", Prize.WEAPON: "A new weapon"}


class Hint(NamedTuple):
    text: str
    cell: int | None = None
    """In this room."""
    room: int | None = None
    """To mark on the map."""


def task(run: Run) -> str:
    """What this room asks, which anyone may know. Empty if it asks nothing."""
    if run.is_solved:
        return ""
    if not all(name in run.hero.weapons for name in run.room.needs):
        return "This room takes a weapon that you have yet to find."
    return TASKS.get(run.room.trial, "")


def seems_stuck(run: Run) -> bool:
    return run.terms.allows_hints and run.state.tick - run.state.advanced_at > STUCK_TICKS


def hint(run: Run) -> Hint:
    if not run.terms.allows_hints:
        return Hint("There are no hints in a contest.")
    if (back := way_back(run, cell_at(run.hero.x, run.hero.y))) and back.weapon:
        return Hint(back.weapon.advice, back.target)
    if is_shut_in(run):
        return _fight_hint(run)
    can_solve = not run.is_solved and all(name in run.hero.weapons for name in run.room.needs)
    if can_solve or (run.is_solved and Tile.CHEST in run.scene.tiles):
        return _room_hint(run)
    route = direct_route(run)
    return _route_hint(run, route) if route else Hint("No way leads on from here.")


def _fight_hint(run: Run) -> Hint:
    foe = run.boss or next(iter(run.scene.foes))
    breed = run.site.breeds[foe.kind]
    aspect = f" {breed.aspect.description}" if breed.aspect else ""
    return Hint(f"{breed.creature.name}: {breed.creature.description}{aspect}", cell_at(foe.x, foe.y))


def _room_hint(run: Run) -> Hint:
    job = job_here(run)
    if run.is_solved:
        return Hint("Walk into the chest to open it.", job.target)
    if job.act is Act.RESET:
        return Hint("Put the rocks back where they began, then ask again.")
    if run.room.trial is Trial.ROCKS:
        return Hint(f"Push this rock one step {COMPASS_POINTS[job.stands[0][1]]}.", job.target)
    if run.room.trial is Trial.LEVERS:
        return Hint("Pull this lever next.", job.target)
    if job.weapon and job.weapon.ammo and not run.hero.stock[Supply(job.weapon.ammo)]:
        return Hint(f"Pick up more {job.weapon.ammo} here.", run.room.supply)
    if job.weapon:
        return Hint(job.weapon.advice, job.target)
    return Hint(TASKS[Trial.TIMERS] if run.room.trial is Trial.TIMERS else "Step here next.", job.target)


def _route_hint(run: Run, route: Route) -> Hint:
    assert route.exit is not None
    goal = run.site.dungeon.rooms[route.goal]
    sought = _SOUGHT.get(goal.prize) if goal.prize else None
    sought = sought or ("The boss" if goal.trial is Trial.BOSS else "What bars the way")
    text = f"{sought} is {counted(route.distance, 'room')} away. Go {COMPASS_POINTS[route.exit.side]}."
    return Hint(text, route.exit.cell, route.goal)
