"""Turns frames of any length into the fixed ticks of a real-time game."""

LONGEST_FRAME_SECONDS = 0.1
"""A longer frame is a stall. What is left of it is dropped, as nobody could have played through it."""
_ROUNDING = 1e-6


class FixedStep:
    def __init__(self, ticks_per_second: int) -> None:
        self._ticks_per_second = ticks_per_second
        self.fraction = 0.0
        """How much of the next tick's time has passed. Draw that far from the last state but one."""
        self.countdown_seconds = 0.0
        """No tick is due until this has run out."""

    def advance(self, dt: float) -> int:
        """How many ticks have come due. To pause, do not call it."""
        dt = min(dt, LONGEST_FRAME_SECONDS)
        waited = min(dt, self.countdown_seconds)
        self.countdown_seconds -= waited
        owed = self.fraction + (dt - waited) * self._ticks_per_second
        due = int(owed + _ROUNDING)
        self.fraction = max(0, owed - due)
        return due
