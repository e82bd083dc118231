"""A room while it is being furnished."""

from collections.abc import Iterable

from halls_shared.dungeons.grid import as_set, cells_of, flood, grown
from halls_shared.dungeons.layout import Push, door_cell
from halls_shared.dungeons.tiles import BARE, GROUND, Tile
from halls_shared.dungeons.units import CELLS, NORTH, ROW, SOUTH
from halls_shared.rng import Stream


class Draft:
    def __init__(self, width: int, height: int, sides: Iterable[int], luck: Stream) -> None:
        self.width = width
        self.height = height
        self.luck = luck
        self.tiles = bytearray([Tile.WALL]) * CELLS
        for row in range(1, height + 1):
            self.tiles[row * ROW + 1 : row * ROW + width + 1] = bytes([Tile.FLOOR]) * width
        self.start = door_cell(width, height, SOUTH) + NORTH
        self.aprons = [door_cell(width, height, side) - side for side in sides]
        self.kept = as_set([self.start, *self.aprons])
        """Cells that stay bare floor, and within a safe walk of each other."""
        self.pushes: tuple[Push, ...] = ()
        self.timer_ticks = 0

    def box(self, left: int, top: int, right: int, bottom: int) -> list[int]:
        return [row * ROW + column for row in range(top, bottom + 1) for column in range(left, right + 1)]

    def inner(self) -> list[int]:
        """All but the walk along the walls."""
        return self.box(2, 2, self.width - 1, self.height - 1)

    def mirrored(self, cells: Iterable[int]) -> list[int]:
        """Each cell, and its images in the other three quarters."""
        return [
            row * ROW + column
            for cell in cells
            for row in (cell // ROW, self.height + 1 - cell // ROW)
            for column in (cell % ROW, self.width + 1 - cell % ROW)
        ]

    def put(self, cells: Iterable[int], tile: int) -> None:
        for cell in cells:
            self.tiles[cell] = tile

    def try_put(self, cells: Iterable[int], tile: int) -> None:
        """On those that are free, unless that would cut any ground off or force a way over a hazard."""
        before = bytes(self.tiles)
        self.put((cell for cell in cells if before[cell] == Tile.FLOOR and not self.kept >> cell & 1), tile)
        ground = cells_of(bytes(self.tiles), GROUND)
        if flood(1 << self.start, ground) != ground or self.kept & ~self.walkable():
            self.tiles[:] = before

    def walkable(self) -> int:
        """The bare floor that can be reached over bare floor."""
        return flood(1 << self.start, cells_of(bytes(self.tiles), BARE))

    def keep_round(self, cell: int) -> None:
        self.kept |= grown(1 << cell) & cells_of(bytes(self.tiles), BARE)
