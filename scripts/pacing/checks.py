"""One target, and what was measured against it."""

from dataclasses import dataclass
from statistics import median

MINUTE_MS = 60_000


@dataclass(frozen=True)
class Check:
    name: str
    target: str
    measured: str
    holds: bool


def timing(name: str, times_ms: list[int], low_minutes: float, high_minutes: float) -> Check:
    ordered = sorted(time_ms / MINUTE_MS for time_ms in times_ms)
    middle, quarter = median(ordered), len(ordered) // 4
    measured = f"{middle:.1f} min (middle half {ordered[quarter]:.1f} to {ordered[-1 - quarter]:.1f})"
    return Check(
        name, f"{low_minutes:g} to {high_minutes:g} min", measured, low_minutes <= middle <= high_minutes
    )
