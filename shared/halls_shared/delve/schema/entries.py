"""The rows of the content tables."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from msgspec import Meta

from halls_shared.delve.schema.deeds import Barter, Deeds, Forfeit, Grant
from halls_shared.delve.schema.effects import Actions, BoonKind, Boost, Condition, Effect, Stat, Trait
from halls_shared.modifiers import ModifierEntry
from halls_shared.schema import (
    NOT_EMPTY,
    SHORT,
    Amount,
    Count,
    Entry,
    Factor,
    Few,
    Growth,
    Positive,
    Record,
    Text,
    require,
)

Ids = Annotated[tuple[str, ...], NOT_EMPTY]


class Pictured(Entry, frozen=True):
    refers: ClassVar = {"art": "art"}
    art: str


class StatusKind(StrEnum):
    PLAIN = auto()
    STUN = auto()
    DRAIN = auto()
    MEND = auto()
    SHIELD = auto()


class Status(Pictured, frozen=True):
    kind: StatusKind = StatusKind.PLAIN
    harmful: bool = False
    boosts: Annotated[tuple[Boost, ...], SHORT] = ()
    """For each stack."""
    max_stacks: Few = 1
    lingers: bool = False
    """Outlasts the fight."""
    hint: str = ""
    """For a status that only counts: what counts it."""

    def __post_init__(self) -> None:
        require(all(boost.stat is not Stat.HEALTH for boost in self.boosts), "`boosts` cannot change health")


class Ability(Pictured, frozen=True):
    """What skills and consumables share."""

    actions: Actions = ()
    free: bool = False
    """Leaves the round's attack still to be made."""
    when: Condition | None = None


class HeroSkill(Ability, frozen=True):
    cooldown: Count = 0
    mana: Count = 0
    passive: Effect | None = None

    def __post_init__(self) -> None:
        require(bool(self.actions) != bool(self.passive), "a skill has either `actions` or `passive`")
        require(self.cooldown or not self.free, "a `free` skill needs a `cooldown`")


class Consumable(Ability, frozen=True, kw_only=True):
    price: Factor
    """Per mille of what one enemy of the floor carries."""
    anywhere: bool = False
    """Also works outside a fight."""


class HeroClass(Pictured, frozen=True):
    refers: ClassVar = {"art": "art", "portrait": "art", "skills": "skills", "mastery": "skills"}
    portrait: str
    role: Text
    stats: dict[Stat, Amount]
    mechanic: Trait
    skills: Annotated[tuple[str, ...], SHORT]
    alliance: Grant
    """What a rival of this class does for an ally."""
    duel_health: Factor
    duel_attack: Factor
    """With `duel_health`, evens the classes in a duel, where what pays from floor to floor is of no use."""
    mastery: str | None = None
    """One more skill, for an account that has bought Mastery."""


class Subclass(Pictured, frozen=True):
    refers: ClassVar = {"art": "art", "portrait": "art", "hero_class": "classes", "talents": "skills"}
    portrait: str
    hero_class: str
    text: Text
    trait: Trait
    tree: tuple[tuple[str, str], tuple[str, str], tuple[str, str]]
    """At each depth, two skills of which the hero learns one."""

    @property
    def talents(self) -> tuple[str, ...]:
        return tuple(name for pair in self.tree for name in pair)


class Intent(StrEnum):
    ATTACK = auto()
    HEAVY = auto()
    DEFEND = auto()
    HEAL = auto()
    SUMMON = auto()
    CURSE = auto()
    BUFF = auto()
    STUNNED = auto()


class Move(Entry, frozen=True):
    intent: Intent
    actions: Actions


class Behaviour(Entry, frozen=True):
    text: Text
    effect: Effect = Effect()


class Enemy(Pictured, frozen=True):
    refers: ClassVar = {"art": "art", "behaviour": "behaviours", "moves": "moves"}
    behaviour: str
    health: Factor
    """Per mille of the base figure, as is `attack`."""
    attack: Factor
    defense: Amount
    speed: Amount
    trait: Trait
    moves: Ids
    """Made in this order, over and over."""


