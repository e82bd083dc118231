"""Tiles in the air, and the flourish for a rare letter."""

from dataclasses import dataclass
from math import pi, sin

from halls_client.lexicon.props import Props
from halls_client.lexicon.tiles import Face, draw_tile
from halls_client.ui import Painter, theme
from halls_client.ui.marks import Point
from halls_client.ui.tweens import overshoot

FLIGHT_SECONDS = 0.3
FLOURISH_SECONDS = 1.2
FLOURISH_SPOT = (440, 190)


@dataclass(slots=True)
class _Flight:
    face: Face
    scale: float
    start: Point
    end: Point
    age_seconds: float
    """Below zero it waits at its start."""


class Flights:
    def __init__(self, props: Props) -> None:
        self._props, self._flights = props, list[_Flight]()
        self._flourish, self._flourish_seconds = "", 0.0

    def __len__(self) -> int:
        return len(self._flights)

    def throw(self, face: Face, scale: float, start: Point, end: Point, delay: float = 0) -> None:
        if not self._props.is_hurried:
            self._flights.append(_Flight(face, scale, start, end, -delay))

    def flourish(self, letter: str) -> None:
        """A host may celebrate a letter that has no drawing."""
        if (art := f"lexicon/flourish-{letter.lower()}") in self._props.stage.atlas:
            self._flourish, self._flourish_seconds = art, FLOURISH_SECONDS

    def clear(self) -> None:
        self._flights.clear()

    def update(self, dt: float) -> None:
        self._flourish_seconds = max(0, self._flourish_seconds - dt)
        for flight in self._flights:
            flight.age_seconds += dt
        self._flights = [flight for flight in self._flights if flight.age_seconds < FLIGHT_SECONDS]

    def draw(self, painter: Painter) -> None:
        is_still = self._props.stage.settings.reduced_motion
        for flight in self._flights:
            life, (x, y), (end_x, end_y) = (
                max(0, flight.age_seconds) / FLIGHT_SECONDS,
                flight.start,
                flight.end,
            )
            way = 0 if is_still else life**1.6
            x, y = x + (end_x - x) * way + (x - end_x) * 0.3 * sin(pi * way), y + (end_y - y) * way
            if way:
                painter.glow(x, y, 70, theme.GOLD, 0.5)
            draw_tile(painter, flight.face, x, y, flight.scale, 1 - 0.5 * way, 1 - life * is_still)
        if self._flourish_seconds:
            life = 1 - self._flourish_seconds / FLOURISH_SECONDS
            zoom, opacity = 1 if is_still else overshoot(min(1, 4 * life)), min(1, 4 * (1 - life))
            painter.glow(*FLOURISH_SPOT, 200, theme.GOLD, 0.6 * opacity)
            painter.sprite(self._flourish, *FLOURISH_SPOT, zoom=zoom, opacity=opacity)
