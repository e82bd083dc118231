"""A frame has time to spare for one job beyond its usual work. What can wait asks here for its turn."""

PATIENCE_SECONDS = 0.06
"""What the player is to see waits no longer than this."""


class Spare:
    def __init__(self) -> None:
        self._is_spent = False

    def spend(self) -> None:
        """Something that could not wait has taken this frame's time."""
        self._is_spent = True

    def claim(self) -> bool:
        """True for the first to ask in a frame, unless the time is spent already."""
        was_spent, self._is_spent = self._is_spent, True
        return not was_spent

    def renew(self) -> None:
        self._is_spent = False
