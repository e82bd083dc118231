"""The clock of what a real-time game draws only for show. It never disturbs the run's own ticks."""

from math import sin, tau

from halls_client.settings import Settings
from halls_client.ui.marks import Point

LONG_AGO = -1000.0
"""A moment whose every effect has faded."""


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Showtime:
    """Its owner moves `seconds` on. With reduced motion nothing sways or spins."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.seconds = 0.0
        self.fraction = 1.0
        """How far the picture has come from the tick before to the state as it stands."""

    def fading(self, since: float, seconds: float) -> float:
        """From 1 at that moment, or before it, to 0 so many seconds later."""
        return max(0, min(1, 1 - (self.seconds - since) / seconds))

    def sway(self, period_seconds: float, phase: float = 0) -> float:
        return 0 if self.settings.reduced_motion else sin(tau * (self.seconds / period_seconds + phase))

    def spin(self, degrees_per_second: float) -> float:
        """An angle from 0 to 360."""
        return 0 if self.settings.reduced_motion else self.seconds * degrees_per_second % 360
