"""Which room to make for, and by which door."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from halls_shared.dungeons.layout import Door, Dungeon, Exit, Prize, Room
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.tiles import Tile


class _Standing(NamedTuple):
    """All that a route depends on."""

    room: int
    opened: tuple[int, ...]
    solved: tuple[int, ...]
    looted: tuple[int, ...]
    weapons: tuple[str, ...]
    has_key: bool
    has_boss_key: bool


@dataclass(frozen=True)
class Route:
    goal: int
    exit: Exit | None
    """None if the goal is this room."""
    distance: int = 0


def direct_route(run: Run) -> Route | None:
    """To the nearest room that the way to the boss needs. None only where debugging has stranded the hero."""
    return _route(run.site.dungeon, _standing(run), is_direct=True)


def curious_route(run: Run) -> Route | None:
    """To the nearest room with anything left to do, and to the boss last. It takes no secret door."""
    return _route(run.site.dungeon, _standing(run), is_direct=False)


def _standing(run: Run) -> _Standing:
    state = run.state
    lists = (tuple(state.opened), tuple(state.solved), tuple(state.looted))
    return _Standing(state.scene.room, *lists, tuple(run.hero.weapons), state.keys > 0, state.has_boss_key)


@lru_cache(maxsize=512)
def _route(dungeon: Dungeon, standing: _Standing, is_direct: bool) -> Route | None:
    routes = [
        route
        for route in _routes(dungeon, standing, is_direct)
        if _has_work(dungeon.rooms[route.goal], standing)
    ]
    if is_direct:
        needed = [route for route in routes if route.goal in dungeon.errands]
        # A key that was spent on a vault is made good by the vault's own.
        routes = needed or [route for route in routes if dungeon.rooms[route.goal].prize is Prize.KEY]
    return min(routes, key=lambda route: route.goal == dungeon.lair and bool(route.exit), default=None)


def _routes(dungeon: Dungeon, standing: _Standing, is_direct: bool) -> list[Route]:
    """To each room that can be reached, nearest first."""
    routes, reached = [Route(standing.room, None)], {standing.room}
    for route in routes:
        for way in dungeon.rooms[route.goal].exits:
            if way.beyond not in reached and _can_pass(way.door, standing, is_direct):
                reached.add(way.beyond)
                routes.append(Route(way.beyond, route.exit or way, route.distance + 1))
    return routes


def _can_pass(door: Door, standing: _Standing, is_direct: bool) -> bool:
    if door.tile is Tile.DOORWAY or door.id in standing.opened or door.keeper in standing.solved:
        return True
    if door.tile is Tile.LOCK:
        return standing.has_key and (door.is_on_spine or not is_direct)
    return door.tile is Tile.BOSS_LOCK and standing.has_boss_key


def _has_work(room: Room, standing: _Standing) -> bool:
    if room.index not in standing.solved:
        return all(name in standing.weapons for name in room.needs)
    return room.prize is not None and room.index not in standing.looted
