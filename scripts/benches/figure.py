"""One measurement against its target."""

from dataclasses import dataclass

SEEDS = ("golden", "bench")


@dataclass(frozen=True)
class Figure:
    name: str
    target: str
    measured: str
    holds: bool | None
    """None for one that has no target."""
