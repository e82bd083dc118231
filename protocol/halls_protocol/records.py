"""The records that messages carry: runs, results, progress and standings."""

from enum import StrEnum

from msgspec import Struct

from halls_shared.contract import Award
from halls_shared.outcome import Outcome, Part


class Closure(StrEnum):
    """Why a run was scored."""

    PLAYED_OUT = "played_out"
    ABANDONED = "abandoned"
    OUT_OF_TIME = "out_of_time"


class RunResult(Struct, frozen=True):
    """The server's verdict on a run, from its own simulation."""

    closure: Closure
    outcome: Outcome
    score: int
    steps: int
    digest: bytes
    paid: dict[str, int] = {}
    """The change in each holding."""
    awards: tuple[Award, ...] = ()
    rank: int | None = None
    """The account's place on the run's board at the moment that it finished."""


class GameProgress(Struct, frozen=True):
    game: str
    pack: str
    document: bytes
    """JSON for the game's `ProgressRules.load`."""
    bonus_permille: int = 0


class Challenge(Struct, frozen=True):
    """What anyone may know of a challenge. Its seed comes only with an attempt."""

    code: str
    name: str
    game: str
    mode: str
    opens_ms: int
    closes_ms: int | None
    attempts: int | None
    sealed: bool
    entrants: int
    attempts_used: int
    """By the account that asked."""


class Standing(Struct, frozen=True):
    rank: int
    name: str
    score: int
    run_id: int
    headline: str
    is_bot: bool
    parts: tuple[Part, ...]
    """Those that make up the score, which explain the order of rows with one headline."""
