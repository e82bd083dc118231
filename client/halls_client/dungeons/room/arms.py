"""A weapon in use: how it moves in the hand, and the trail that it leaves."""

from collections.abc import Callable
from math import cos, radians, sin
from typing import NamedTuple

from halls_client.dungeons.room.brush import UNIT, Brush
from halls_client.dungeons.room.poses import FIGURE_ZOOM, Bearing
from halls_client.ui.marks import Point
from halls_client.ui.tweens import ease_out
from halls_shared.dungeons.schema.weapons import Use, Weapon
from halls_shared.dungeons.units import TURN, span

SLASH_RADIUS = 80
FOLLOW_THROUGH_SECONDS = 0.09


class Blow(NamedTuple):
    weapon: Weapon
    bearing: Bearing
    since: float
    sweep: int
    """1 for clockwise, and -1 for the backswing."""

    @property
    def seconds(self) -> float:
        return self.weapon.busy_ms / 1000 + FOLLOW_THROUGH_SECONDS


def ahead(start: Point, degrees: float, distance: float) -> Point:
    return start[0] + distance * cos(radians(degrees)), start[1] + distance * sin(radians(degrees))


def draw_held(brush: Brush, blow: Blow, hand: Point, life: float) -> None:
    """`life` runs from 0 to 1. The rules strike at once, so every motion is quickest at its start."""
    if motion := _MOTIONS.get(blow.weapon.use):
        turn, push = motion(blow, life)
        degrees, mirror = blow.bearing.degrees, -1 if blow.bearing.flip else 1
        at = ahead(hand, degrees, push)
        brush.put(f"held/{blow.weapon.id}", *at, FIGURE_ZOOM, angle=degrees + turn, stretch=mirror)


def draw_trail(brush: Brush, blow: Blow, chest: Point, life: float) -> None:
    if trail := _TRAILS.get(blow.weapon.use):
        trail(brush, blow, chest, span(blow.weapon.reach) / UNIT, life)


def _swept(blow: Blow, life: float) -> float:
    return blow.sweep * (-62 + 124 * ease_out(min(1, life * 1.5)))


def _smashed(blow: Blow, life: float) -> tuple[float, float]:
    raised = max(0, 1 - life * 9) + 0.25 * max(0, life - 0.7) / 0.3
    return (-1 if blow.bearing.flip else 1) * (22 - 120 * raised), 4


def _slash(brush: Brush, blow: Blow, chest: Point, reach: float, life: float) -> None:
    angle, zoom = (
        blow.bearing.degrees + 0.42 * _swept(blow, life) - 12 * blow.sweep,
        (reach + 14) / SLASH_RADIUS,
    )
    brush.put("fx/slash", *chest, zoom, stretch=blow.sweep, angle=angle, opacity=min(0.9, 2 * (0.85 - life)))


def _thrust(brush: Brush, blow: Blow, chest: Point, reach: float, life: float) -> None:
    at = ahead(chest, blow.bearing.degrees, (reach - 50) * (0.7 + 0.3 * ease_out(min(1, life * 3))))
    brush.put("fx/thrust", *at, 1.2, angle=blow.bearing.degrees, opacity=2 * (0.75 - life))


def _gust(brush: Brush, blow: Blow, chest: Point, reach: float, life: float) -> None:
    for lane in (-0.8, -0.4, 0, 0.4, 0.8):
        degrees = blow.bearing.degrees + lane * blow.weapon.spread * 360 / TURN
        at = ahead(chest, degrees, (0.25 + 0.65 * ease_out(life)) * reach * (1 - abs(lane) % 0.8 / 2))
        brush.put("shot/gust", *at, 0.7 + 0.6 * life, angle=degrees, opacity=2.2 * (1 - life))


_MOTIONS: dict[Use, Callable[[Blow, float], tuple[float, float]]] = {
    Use.SWING: lambda blow, life: (_swept(blow, life), 2),
    Use.GUST: lambda blow, life: (0.7 * _swept(blow, life), 2),
    Use.THRUST: lambda blow, life: (0, 16 * min(1, 0.5 + life * 5, 2.2 * (1 - life))),
    Use.SMASH: _smashed,
    Use.SHOOT: lambda blow, life: (0, 4 - 10 * (1 - life) ** 2),
    Use.ARC: lambda blow, life: ((40 if blow.bearing.flip else -40) + 4 * sin(life * 30), 4),
}
"""Each gives the weapon's turn and how far it is pushed out. The rest have left the hand."""
_TRAILS: dict[Use, Callable[[Brush, Blow, Point, float, float], None]] = {
    Use.SWING: _slash,
    Use.THRUST: _thrust,
    Use.GUST: _gust,
}
