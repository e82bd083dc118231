"""The Arena's measures. Content is written in pixels, milliseconds and whole points; a run counts finer."""

from enum import StrEnum
from math import isqrt

TICKS_PER_SECOND = 30
SUBPIXELS = 100
"""Positions and speeds in a run are in these. The floor is the client's canvas, with y running down."""
FINE = 1000
"""Mana, charge, damage and enemies' health in a run are in thousandths of a point."""
WIDTH, HEIGHT = 1280, 720
MAX_SLOTS = 5


class Element(StrEnum):
    """In the order in which a slot cycles."""

    FIRE = "fire"
    ICE = "ice"
    ARCANE = "arcane"
    VOID = "void"


ELEMENTS = tuple(Element)


def ticks(milliseconds: int) -> int:
    return (milliseconds * TICKS_PER_SECOND + 500) // 1000


def stride(pixels_per_second: int) -> int:
    """Subpixels a tick."""
    return pixels_per_second * SUBPIXELS // TICKS_PER_SECOND


def resized(x: int, y: int, length: int) -> tuple[int, int]:
    """The vector of this length in the same direction, which is up if it has none."""
    size = isqrt(x * x + y * y)
    return (x * length // size, y * length // size) if size else (0, -length)
