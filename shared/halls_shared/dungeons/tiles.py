"""What a room is made of. Each tile's value is the character that stands for it in a drawn map."""

from collections.abc import Iterable
from enum import IntEnum


class Tile(IntEnum):
    FLOOR = ord(".")
    WALL = ord("#")
    PILLAR = ord("I")
    STONE = ord("X")
    WATER = ord("~")
    FLOE = ord("=")
    PIT = ord("_")
    SPIKES = ord("^")
    POT = ord("u")
    SHARDS = ord(",")
    CHEST = ord("$")
    OPEN_CHEST = ord(";")

    DOORWAY = ord("D")
    LOCK = ord("K")
    BOSS_LOCK = ord("Q")
    SHUTTER = ord("G")
    CRACK = ord("*")
    HOLLOW = ord("?")

    BRAMBLE = ord("%")
    STUBBLE = ord("'")
    RUBBLE = ord("&")
    PEG = ord("n")
    FLAT_PEG = ord("-")
    BARS = ord("|")
    POST = ord("P")

    ROCK = ord("O")
    PLATE = ord("x")
    SET_ROCK = ord("@")
    SWITCH = ord("s")
    PRESSED_SWITCH = ord("S")
    STEP_1, STEP_2, STEP_3, STEP_4, STEP_5 = b"12345"
    TIMER = ord("t")
    PRESSED_TIMER = ord("T")
    LEVER = ord("l")
    LIT_LEVER = ord("L")
    BELL = ord("b")
    RUNG_BELL = ord("B")
    EYE = ord("e")
    SHUT_EYE = ord("E")
    BRAZIER = ord("f")
    LIT_BRAZIER = ord("F")
    CRYSTAL = ord("c")
    LIT_CRYSTAL = ord("C")
    VANE = ord("v")
    SPUN_VANE = ord("V")
    COIL = ord("z")
    CHARGED_COIL = ord("Z")
    CHARM = ord("m")
    PEDESTAL = ord("M")

    SPORES = ord("y")
    BURST_SPORES = ord("Y")
    QUICKSAND = ord("q")
    SLICK = ord("/")
    VENT = ord("w")
    EAST_CURRENT = ord(">")
    WEST_CURRENT = ord("<")
    CLOUD = ord("k")
    CRACKING_CLOUD = ord("j")
    GAP = ord("J")
    GLOOM = ord("g")
    RIFT = ord("r")


def table(tiles: Iterable[int]) -> bytes:
    """A set of tiles in the form that is quickest to ask: `SOLID[tile]`."""
    members = bytes(tiles)
    return bytes(value in members for value in range(256))


SPENT = {
    Tile.POT: Tile.SHARDS,
    Tile.BRAMBLE: Tile.STUBBLE,
    Tile.RUBBLE: Tile.SHARDS,
    Tile.PEG: Tile.FLAT_PEG,
    Tile.WATER: Tile.FLOE,
    Tile.CRACK: Tile.DOORWAY,
    Tile.HOLLOW: Tile.DOORWAY,
    Tile.BELL: Tile.RUNG_BELL,
    Tile.EYE: Tile.SHUT_EYE,
    Tile.BRAZIER: Tile.LIT_BRAZIER,
    Tile.CRYSTAL: Tile.LIT_CRYSTAL,
    Tile.VANE: Tile.SPUN_VANE,
    Tile.COIL: Tile.CHARGED_COIL,
    Tile.CHARM: Tile.PEDESTAL,
}
"""What a tile becomes under a weapon that works on it."""

STEPS = (Tile.STEP_1, Tile.STEP_2, Tile.STEP_3, Tile.STEP_4, Tile.STEP_5)
TARGETS = (Tile.BELL, Tile.EYE, Tile.BRAZIER, Tile.CRYSTAL, Tile.VANE, Tile.COIL, Tile.CHARM)
UNDONE = (*TARGETS, Tile.SWITCH, Tile.PLATE, Tile.TIMER, Tile.LEVER)
"""A puzzle is solved when none of these is left. Steps are counted instead."""

_PLAIN = (Tile.FLOOR, Tile.FLOE, Tile.SHARDS, Tile.STUBBLE, Tile.FLAT_PEG, Tile.PLATE)
_BUTTONS = (Tile.SWITCH, Tile.PRESSED_SWITCH, Tile.TIMER, Tile.PRESSED_TIMER, *STEPS)
_HAZARDS = (
    *(Tile.SPIKES, Tile.SPORES, Tile.BURST_SPORES, Tile.QUICKSAND, Tile.SLICK, Tile.VENT),
    *(Tile.EAST_CURRENT, Tile.WEST_CURRENT, Tile.CLOUD, Tile.CRACKING_CLOUD, Tile.GLOOM),
)
_DROPS = (Tile.PIT, Tile.GAP, Tile.RIFT)
_GROUND = (*_PLAIN, *_BUTTONS, *_HAZARDS)
_WALLS = (Tile.WALL, Tile.DOORWAY, Tile.LOCK, Tile.BOSS_LOCK, Tile.SHUTTER, Tile.CRACK, Tile.HOLLOW)

BARE = table([Tile.FLOOR])
SAFE = table((*_PLAIN, *_BUTTONS))
GROUND = table(_GROUND)
"""Where a walker can stand."""
DROP = table(_DROPS)
"""What a walker falls into."""
OPEN = table((*_GROUND, *_DROPS))
"""Where one who is shoved can end up."""
CLEAR = table((*_GROUND, *_DROPS, Tile.WATER))
"""What a shot passes over."""
AIR = table(tile for tile in Tile if tile not in _WALLS)
"""Where a flier can be."""
SOLID = table(tile for tile in Tile if not OPEN[tile] and tile is not Tile.DOORWAY)
"""What stops the hero."""
