"""The records that all games share. They are copies, so that the rules' own are free to change."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from halls_shared.codes import seed_code
from halls_shared.contract import Header
from halls_shared.outcome import Outcome

Move: TypeAlias = tuple[int, ...]
"""One decision, or one tick's controls."""


@dataclass(frozen=True)
class Option:
    """A move that is legal now."""

    kind: str
    name: str
    move: Move
    target: int | None = None
    """The `id` of the enemy that it is aimed at."""
    price: int = 0


@dataclass(frozen=True)
class Fighter:
    """In a game of turns."""

    id: int
    name: str
    health: int
    max_health: int
    threat: int = 0
    """The damage that it has announced for this turn."""


@dataclass(frozen=True)
class Body:
    """A circle on the floor of a real-time game."""

    id: int
    name: str
    x: float
    y: float
    radius: float
    health: float = 0


@dataclass(frozen=True)
class Result:
    game: str
    seed: str
    score: int
    steps: int
    headline: str
    parts: Mapping[str, int]
    rank: int | None


def result_of(header: Header, outcome: Outcome, steps: int, rank: int | None = None) -> Result:
    parts = {part.key: part.value for part in outcome.parts}
    return Result(header.game, seed_code(header.seed), outcome.score, steps, outcome.headline, parts, rank)
