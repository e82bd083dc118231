"""What the hero knows of the dungeon's map."""

from typing import NamedTuple

from halls_shared.dungeons.layout import Door, Prize, Room
from halls_shared.dungeons.rules.doors import is_open
from halls_shared.dungeons.rules.run import Run
from halls_shared.dungeons.tiles import Tile

_SECRET = (Tile.CRACK, Tile.HOLLOW)


class ChartedRoom(NamedTuple):
    room: Room
    is_seen: bool
    is_lair: bool
    """And known to be."""
    prize: Prize | None
    """In a chest that is known of and still shut. Only the compass tells a key from any other."""
    is_unsolved: bool


class ChartedDoor(NamedTuple):
    door: Door
    tile: Tile
    """As it stands, or a doorway if the hero has not seen it."""


def chart(run: Run) -> tuple[list[ChartedRoom], list[ChartedDoor]]:
    """Rooms seen and those next to them; with the map, all but secrets; with the compass, chests."""
    state, dungeon, seen = run.state, run.site.dungeon, set(run.state.seen)
    doors = []
    for door in dungeon.doors:
        is_seen, has_opened = not seen.isdisjoint(door.rooms), is_open(state, door)
        if (is_seen or state.has_map) and (has_opened or door.tile not in _SECRET):
            doors.append(ChartedDoor(door, door.tile if is_seen and not has_opened else Tile.DOORWAY))
    known = seen | {index for charted in doors for index in charted.door.rooms}
    rooms = []
    for room in dungeon.rooms:
        is_seen, is_lair = room.index in seen, room.index == dungeon.lair
        has_chest = room.prize is not None and room.index not in state.looted
        if room.index in known or (state.has_compass and (is_lair or has_chest)):
            is_key = state.has_compass and room.prize in (Prize.KEY, Prize.BOSS_KEY)
            prize = (
                (room.prize if is_key else Prize.COINS)
                if has_chest and (is_seen or state.has_compass)
                else None
            )
            is_found = state.has_compass or dungeon.lair - 1 in seen
            rooms.append(
                ChartedRoom(
                    room, is_seen, is_lair and is_found, prize, is_seen and room.index not in state.solved
                )
            )
    return rooms, doors


def is_dark(run: Run) -> bool:
    """A weapon that lights braziers lights a room too, while it is in hand."""
    tool = run.content.weapon.get(run.hero.tool)
    return run.room.is_dark and not (tool and tool.tiles[Tile.BRAZIER])
