"""The figures and tables of `account.json`."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from msgspec import Meta

from halls_shared.delve.schema.effects import Boost
from halls_shared.delve.schema.entries import Pictured
from halls_shared.delve.tallies import Tally
from halls_shared.schema import (
    NOT_EMPTY,
    Amount,
    Chance,
    Count,
    Few,
    Growth,
    Positive,
    Record,
    Table,
    Text,
    require,
)

Space = Annotated[int, Meta(ge=1, le=99)]


class Measure(StrEnum):
    """What an achievement counts."""

    DEEPEST_FLOOR = auto()
    EVERY_CLASS = auto()
    DEATHS = auto()
    KILLS = auto()
    BOSSES = auto()
    WEEKLY_BOSSES = auto()
    GOLD_BANKED = auto()
    PORTALS = auto()
    SUBCLASSES = auto()
    UPGRADES = auto()
    PRESTIGE = auto()
    PERKS = auto()
    LORE = auto()
    LEGACIES = auto()
    TRIALS_AT_ONCE = auto()
    TRIAL_FLOOR = auto()
    DUNGEON_FLOOR = auto()
    CLEARED = auto()


class Achievement(Pictured, frozen=True):
    refers: ClassVar = {"art": "art", "dungeon": "dungeons", "trial": "trials"}
    text: Text
    """Any `#` in it stands for the goal."""
    measure: Measure | None = None
    tally: Tally | None = None
    goal: Annotated[int, Meta(ge=1, le=10**15)] = 1
    dungeon: str | None = None
    trial: str | None = None

    def __post_init__(self) -> None:
        require(bool(self.measure) != bool(self.tally), "an achievement has either `measure` or `tally`")
        require(
            bool(self.dungeon) == (self.measure in (Measure.DUNGEON_FLOOR, Measure.CLEARED)),
            "`dungeon` goes with the measures `dungeon_floor` and `cleared`",
        )
        require(
            bool(self.trial) == (self.measure is Measure.TRIAL_FLOOR),
            "`trial` goes with the measure `trial_floor`",
        )


class Keepsake(Pictured, frozen=True):
    """What Abyss Tokens buy: a convenience or a look, and never strength. It lasts for ever."""

    refers: ClassVar = {"art": "art", "stone": "art"}
    text: Text
    cost: Positive
    away_hours: Count = 0
    """The cap on time away becomes at least this."""
    stash: Count = 0
    key_days: Count = 0
    """Daily keys wait for this many days more."""
    has_steward: bool = False
    stone: str | None = None
    """A look for the Graveyard's stones."""

    def __post_init__(self) -> None:
        gifts = (self.away_hours, self.stash, self.key_days, self.has_steward, self.stone)
        require(any(gifts), "a keepsake must give something")


class Bequest(Record, frozen=True):
    """What one class's Legacies give for each step of depth."""

    refers: ClassVar = {"hero_class": "classes"}
    hero_class: str
    boost: Boost


class Legacies(Record, frozen=True):
    refers: ClassVar = {"art": "art"}
    name: Text
    art: str
    """With `name`, how their sum shows in a run."""
    step_floors: Positive
    bequests: Annotated[tuple[Bequest, ...], Meta(max_length=16)]
    ranks: Count
    per_rank: Chance
    """What a rank adds, as a share of the Legacy's first strength."""
    cost: Positive
    """Of the first rank, for each step of the Legacy."""
    cost_growth: Growth


class Graves(Record, frozen=True):
    refers: ClassVar = {"stone": "art"}
    stone: str
    most: Annotated[int, Meta(ge=1, le=24)]
    """The Graveyard has plots for no more."""
    floors_per_soul: Positive
    """A death leaves one Soul Fragment, and one more for each so many floors."""
    epitaphs: Annotated[tuple[Text, ...], NOT_EMPTY]


class AccountPlan(Record, frozen=True):
    overflow: Count
    """The items that can wait beside a full stash."""
    blueprints: Space
    supplies: Space
    """Of each consumable."""
    mutators: Few
    """On one descent."""
    keys_from_floor: Amount
    abyss_floor: Positive
    """Reaching it puts the Abyss's perk on sale, whatever the prestige."""
    graves: Graves
    legacies: Legacies
    keepsakes: Table[Keepsake]
    achievements: Table[Achievement]

    def __post_init__(self) -> None:
        for table in ("keepsakes", "achievements"):
            ids = [row.id for row in getattr(self, table)]
            require(len(set(ids)) == len(ids), f"`{table}` has an id twice")
