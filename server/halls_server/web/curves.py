"""A finished run's progress, at a few evenly spaced steps.

The rest of a track stays on the server: a mark's health, area and position would tell what the seed holds.
"""

from bisect import bisect_right
from typing import NamedTuple

from halls_server.store import records, runs
from halls_server.store.database import Transaction
from halls_server.store.store import Store

SPANS = 60
ROUGH_SPANS = 10
"""Enough to compare runs, and too few to read a seed's rooms or waves from."""
MAX_KEPT = 2000


class Point(NamedTuple):
    step: int
    progress: int


class Curve(NamedTuple):
    run_id: int
    points: tuple[Point, ...]
    """From the first step to the last."""

    def rough(self) -> "Curve":
        return Curve(self.run_id, self.points[:: SPANS // ROUGH_SPANS])


class Curves:
    """A finished run never changes, so its curve is read once. The least recently used goes first."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: dict[int, Curve] = {}

    async def of(self, run_id: int) -> Curve:
        """Each is a transaction of its own, so that play never waits for more than one track."""
        curve = self._kept.pop(run_id, None) or await self._store.transact(_read, run_id)
        self._kept[run_id] = curve
        if len(self._kept) > MAX_KEPT:
            del self._kept[next(iter(self._kept))]
        return curve


def _read(tx: Transaction, run_id: int) -> Curve:
    result, track = runs.found(tx, run_id).result, records.milestones(tx, run_id)
    assert result is not None, "a board holds only finished runs"

    def point_at(step: int) -> Point:
        passed = bisect_right(track, step, key=lambda point: point.step)
        return Point(step, track[passed - 1].mark.progress if passed else 0)

    return Curve(run_id, tuple(point_at(result.steps * span // SPANS) for span in range(SPANS + 1)))
