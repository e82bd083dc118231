"""How far one run is ahead of another: in seconds against a ghost's track, and else in progress."""

from halls_client.net.ghost import Ghost
from halls_client.screens.races.rivalry import Lead
from halls_shared.contract import Mark
from halls_shared.dungeons.units import TICKS_PER_SECOND


def progress_lead(own: Mark, other: Mark) -> Lead:
    points = own.progress - other.progress
    return Lead(points, f"{abs(points)}%")


class Splits:
    """Compares when a run and a ghost came to the same progress, as a race's split times do."""

    def __init__(self, progress: int, tick: int) -> None:
        self._progress = progress
        self._arrived_at: int | None = None if progress else 0
        """Not known of a run that was resumed or rolled back, until it next advances."""
        self._tick = tick

    def follow(self, progress: int, tick: int) -> None:
        self._tick = tick
        if progress != self._progress:
            self._progress, self._arrived_at = progress, tick

    def lead(self, ghost: Ghost) -> Lead | None:
        """None where it cannot be known. Between two splits a lead can only be seen to shrink."""
        here, onward = ghost.step_reaching(self._progress), ghost.step_reaching(self._progress + 1)
        at_most = None if onward is None else onward - self._tick
        if here is not None and self._arrived_at is not None:
            ticks = here - self._arrived_at if at_most is None else min(here - self._arrived_at, at_most)
        elif at_most is not None and at_most < 0:
            ticks = at_most
        else:
            return None
        tenths = round(ticks * 10 / TICKS_PER_SECOND)
        return Lead(tenths, f"{abs(tenths) / 10:.1f}s")
