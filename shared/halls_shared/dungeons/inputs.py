"""One tick's controls: `(way, buttons, verb, subject)`. A tick carries at most one order."""

from enum import IntEnum
from typing import NamedTuple

from halls_shared.contract import Input
from halls_shared.dungeons.units import EAST, NORTH, SOUTH, TILE, TURN, WEST, turned

SWORD = 1
"""It also raises a hero who has lain dead for a second."""
TOOL = 2


class Way(IntEnum):
    NONE = 0
    NORTH = 1
    NORTH_EAST = 2
    EAST = 3
    SOUTH_EAST = 4
    SOUTH = 5
    SOUTH_WEST = 6
    WEST = 7
    NORTH_WEST = 8


WAYS = tuple(Way)
VECTORS = ((0, 0), *(turned(0, -TILE, eighth * TURN // 8) for eighth in range(8)))
"""For each way, a tile long."""
WAY_OF_SIDE = {NORTH: Way.NORTH, EAST: Way.EAST, SOUTH: Way.SOUTH, WEST: Way.WEST}
_BY_SIGNS = {((x > 0) - (x < 0), (y > 0) - (y < 0)): way for way, (x, y) in zip(Way, VECTORS, strict=True)}


def way_of(x: int, y: int) -> Way:
    """The nearest of the eight to a vector, with y running down."""
    across, down = (x > 0) - (x < 0), (y > 0) - (y < 0)
    return _BY_SIGNS[across * (12 * abs(x) >= 5 * abs(y)), down * (12 * abs(y) >= 5 * abs(x))]


class Verb(IntEnum):
    NONE = 0
    WIELD = 1
    """The subject is a place in the content's weapons."""
    DRINK = 2
    RESET_ROOM = 3
    """Puts a puzzle's rocks back, and the hero at the door."""
    SKIP = 4
    """This and those after it work in practice only."""
    INVINCIBLE = 5
    SPAWN = 6
    """The subject is a place in the content's enemies."""
    GIVE = 7
    """The subject is a place in the content's weapons."""
    TELEPORT = 8
    """The subject is a room."""
    DUNGEON = 9
    """The subject is a dungeon's number."""


class Order(NamedTuple):
    verb: Verb = Verb.NONE
    subject: int = 0


NO_ORDER = Order()


def tick(way: Way = Way.NONE, buttons: int = 0, order: Order = NO_ORDER) -> Input:
    return (int(way), buttons, int(order.verb), order.subject)


WAIT = tick()
