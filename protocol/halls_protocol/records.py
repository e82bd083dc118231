"""The records that messages carry: runs, results, progress, standings, ratings and races."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from halls_shared.community.cosmetics import Honour, Look
from halls_shared.contract import Award, Mark, Modifier
from halls_shared.modes import Mode, Opponent
from halls_shared.outcome import NO_TIME, Outcome, Part


class Closure(StrEnum):
    """Why a run was scored."""

    PLAYED_OUT = "played_out"
    ABANDONED = "abandoned"
    OUT_OF_TIME = "out_of_time"


class TrackPoint(Struct, frozen=True, array_like=True, gc=False):
    """A track has one wherever the run's mark changed, and at most five a second."""

    step: int
    elapsed_ms: int
    mark: Mark


class Rival(Struct, frozen=True):
    """Another player's finished run, as someone who meets its ghost may know it."""

    name: str
    is_bot: bool
    run_id: int
    headline: str
    score: int
    rating: int | None = None
    """The player's, on that game's ladder."""
    look: Look = Look()


def labelled(name: str, is_bot: bool) -> str:
    return f"{name} (bot)" if is_bot else name


def opponent_name(mode: Mode, rival: Rival | None) -> str:
    """Whose ghost record a run's header carries. Empty if nobody's, or if that is not known."""
    return "" if rival is None or mode.opponent is Opponent.NOBODY else labelled(rival.name, rival.is_bot)


def opponent_look(mode: Mode, rival: Rival | None) -> Look:
    return Look() if rival is None or mode.opponent is Opponent.NOBODY else rival.look


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


class MatchResult(Struct, frozen=True):
    """Of a ranked match or a duel."""

    verdict: Verdict
    rating: int | None = None
    """The player's new one. None if the match was not rated."""
    rating_change: int = 0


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
    match: MatchResult | None = None
    season_points: int = 0

    def public(self) -> "RunResult":
        """Without what it paid, which is the account's own business."""
        return replace(self, paid={}, awards=())


class GameProgress(Struct, frozen=True):
    game: str
    pack: str
    document: bytes
    """JSON for the game's `ProgressRules.load`."""
    bonus_permille: int = 0


class Standing(Struct, frozen=True):
    rank: int
    name: str
    score: int
    run_id: int
    headline: str
    is_bot: bool
    parts: tuple[Part, ...]
    """Those that make up the score, which explain the order of rows with one headline."""
    knew_seed: bool = False
    """Whether the player had chosen, played or watched this seed before their first attempt."""

    @property
    def tie_breaks(self) -> list[Part]:
        """The parts that tell more than the headline does."""
        return [part for part in self.parts[1:] if part.figure not in (self.headline, NO_TIME)]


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
    modifiers: tuple[Modifier, ...] = ()
    creator: str | None = None
    """The player who made it. None if the host or the server did."""
    is_seed_chosen: bool = False
    """Whether whoever made it knows the seed."""
    leader: Standing | None = None
    own_rank: int | None = None
    is_creator_bot: bool = False
    guild: str = ""
    """The one whose members alone can see it."""
    place: str = ""
    """As in its header: a weekly boss's id, for one."""


class Streak(Struct, frozen=True):
    """Dailies or weeklies in a row in which a player has a score."""

    game: str
    mode: str
    current: int
    """It lasts until the period after its last one has closed."""
    best: int


class Rung(Struct, frozen=True):
    """A row of a ladder."""

    rank: int
    name: str
    is_bot: bool
    rating: int
    wins: int
    losses: int
    draws: int


class LetterKind(StrEnum):
    MATCH = "match"
    """The sender has played a ranked match against the reader's ghost."""
    DUEL = "duel"
    GAUNTLET = "gauntlet"
    """The sender has played a new seed, for the reader to beat."""


class Letter(Struct, frozen=True):
    id: int
    kind: LetterKind
    game: str
    at_ms: int
    sender: Rival
    """With the run that it tells of. To watch a gauntlet's would spend it."""
    own_headline: str
    """Of the reader's ghost. Empty in a gauntlet."""
    verdict: Verdict | None
    """For the reader."""
    rating_change: int | None
    is_read: bool
    is_answered: bool


class PastRun(Struct, frozen=True):
    run_id: int
    game: str
    mode: str
    finished_ms: int
    closure: Closure
    ending: str
    headline: str
    score: int
    challenge: str | None
    challenge_name: str | None
    verdict: Verdict | None
    refusal: str
    """Why the asker may not have its replay now. Empty if they may."""
    place: str = ""


class RunningRun(Struct, frozen=True):
    run_id: int
    player: str
    is_bot: bool
    game: str
    mode: str
    started_ms: int
    challenge_name: str | None
    refusal: str
    """Why the asker may not watch it. Empty if they may."""
    place: str = ""


class PlayerRecord(Struct, frozen=True):
    name: str
    is_bot: bool
    joined_ms: int
    runs: dict[str, int]
    """How many they have finished, by game."""
    rungs: dict[str, Rung]
    streaks: tuple[Streak, ...]
    look: Look = Look()
    guild: str = ""
    honours: tuple[Honour, ...] = ()
    records: dict[str, tuple[Part, ...]] = {}
    """By game."""
    season_points: int = 0


class RacePhase(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    """From the start of the countdown."""
    OVER = "over"
    CALLED_OFF = "called_off"
    """The lobby emptied, or stood for an hour."""


class Racer(Struct, frozen=True):
    name: str
    is_bot: bool
    is_ready: bool
    run_id: int | None = None
    standing: Standing | None = None
    """Set once their run has been scored."""
    is_done: bool = False
    """Whether their run is over. It has no standing if it was set aside, or if they are disqualified."""
    look: Look = Look()


class Race(Struct, frozen=True):
    code: str
    game: str
    phase: RacePhase
    length_ms: int
    modifiers: tuple[Modifier, ...]
    racers: tuple[Racer, ...]
    """In the order in which they joined. The first is the host."""
    closes_ms: int
    """When a lobby is called off, or when a race's runs are scored where they stand."""
    starts_ms: int | None = None


class Position(Struct, frozen=True, array_like=True):
    """Where a racer's run stands, by the server's own simulation."""

    run_id: int
    score: int
    headline: str
    mark: Mark
