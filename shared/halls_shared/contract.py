"""What a game is: two pure state machines, a table of modes and a bot.

A run is a header plus a list of inputs, and its rules are a pure function of them. Saving, prediction,
score checking, replays and ghosts all follow from that. Progress is the account's side of the same game.
Both kinds of state are msgspec Structs that the rules change in place; whoever calls owns the copy.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from importlib.resources.abc import Traversable
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from halls_shared.modes import Mode, Opponent, SeedSource
from halls_shared.outcome import Outcome, Part

Content = TypeVar("Content", bound=Struct)
State = TypeVar("State", bound=Struct)
Progress = TypeVar("Progress", bound=Struct)

Input: TypeAlias = tuple[int, ...]
"""One decision, or one tick's controls: up to `MAX_INPUT_LENGTH` signed 32-bit numbers."""
MAX_INPUT_LENGTH = 16

CatalogRow: TypeAlias = Mapping[str, str | int]


class Refused(Exception):
    """The rules do not allow this, and nothing has changed. The message is a sentence for the player."""


def refuse_for(reason: str) -> None:
    """Takes the answer of a `why_not` function, which is empty if nothing is against it."""
    if reason:
        raise Refused(reason)


class Skill(StrEnum):
    IDLE = "idle"
    CASUAL = "casual"
    EXPERT = "expert"


class Header(Struct, frozen=True):
    """All that reaches a run from outside."""

    game: str
    mode: str
    rules: int
    pack: str
    """The content pack's hash."""
    seed: int
    loadout: bytes
    modifiers: tuple[str, ...] = ()
    ghost: bytes = b""
    """Another run's `ghost` record, in a direct duel."""
    place: str = ""
    """Which of the mode's places, where its seeds are fixed, or the one that a period's `Billing` names."""


class Billing(Struct, frozen=True):
    """What sets one day's or week's board apart, beside its seed. Anyone may know it beforehand."""

    modifiers: tuple[str, ...] = ()
    place: str = ""


class Modifier(Struct, frozen=True):
    """A twist that whoever makes a challenge can lay on it. A header lists the ids."""

    id: str
    name: str
    description: str


DUEL_WON = "won"
"""The ending of a direct duel in which the ghost was beaten. Every other ending loses it."""


class Event(Struct, frozen=True, gc=False):
    """Something for the client to animate. Events never feed back into the rules."""


class Mark(Struct, frozen=True, array_like=True, gc=False):
    """Where a run stands. A run's marks are its track, which others race."""

    progress: int
    health_permille: int
    area: int = 0
    x: int = 0
    y: int = 0


class RunRules(Protocol[State]):
    """The rules of one run, bound to its header and content."""

    def start(self) -> State:
        """The state holds no mode and no identity, because its digest must not."""

    def step(self, state: State, move: Input) -> Sequence[Event]:
        """Raises `Refused`, before changing anything, for any input that is not legal now."""

    def is_over(self, state: State) -> bool: ...

    def outcome(self, state: State) -> Outcome: ...

    def elapsed_ms(self, state: State) -> int:
        """The least real time that the inputs so far could have taken."""

    def mark(self, state: State) -> Mark: ...

    def ghost(self, state: State) -> bytes:
        """A record that a later header can carry for a direct duel. Only the game reads it."""

    def bot(self, state: State, skill: Skill) -> Input:
        """A legal input, chosen from what a player sees, the seed and the skill alone."""


class Command(Struct, frozen=True):
    """A change that a player asks of their progress, such as `Command("buy", "vigor")`."""

    verb: str
    target: str = ""
    options: tuple[int | str, ...] = ()


PLACE = "place"
"""The choice that tells `begin` where a run on a fixed seed is going."""


class Departure(Struct, frozen=True):
    """What an own-loadout run sets out with."""

    loadout: bytes
    modifiers: tuple[str, ...] = ()
    timed: bool = False
    """Holds the run to the server's clock, even if its mode does not."""


class Award(Struct, frozen=True):
    """Something that the account keeps whatever becomes of the game's progress, such as a trophy."""

    kind: str
    name: str
    amount: int = 1


