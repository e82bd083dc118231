"""How long a season is, what earns its points, and what they and the ladders pay. None of it is power."""

from enum import StrEnum
from typing import NamedTuple

SEASON_MS = 8 * 7 * 86_400_000
MS_PER_POINT = 15_000
POINTS_PER_RUN = 20
POINTS_PER_DAY = 40
"""In each game, so that playing all four is the quickest way along the track."""


def run_points(elapsed_ms: int) -> int:
    """For a run that was played out, by the server's clock from its start to its end."""
    return min(elapsed_ms // MS_PER_POINT, POINTS_PER_RUN)


class Milestone(NamedTuple):
    points: int
    cosmetic: str


_POINTS = (20, 80, 180, 320, 500, 750, 1100, 1500)
_TRACKS = (
    ("wayfarer", "embers", "oak", "verdigris", "petals", "verdant", "stalwart", "ember"),
    ("pathfinder", "bubbles", "lantern", "glacier", "bats", "frost", "tireless", "shade"),
)


def track(season: int) -> tuple[Milestone, ...]:
    """The tracks take turns, so what was missed comes round again."""
    return tuple(map(Milestone, _POINTS, _TRACKS[(season - 1) % len(_TRACKS)]))


LAUREL = "laurel"
"""The kind of award that a ladder pays as its season ends."""
LAUREATE_ONE_IN = 10


class Laurel(StrEnum):
    """Each comes with those below it. House bots take none, and are not counted."""

    CHAMPION = "champion"
    """First."""
    LAUREATE = "laureate"
    """In the first tenth, rounded up."""
    CONTENDER = "contender"
    """On the ladder."""
