"""Ways across a room. A set of cells is an integer with a bit for each, so one shift moves them all."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from halls_shared.dungeons.units import EAST, NORTH, ROW, SIDES, SOUTH, TILE, WEST, cell_at, length

_DIGITS = bytes.maketrans(b"\0\1", b"01")
_CORNERS = ((NORTH, EAST), (SOUTH, EAST), (SOUTH, WEST), (NORTH, WEST))


@lru_cache(maxsize=4096)
def cells_of(tiles: bytes, table: bytes) -> int:
    return int(tiles.translate(table).translate(_DIGITS)[::-1], 2)


def as_set(cells: Iterable[int]) -> int:
    found = 0
    for cell in cells:
        found |= 1 << cell
    return found


def members(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def grown(cells: int) -> int:
    return cells | cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


def flood(start: int, ground: int) -> int:
    """The cells that a walk from the set `start` reaches."""
    while (wider := grown(start) & ground | start) != start:
        start = wider
    return start


def neighbours(cell: int, ground: int) -> list[int]:
    """Those one step away, diagonals last and only where they cut no corner."""
    near = [cell + side for side in SIDES if ground >> cell + side & 1]
    return near + [
        cell + first + second
        for first, second in _CORNERS
        if cell + first in near and cell + second in near and ground >> cell + first + second & 1
    ]


def toward(cell: int, goals: int, ground: int, taken: int = 0) -> int | None:
    """The neighbour, not `taken`, that is the shortest walk from a goal. None if there is no way."""
    options = as_set(neighbours(cell, ground)) & ~taken
    reached = goals
    while not reached & options:
        if (wider := grown(reached) & ground | reached) == reached:
            return None
        reached = wider
    return (reached & options).bit_length() - 1


def is_in_line(tiles: bytes | bytearray, table: bytes, x: int, y: int, to_x: int, to_y: int) -> bool:
    """Whether the straight way between two points crosses only tiles of the table."""
    across, down = to_x - x, to_y - y
    count = length(across, down) // (TILE // 3) + 1
    return all(
        table[tiles[cell_at(x + across * step // count, y + down * step // count)]]
        for step in range(1, count)
    )
