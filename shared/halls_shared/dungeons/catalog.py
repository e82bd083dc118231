"""What a seed holds: its map, the way through, and every room."""

from collections.abc import Iterator
from itertools import pairwise

from halls_shared.contract import CatalogRow
from halls_shared.dungeons.layout import ENTRANCE, Dungeon, Room, Trial
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.site import site_of
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import ROW
from halls_shared.dungeons.views.hints import COMPASS_POINTS

_DOOR_SIGNS = {Tile.LOCK: "K", Tile.BOSS_LOCK: "B", Tile.SHUTTER: "S", Tile.CRACK: "*", Tile.HOLLOW: "?"}
_LEGEND = "K lock, B boss's lock, S shutter, * cracked wall, ? hollow wall"
_DOOR_NAMES = {Tile.LOCK: " (unlock)", Tile.BOSS_LOCK: " (boss key)"}


def catalog(content: Content, seed: int) -> list[CatalogRow]:
    dungeon = site_of(content, seed).dungeon
    plan = dungeon.plan
    about = (
        f"{plan.name}: {content.theme[plan.theme].name}, difficulty {plan.tier}, {plan.rooms} rooms",
        f"{plan.boss}, the {content.aspect[plan.aspect].name} {content.creature[plan.body].name}",
    )
    sections = {
        "dungeon": about,
        "map": (*_map(dungeon), _LEGEND),
        "solution": tuple(_solution(content, dungeon)),
        "rooms": tuple(_describe(content, room) for room in dungeon.rooms),
    }
    return [{"part": part, "text": line} for part, lines in sections.items() for line in lines]


def _map(dungeon: Dungeon) -> list[str]:
    left, top = min(room.column for room in dungeon.rooms), min(room.row for room in dungeon.rooms)
    spots = [(4 * (room.column - left), 2 * (room.row - top)) for room in dungeon.rooms]
    lines = [[" "] * (max(x for x, _ in spots) + 2) for _ in range(max(y for _, y in spots) + 1)]
    for index, (x, y) in enumerate(spots):
        lines[y][x : x + 2] = f"{index:02}"
    for door in dungeon.doors:
        (x, y), (_, other_y) = sorted(spots[index] for index in door.rooms)
        if y == other_y:
            lines[y][x + 2 : x + 4] = "-" + _DOOR_SIGNS.get(door.tile, "-")
        else:
            lines[y + 1][x] = _DOOR_SIGNS.get(door.tile, "|")
    return ["".join(line).rstrip() for line in lines]


def _solution(content: Content, dungeon: Dungeon) -> Iterator[str]:
    here, unlocked = ENTRANCE, list[int]()
    for errand in dungeon.errands:
        steps = []
        for before, after in _walk(dungeon, here, errand):
            way = next(way for way in dungeon.rooms[before].exits if way.beyond == after)
            steps.append(
                COMPASS_POINTS[way.side] + _DOOR_NAMES.get(way.door.tile, "") * (way.door.id not in unlocked)
            )
            unlocked.append(way.door.id)
        here, room = errand, dungeon.rooms[errand]
        prize = f"; take the {room.prize.replace('-', ' ')}" if room.prize else ""
        yield f"Go {', '.join(steps)} to {errand:02}: {_task(content, room)}{prize}"


def _walk(dungeon: Dungeon, start: int, goal: int) -> list[tuple[int, int]]:
    """By the doors that first joined the rooms, since a loop may still be shut."""
    back, onward = _from_entrance(dungeon, start), _from_entrance(dungeon, goal)
    shared = sum(index in onward for index in back)
    rooms = [*reversed(back[shared:]), *onward[shared - 1 :]]
    return list(pairwise(rooms))


def _from_entrance(dungeon: Dungeon, index: int) -> list[int]:
    return (
        [ENTRANCE]
        if index == ENTRANCE
        else [*_from_entrance(dungeon, dungeon.rooms[index].exits[0].beyond), index]
    )


def _task(content: Content, room: Room) -> str:
    pushes = (f"({push.rock % ROW},{push.rock // ROW}) {COMPASS_POINTS[push.side]}" for push in room.pushes)
    return {
        Trial.AMBUSH: "slay every enemy",
        Trial.ROCKS: f"push {', '.join(pushes)}",
        Trial.LEVERS: "light every lever",
        Trial.STEPS: "tread the plates in order",
        Trial.TIMERS: "press the four buttons in time",
        Trial.WEAPON: "use the " + " and the ".join(content.weapon[name].name for name in room.needs),
        Trial.BOSS: "slay the boss",
    }.get(room.trial, "walk in")


def _describe(content: Content, room: Room) -> str:
    facts = (
        f"{room.index:02} {room.width}x{room.height}",
        "secret" * room.is_secret,
        "dark" * room.is_dark,
        room.trial.value * (room.trial is not Trial.NONE),
        f"chest: {room.prize}" if room.prize else "",
        ", ".join(content.creature[kind].name for kind, _ in room.foes),
    )
    return "; ".join(filter(None, facts))