class ProgressRules(Protocol[Progress]):
    """An account's side of a game, bound to the server's content. Times are the server's, in Unix ms."""

    def new(self, now_ms: int) -> Progress: ...

    def load(self, document: bytes) -> Progress:
        """Reads stored JSON of this or any earlier version. Raises `Refused` for a later one."""

    def vet(self, progress: Progress, now_ms: int) -> None:
        """For an import. Raises `Refused`, naming the field, for what this content or clock cannot hold."""

    def settle(self, progress: Progress, now_ms: int, bonus_permille: int) -> None:
        """Pays idle time, in closed form and free of luck: any split of an interval pays the same."""

    def attend(self, progress: Progress, now_ms: int) -> None:
        """Notes, after settling, that the player is here. Caps on time away count from this moment."""

    def apply(self, progress: Progress, command: Command, now_ms: int, luck: int) -> None:
        """Raises `Refused` before changing anything."""

    def begin(self, progress: Progress, mode: Mode, choices: Mapping[str, str]) -> Departure:
        """Checks unlocks, and moves what the run carries out of the account."""

    def reward(self, progress: Progress, outcome: Outcome) -> Sequence[Award]: ...

    def holdings(self, progress: Progress) -> Mapping[str, int]:
        """All that can be owned, by id. The ledger records differences in it."""

    def give(self, progress: Progress, holding: str, amount: int) -> None: ...

    def take(self, progress: Progress, holding: str, amount: int) -> None:
        """Raises `Refused` if the account has less."""


class Goods(Struct, frozen=True):
    """A holding as the trading post shows it."""

    name: str
    kind: str
    words: str = ""
    """What else a search finds it by."""


@dataclass(frozen=True)
class Trade(Generic[Content, Progress]):
    """How a game takes part in the trading post, which moves its holdings by `give` and `take`."""

    currency: str
    describe: Callable[[Content, str], Goods | None]
    """None for a holding that cannot be listed."""
    era: Callable[[Progress], int]
    """Changes whenever the account's wealth is wiped, as by a prestige."""


@dataclass(frozen=True)
class Game(Generic[Content, State, Progress]):
    name: str
    title: str
    rules_version: int
    """Rises with any change of code that alters outcomes. Every earlier version keeps working."""
    ticks_per_second: int
    """Zero for a game that steps once per decision."""
    modes: tuple[Mode, ...]
    content_folder: Traversable
    content_type: type[Content]
    """Has one field for each JSON file of the folder, and validates them."""
    state_type: type[State]
    run_rules: Callable[[Header, Content], RunRules[State]]
    """Raises `Refused` for a loadout, modifier or ghost that it cannot read."""
    progress_rules: Callable[[Content], ProgressRules[Progress]]
    standard_loadout: Callable[[Content], bytes]
    modifiers: Callable[[Content], Sequence[Modifier]]
    """Any of them can be combined with any others."""
    catalog: Callable[[Content, int], Sequence[CatalogRow]]
    """What a seed holds, as the rows of one table."""
    progress_title: str = "Progress"
    """What a mark's progress counts."""
    billing: Callable[[Content, Mode, int], Billing] = lambda content, mode, period: Billing()
    """For a daily or weekly mode, by the number of its period since 1970."""
    records: Callable[[Progress], Sequence[Part]] = lambda progress: ()
    """What anyone may see on a player's profile."""
    honour_name: Callable[[Content, Award], str] = lambda content, award: ""
    """Of a trophy or an achievement. Empty for one that the content no longer has."""
    trade: Trade[Content, Progress] | None = None
    place_name: Callable[[Content, str], str] = lambda content, place: ""
    """What one of a mode's fixed places is called, if it has a name beside its id."""

    def mode(self, name: str) -> Mode:
        for mode in self.modes:
            if mode.name == name:
                return mode
        raise Refused(f"{self.title} has no mode named {name!r}.")

    @property
    def challenge_mode(self) -> Mode:
        return next(mode for mode in self.modes if mode.board and mode.seed is SeedSource.CHOSEN)

    @property
    def race_mode(self) -> Mode:
        return next(mode for mode in self.modes if mode.seed is SeedSource.LOBBY)

    @property
    def ranked_mode(self) -> Mode:
        return next(mode for mode in self.modes if mode.seed is SeedSource.GHOST)

    @property
    def duel_mode(self) -> Mode | None:
        return next((mode for mode in self.modes if mode.opponent is Opponent.CHOSEN), None)


AnyGame: TypeAlias = Game[Any, Any, Any]