class Phase(Record, frozen=True):
    refers: ClassVar = {"moves": "moves"}
    name: Text
    moves: Ids
    opening: Actions = ()


class Boss(Enemy, frozen=True):
    """Its `moves` are its first phase."""

    later_phases: tuple[Phase, Phase]


class Elite(Pictured, frozen=True):
    effect: Effect


class Biome(Pictured, frozen=True):
    refers: ClassVar = {"art": "art", "enemies": "enemies", "bosses": "bosses"}
    enemies: Ids
    bosses: Ids
    """One for each time that the descent comes round to the biome, and then from the first again."""


class Slot(StrEnum):
    WEAPON = auto()
    OFFHAND = auto()
    HELMET = auto()
    ARMOR = auto()
    BOOTS = auto()
    RING = auto()
    AMULET = auto()


class ItemBase(Pictured, frozen=True):
    slot: Slot
    boosts: Annotated[tuple[Boost, ...], SHORT]


class Unique(ItemBase, frozen=True):
    """Every item of its rarity is one of these."""

    refers: ClassVar = {"art": "art", "rarity": "rarities"}
    rarity: str
    trait: Trait


class SetBonus(Trait, frozen=True, kw_only=True):
    pieces: Few


class ItemSet(Entry, frozen=True):
    pieces: Annotated[tuple[ItemBase, ...], Meta(min_length=2, max_length=8)]
    bonuses: Annotated[tuple[SetBonus, ...], SHORT]


class Affix(Entry, frozen=True):
    prefix: bool
    slots: tuple[Slot, ...]
    effect: Effect
    is_abyssal: bool = False


class Rarity(Entry, frozen=True):
    power: Factor
    affixes: Annotated[int, Meta(ge=0, le=4)]


class Boon(Pictured, frozen=True):
    """A blessing, curse or gift, which lasts the run unless it counts `floors`."""

    kind: BoonKind
    effect: Effect
    floors: Count = 0
    parting: Actions = ()
    """Happens when the floors run out."""


class Choice(Record, frozen=True):
    label: Text
    text: Text
    """Told once it is chosen."""
    deeds: Deeds = ()
    price: Amount = 0
    """Per mille of what one enemy of the floor carries."""

    @property
    def needs_item(self) -> bool:
        return any(isinstance(deed, Barter | Forfeit) for deed in self.deeds)


class Encounter(Pictured, frozen=True):
    """An event of the dungeon. Rest sites, the shrine and portals are encounters too."""

    text: Text
    choices: Annotated[tuple[Choice, ...], Meta(min_length=2, max_length=3)]
    weight: Amount = 0
    """How often it is on an event floor."""
    mystery_weight: Amount = 0
    from_floor: Amount = 0

    def __post_init__(self) -> None:
        require(
            any(not choice.price and not choice.needs_item for choice in self.choices),
            "one of `choices` must have no `price`, and take no item",
        )


class Twist(ModifierEntry, frozen=True):
    """A challenge modifier: an effect on the hero, and one on every enemy."""

    refers: ClassVar = {"art": "art"}
    art: str
    hero: Effect = Effect()
    enemies: Effect = Effect()


class Upgrade(Pictured, frozen=True):
    category: Text
    stat: Stat
    cost: Positive
    cost_growth: Growth
    max_level: Annotated[int, Meta(ge=1, le=500)]
    flat: Amount = 0
    """Added by each level."""
    growth: Growth | None = None
    """Compounded by each level."""
    is_endless: bool = False
    """Whether Infinite Scaling lifts `max_level`. It does not where more would do nothing."""
    from_floor: Amount = 0
    """The floor that must have been reached before it is on sale."""

    def __post_init__(self) -> None:
        require(bool(self.flat) != bool(self.growth), "an upgrade has either `flat` or `growth`")
