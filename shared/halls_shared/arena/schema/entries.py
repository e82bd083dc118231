"""The rows of the Arena's content tables. Times are in milliseconds and distances in pixels."""

from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta

from halls_shared.amounts import PERMILLE
from halls_shared.arena.schema.powers import Powers
from halls_shared.arena.units import MAX_SLOTS, Element
from halls_shared.modifiers import ModifierEntry
from halls_shared.schema import SHORT, Amount, Chance, Count, Entry, Factor, Few, Positive, Record, Text

Pixels = Annotated[int, Meta(ge=0, le=2000)]
Moment = Annotated[int, Meta(ge=100, le=600_000)]
Runes = Annotated[tuple[Element, ...], Meta(min_length=1, max_length=MAX_SLOTS)]


class Rune(Entry, frozen=True):
    """Its id is its element."""

    cost: Factor
    """Thousandths of a point of mana."""
    form_name: Text
    form: Powers
    """What it makes of a spell that it leads."""
    rider: Powers
    """What it adds from any later slot."""


class Combination(Entry, frozen=True):
    """A spell that begins with these runes. Where several fit, the longest counts."""

    refers: ClassVar = {"art": "art", "upgrade": "upgrades"}

    art: Text
    runes: Runes
    hint: Text
    """What the spellbook says until it is found."""
    powers: Powers
    upgrade: Text | None = None
    """What must be bought before it works."""


class Ability(Record, frozen=True):
    """Calls other enemies, which drop nothing."""

    refers: ClassVar = {"calls": "enemies"}

    name: Text
    calls: Text
    count: Few
    at_gates: bool
    """Else they come from the caster."""


class Loot(Record, frozen=True):
    mana: Amount = 0
    iron: Amount = 0
    essence: Amount = 0
    essence_chance: Chance = 0
    waves_per_essence: Count = 0
    """If set, the essence grows by one each time so many waves pass."""


class Rank(StrEnum):
    SPELL = "spell"
    """A missile: it does not grow with the waves, and is no kill."""
    COMMON = "common"
    GOLEM = "golem"
    CHAMPION = "champion"


class Enemy(Entry, frozen=True):
    refers: ClassVar = {"art": "art"}

    art: Text
    rank: Rank
    health: Positive
    speed: Pixels
    damage: Amount
    radius: Pixels
    gates: Annotated[tuple[Count, ...], Meta(min_length=1, max_length=20)]
    scatters: bool = False
    """Whether each of a pack takes a gate of its own. Else they march in file."""
    sway: Chance = 0
    """The share of its speed that goes sideways."""
    sway_ms: Moment = 1000
    """How long it sways one way."""
    takes: dict[Element, Factor] = {}  # noqa: RUF012 (msgspec copies an empty default)
    """Its factor for damage of an element, where that is not 1000."""
    wave_weakness: Factor | None = None
    """Its factor for the element of the wave in which it came."""
    warning_ms: Amount = 0
    entrance: Ability | None = None
    abilities: Annotated[tuple[Ability, ...], SHORT] = ()
    """Used in turn."""
    remains: Ability | None = None
    """Used as it is slain, unless it was itself called."""
    loot: Loot = Loot()


class EnemyChange(Record, frozen=True):
    """Its factors multiply the figures of these enemies. The rest replaces theirs."""

    refers: ClassVar = {"kinds": "enemies"}

    kinds: Annotated[tuple[Text, ...], SHORT]
    health: Factor = PERMILLE
    speed: Factor = PERMILLE
    iron: Factor = PERMILLE
    takes: Factor = PERMILLE
    wave_weakness: Factor | None = None
    remains: Ability | None = None


class Twist(ModifierEntry, frozen=True):
    """A challenge modifier."""

    powers: Powers = Powers()
    """Added to the mage's."""
    health: Factor = PERMILLE
    crowd: Factor = PERMILLE
    """Multiplies the common enemies of a wave."""
    champion_sooner: Count = 0
    """In waves."""
    enemies: Annotated[tuple[EnemyChange, ...], SHORT] = ()


class Price(Record, frozen=True):
    iron: Amount = 0
    mana: Amount = 0
    essence: Amount = 0


class Upgrade(Entry, frozen=True):
    """Bought within a run, or with essence for every later run."""

    refers: ClassVar = {"art": "art", "needs": "milestones", "after": "upgrades", "excludes": "upgrades"}

    art: Text
    price: Price
    powers: Powers = Powers()
    """For each level."""
    price_growth: Annotated[int, Meta(ge=1000, le=3000)] = 1000
    max_level: Annotated[int, Meta(ge=1, le=99)] = 1
    tier: Annotated[int, Meta(ge=1, le=3)] = 1
    element: Element | None = None
    """Set for a mastery."""
    is_unlock: bool = False
    """Prestige makes these cheaper."""
    needs: Annotated[tuple[Text, ...], SHORT] = ()
    after: Text | None = None
    excludes: Text | None = None


class Measure(StrEnum):
    CASTS = "casts"
    WAVES = "waves"
    IRON = "iron"
    CHARGE = "charge"
    OVERDRIVES = "overdrives"
    COMBINATIONS = "combinations"
    SLOTS = "slots"
    MASTERY = "mastery"
    GOLEMS = "golems"
    CHAMPIONS = "champions"


class Milestone(Entry, frozen=True):
    """Reached anew in each run. Upgrades and features wait for these."""

    refers: ClassVar = {"art": "art"}

    art: Text
    text: Text
    measure: Measure
    at: Positive
    is_feat: bool = False
    """The account keeps a feat as a trophy. The rest only open things."""
    mana: Amount = 0
    essence: Amount = 0
