"""A finished run's track, read as a ghost that keeps a live run company.

Where the ghost stands must make a fair comparison. In a real-time game both runs have one clock, so it stands
where it stood at the same tick. A turn-based game scores neither time nor turns, and a ghost that was paced
by either would only seem to lead. There it keeps abreast, as far into the same stretch of progress as the run
is, until the run has outlasted it.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

from halls_protocol.records import TrackPoint
from halls_shared.contract import Mark
from halls_shared.simulation import AnySimulation


class Ghost:
    """Keeps pace by the tick."""

    def __init__(self, start: Mark, points: Sequence[TrackPoint]) -> None:
        self._points = [TrackPoint(0, 0, start), *points]
        self._steps = [point.step for point in self._points]
        self._furthest = list(accumulate((point.mark.progress for point in self._points), max))
        self._index = 0

    @property
    def mark(self) -> Mark:
        return self._points[self._index].mark

    @property
    def last_mark(self) -> Mark:
        return self._points[-1].mark

    @property
    def has_ended(self) -> bool:
        return self._index == len(self._points) - 1

    def step_reaching(self, progress: int) -> int | None:
        """When it first had that much progress, if it ever did."""
        index = bisect_left(self._furthest, progress)
        return self._steps[index] if index < len(self._steps) else None

    def follow(self, steps: int, own: Mark) -> None:
        """The live run has come to this step and mark, forwards or by a rollback."""
        self._index = bisect_right(self._steps, steps) - 1


class AbreastGhost(Ghost):
    """Keeps pace by progress."""

    def __init__(self, start: Mark, points: Sequence[TrackPoint]) -> None:
        super().__init__(start, points)
        self._progress: int | None = None
        self._arrived_at_step = 0

    def follow(self, steps: int, own: Mark) -> None:
        if own.progress != self._progress or steps < self._arrived_at_step:
            self._progress, self._arrived_at_step = own.progress, steps
        first = bisect_left(self._furthest, own.progress)
        last = max(0, bisect_right(self._furthest, own.progress) - 1)
        if first > last:  # It never stood just here: it leapt past, or it ended sooner.
            self._index = last
        else:
            step = self._steps[first] + steps - self._arrived_at_step
            self._index = min(last, bisect_right(self._steps, step) - 1)


def ghost_for(simulation: AnySimulation, points: Sequence[TrackPoint]) -> Ghost:
    """The ghost of a track that was played on this run's seed and loadout."""
    rules = simulation.rules
    kind = Ghost if simulation.game.ticks_per_second else AbreastGhost
    return kind(rules.mark(rules.start()), points)
