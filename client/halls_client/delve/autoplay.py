"""The clock of auto-play."""

TURN_SECONDS = 0.6
SPEEDS = (1, 2, 4)


class AutoPlay:
    def __init__(self) -> None:
        self.is_on = False
        self.speed = SPEEDS[0]
        self._waited_seconds = 0.0

    @property
    def turn_seconds(self) -> float:
        return TURN_SECONDS / self.speed

    def toggle(self) -> None:
        self.is_on = not self.is_on
        self.restart()

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def restart(self) -> None:
        self._waited_seconds = 0

    def is_due(self, dt: float) -> bool:
        """Lets time pass. A long frame brings one turn, never a flurry."""
        self._waited_seconds += dt * self.is_on
        turns, self._waited_seconds = divmod(self._waited_seconds, self.turn_seconds)
        return turns > 0
