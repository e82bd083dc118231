"""One target, and what was measured against it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from statistics import median

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS


@dataclass(frozen=True)
class Check:
    name: str
    target: str
    measured: str
    holds: bool | None
    """None for a figure that has no target."""


def timing(
    name: str, times_ms: Sequence[int | None], low_minutes: float, high_minutes: float | None
) -> Check:
    """A time of None is never, which misses even a target that has no upper end."""
    unit, minutes = ("h", 60) if low_minutes > 60 else ("min", 1)
    ordered = sorted(inf if time_ms is None else time_ms / MINUTE_MS for time_ms in times_ms)
    middle, quarter = median(ordered), len(ordered) // 4
    first, last = (
        f"{time / minutes:.1f}" if time < inf else "never"
        for time in (ordered[quarter], ordered[-1 - quarter])
    )
    measured = f"{middle / minutes:.1f} {unit} (middle half {first} to {last})" if middle < inf else "never"
    low = f"{low_minutes / minutes:g}"
    target = f"{low} to {high_minutes / minutes:g} {unit}" if high_minutes else f"past {low} {unit}"
    return Check(name, target, measured, low_minutes <= middle < inf and middle <= (high_minutes or inf))
