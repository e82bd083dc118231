"""A room as characters by position, and walks across it."""

from collections import deque
from collections.abc import Container, Iterable

from halls_shared.dungeons.layout import Room

Spot = tuple[int, int]
Floor = dict[Spot, str]

DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1))
WALKABLE = ".=,'-xsStT12345^yYq/w><kg"
FLOWN_OVER = WALKABLE + "_~r"


class Unsolvable(Exception):
    """Says what is wrong."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Unsolvable(fault)


def spot_of(cell: int) -> Spot:
    return cell % 16, cell // 16


def floor_of(room: Room) -> Floor:
    return {
        (x, y): chr(room.tiles[16 * y + x]) for y in range(room.height + 2) for x in range(room.width + 2)
    }


def spots(floor: Floor, characters: str) -> list[Spot]:
    return [spot for spot, character in floor.items() if character in characters]


def around(spot: Spot) -> list[Spot]:
    return [(spot[0] + x, spot[1] + y) for x, y in DIRECTIONS]


def distances(start: Spot, walkable: Container[Spot]) -> dict[Spot, int]:
    found, waiting = {start: 0}, deque([start])
    while waiting:
        here = waiting.popleft()
        for spot in around(here):
            if spot in walkable and spot not in found:
                found[spot] = found[here] + 1
                waiting.append(spot)
    return found


def walk(floor: Floor, start: Spot, avoiding: Iterable[Spot] = ()) -> dict[Spot, int]:
    return distances(start, set(spots(floor, WALKABLE)).difference(avoiding))


def is_beside(spot: Spot, reached: Container[Spot]) -> bool:
    return any(other in reached for other in around(spot))
