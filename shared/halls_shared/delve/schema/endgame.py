"""The rows of what lies past the first fifty floors: perks, Ascension Challenges, lore and dungeons."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from msgspec import Meta

from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.effects import Effect
from halls_shared.delve.schema.entries import Pictured
from halls_shared.schema import SHORT, Amount, Chance, Count, Entry, Factor, Few, Positive, Text, require


class Feature(StrEnum):
    SUBCLASSES = auto()
    EXPEDITIONS = auto()
    TAVERN = auto()
    CRAFTING = auto()
    SETS = auto()
    MYTHICS = auto()
    BLACK_MARKET = auto()
    TRIALS = auto()
    LEGACIES = auto()
    MULTICLASS = auto()
    INFINITE_SCALING = auto()
    CUSTOM_MODIFIERS = auto()
    ABYSS = auto()


class Perk(Pictured, frozen=True):
    """What Prestige Points buy. It lasts for ever."""

    tier: Few
    """The prestige from which it is on sale."""
    cost: Positive
    text: Text
    unlocks: Feature | None = None
    effect: Effect = Effect()


class Trial(Pictured, frozen=True):
    """An Ascension Challenge."""

    text: Text
    multiplier: Factor
    effect: Effect = Effect()
    curses: Count = 0
    holds_back: bool = False
    """The hero cannot strike in odd rounds."""
    floor_seconds: Count = 0
    """The time allowed on each floor, if there is a limit."""


class Lore(Entry, frozen=True):
    text: Text
    effect: Effect
    from_floor: Amount = 0


class Dungeon(Pictured, frozen=True):
    """A place to go down into. Its floor N is as hard and as rich as the Halls' `depth + N × stride`."""

    refers: ClassVar = {"art": "art", "backdrop": "art", "events": "events", "bosses": "bosses"}
    text: Text
    keys: Count = 0
    """The Dungeon Keys that open it, if it is a variant of the descent."""
    last_floor: Count = 0
    """None is no end."""
    depth: Amount = 0
    """The hero starts this many levels higher."""
    record_share: Chance = 0
    """Adds this share of the account's deepest floor to `depth`."""
    stride: Annotated[int, Meta(ge=1, le=20)] = 1
    kinds: Annotated[tuple[FloorKind, ...], SHORT] = ()
    """What its paths lead to. With none, it has the Halls' own odds, shrine, shops and rivals."""
    boss_every: Count = 0
    events: tuple[str, ...] = ()
    """The only ones that it holds, where it has `kinds`."""
    bosses: tuple[str, ...] = ()
    """One of these takes the place of the biomes' bosses."""
    backdrop: str | None = None
    hero: Effect = Effect()
    enemies: Effect = Effect()
    is_abyssal: bool = False
    """Drops the Abyss's affixes, and only borrows the gear that the hero brings."""
    is_levelled: bool = False
    """Lends everyone the standard upgrades, and brings gear down to its depth."""
    tokens_per_floor: Count = 0
    """For each floor won."""

    @property
    def is_one_fight(self) -> bool:
        return self.last_floor == 1 and self.kinds == (FloorKind.BOSS,)

    def __post_init__(self) -> None:
        require(self.kinds or (self.stride, self.depth) == (1, 0), "`stride` and `depth` need `kinds`")
        require(
            self.events or not {FloorKind.EVENT, FloorKind.MYSTERY} & set(self.kinds),
            "`kinds` with `event` or `mystery` need `events`",
        )
        require(
            FloorKind.BOSS not in self.kinds or len(self.kinds) == 1, "`kinds` has `boss` alone or not at all"
        )
