"""Which drawing shows a hero who faces some way, and where the hands are in it."""

from typing import NamedTuple

from halls_client.ui.marks import Point
from halls_shared.dungeons.inputs import Way

FIGURE_ZOOM = 1.12
FEET = 16
"""A figure's feet are this far south of where the rules have it."""
STRIDE = 21
GAIT = ("walk-0", "stand", "walk-1", "stand")


class Bearing(NamedTuple):
    view: str
    degrees: float
    """Clockwise from east."""
    flip: bool
    striking_hand: Point
    resting_hand: Point
    resting_degrees: float


def _side(degrees: float, sign: int) -> Bearing:
    return Bearing("side", degrees, sign < 0, (24 * sign, -24), (9 * sign, -18), 90 - 118 * sign)


BEARINGS = {
    Way.NORTH: Bearing("up", -90, False, (20, -46), (19, -20), -68),
    Way.NORTH_EAST: _side(-45, 1),
    Way.EAST: _side(0, 1),
    Way.SOUTH_EAST: _side(45, 1),
    Way.SOUTH: Bearing("down", 90, False, (-3, -12), (-18, -18), -122),
    Way.SOUTH_WEST: _side(135, -1),
    Way.WEST: _side(180, -1),
    Way.NORTH_WEST: _side(-135, -1),
}


def gait(walked: float) -> tuple[str, float]:
    """The pose after so long a walk, and how far it lifts the figure. Feet keep pace with the floor."""
    paces = walked / STRIDE
    return GAIT[int(paces) % len(GAIT)], 3 * abs((paces + 0.5) % 2 - 1)
