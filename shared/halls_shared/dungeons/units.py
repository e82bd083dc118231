"""Measures. Content is written in tenths of a tile and milliseconds; a run counts in 256ths and ticks.

A room's tiles, its ring of walls included, are numbered in rows of 16, with y running down.
"""

from math import isqrt

TICKS_PER_SECOND = 30
TILE = 256
ROW = 16
CELLS = ROW * 14
QUARTERS = 4
"""The hero's health counts quarters of a heart."""
DUNGEON_COUNT = 100

NORTH, EAST, SOUTH, WEST = SIDES = (-ROW, 1, ROW, -1)
"""The step from a cell to its neighbour, which also names a room's sides."""

TURN = 64
"""Angles count this many to the full circle, clockwise."""
_QUARTER_SINE = (0, 25, 50, 74, 98, 121, 142, 162, 181, 198, 213, 226, 237, 245, 251, 255, 256)
_HALF_SINE = _QUARTER_SINE + _QUARTER_SINE[-2:0:-1]
_SINE = _HALF_SINE + tuple(-value for value in _HALF_SINE)


def ticks(milliseconds: int) -> int:
    return (milliseconds * TICKS_PER_SECOND + 500) // 1000


def span(tenths: int) -> int:
    return tenths * TILE // 10


def stride(tenths_per_second: int) -> int:
    """The distance covered in a tick."""
    return span(tenths_per_second) // TICKS_PER_SECOND


def cell_at(x: int, y: int) -> int:
    return y >> 8 << 4 | x >> 8


def centre(cell: int) -> tuple[int, int]:
    return cell % ROW * TILE + TILE // 2, cell // ROW * TILE + TILE // 2


def length(x: int, y: int) -> int:
    return isqrt(x * x + y * y)


def resized(x: int, y: int, size: int) -> tuple[int, int]:
    """The vector of this size in the same direction, which is down if it has none. Mirrors exactly."""
    was = isqrt(x * x + y * y)
    if not was:
        return 0, size
    across, down = abs(x) * size // was, abs(y) * size // was
    return across if x > 0 else -across, down if y > 0 else -down


def turned(x: int, y: int, angle: int) -> tuple[int, int]:
    sine, cosine = _SINE[angle % TURN], _SINE[(angle + TURN // 4) % TURN]
    return (x * cosine - y * sine + TILE // 2) // TILE, (x * sine + y * cosine + TILE // 2) // TILE


def is_within_cone(x: int, y: int, facing: tuple[int, int], half_angle: int) -> bool:
    """`facing` is a tile long."""
    return x * facing[0] + y * facing[1] >= length(x, y) * _SINE[(half_angle + TURN // 4) % TURN]
