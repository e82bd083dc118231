"""A dungeon as its seed makes it, before anyone has set foot in it."""

from dataclasses import dataclass
from enum import StrEnum

from halls_shared.dungeons.schema.weapons import Ammo
from halls_shared.dungeons.tiles import Tile
from halls_shared.dungeons.units import EAST, NORTH, ROW, SOUTH, WEST

ENTRANCE = 0


class Trial(StrEnum):
    """What solves a room. That unseals its chest, and raises the shutters that it keeps."""

    NONE = "none"
    """Walking in."""
    AMBUSH = "ambush"
    ROCKS = "rocks"
    LEVERS = "levers"
    STEPS = "steps"
    TIMERS = "timers"
    WEAPON = "weapon"
    BOSS = "boss"


class Prize(StrEnum):
    KEY = "key"
    BOSS_KEY = "boss-key"
    WEAPON = "weapon"
    MAP = "map"
    COMPASS = "compass"
    HEART_PIECE = "heart-piece"
    POTION = "potion"
    ARROWS = "arrows"
    BOMBS = "bombs"
    COINS = "coins"


@dataclass(frozen=True, slots=True)
class Plan:
    """All that is known of a dungeon from outside."""

    number: int
    """From 1 to 100, or 0 for a wild dungeon."""
    name: str
    theme: str
    tier: int
    rooms: int
    boss: str
    body: str
    aspect: str
    weapons: tuple[str, ...]
    """Those that the hero is sure to bring."""
    new_weapon: str | None = None


@dataclass(frozen=True, slots=True)
class Door:
    id: int
    rooms: tuple[int, int]
    tile: Tile
    """How it starts out."""
    keeper: int | None = None
    """The room whose solving raises a shutter."""
    is_on_spine: bool = False


@dataclass(frozen=True, slots=True)
class Exit:
    """A door as one of its rooms has it."""

    door: Door
    side: int
    cell: int
    beyond: int

    @property
    def apron(self) -> int:
        """The floor just inside."""
        return self.cell - self.side


@dataclass(frozen=True, slots=True)
class Push:
    rock: int
    side: int


@dataclass(frozen=True, slots=True, eq=False)
class Room:
    index: int
    column: int
    row: int
    width: int
    height: int
    """Of the inside, whose top left cell is (1, 1)."""
    tiles: bytes
    exits: tuple[Exit, ...]
    trial: Trial = Trial.NONE
    prize: Prize | None = None
    foes: tuple[tuple[str, int], ...] = ()
    """Each kind, and its cell."""
    is_dark: bool = False
    is_secret: bool = False
    needs: tuple[str, ...] = ()
    """The weapons that its trial takes."""
    pushes: tuple[Push, ...] = ()
    """One way to solve its rocks."""
    timer_ticks: int = 0
    supply: int = 0
    """The cell where `ammo` turns up for a hero who has run out."""
    ammo: tuple[Ammo, ...] = ()
    hazards: tuple[int, ...] = ()
    """The cells of vents and rifts, which act at a distance."""

    @property
    def start(self) -> int:
        """Where a hero stands who has come by no door."""
        return door_cell(self.width, self.height, SOUTH) + NORTH


@dataclass(frozen=True, slots=True, eq=False)
class Dungeon:
    seed: int
    plan: Plan
    rooms: tuple[Room, ...]
    """The first `spine` of them lead in a row from the entrance to the boss."""
    doors: tuple[Door, ...]
    spine: int
    errands: tuple[int, ...]
    """The rooms that must be solved and looted, in an order that works. The boss's is the last."""

    @property
    def lair(self) -> int:
        return self.spine - 1


def door_cell(width: int, height: int, side: int) -> int:
    column, row = (width + 1) // 2, (height + 1) // 2
    return {NORTH: column, SOUTH: (height + 1) * ROW + column, WEST: row * ROW, EAST: row * ROW + width + 1}[
        side
    ]
