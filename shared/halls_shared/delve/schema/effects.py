"""The vocabulary that content composes: boosts change stats, actions happen, triggers tie actions to moments.

Skills, affixes, traits, elite modifiers, curses and events are all written in it. A new action is a record
here, a handler in `rules.actions` and a phrase in `views.text`.
"""

from enum import StrEnum, auto
from typing import Annotated, ClassVar, TypeAlias

from halls_shared.schema import (
    SHORT,
    Chance,
    Change,
    Count,
    Factor,
    Few,
    Record,
    Share,
    Text,
    require,
)


class Stat(StrEnum):
    HEALTH = auto()
    ATTACK = auto()
    DEFENSE = auto()
    SPEED = auto()
    LUCK = auto()
    MANA = auto()
    BAG = auto()
    POTIONS = auto()
    SCOUTING = auto()
    FORESIGHT = auto()
    VAULT_SLOTS = auto()
    MASTERY = auto()
    SALVAGER = auto()
    TAXES = auto()
    EXPEDITIONS = auto()
    TAVERN_BEDS = auto()
    AWAY_HOURS = auto()
    STASH = auto()
    # The rest are per mille.
    CRIT = auto()
    CRIT_DAMAGE = auto()
    BLOCK = auto()
    DODGE = auto()
    PIERCE = auto()
    LIFESTEAL = auto()
    THORNS = auto()
    DAMAGE = auto()
    DAMAGE_TAKEN = auto()
    HEALING = auto()
    GOLD_FIND = auto()
    DISCOUNT = auto()
    DEATH_KEEP = auto()
    PORTALS = auto()
    VAULTS = auto()
    OMENS = auto()
    SKILL_DAMAGE = auto()
    DRAIN_DAMAGE = auto()
    BLOCK_ALL = auto()
    OVERHEAL = auto()
    LEARNING = auto()
    CRAFT_SPEED = auto()


class Test(StrEnum):
    HEALTH_BELOW = auto()
    FOE_HEALTH_BELOW = auto()
    AFFLICTED = auto()
    FOE_AFFLICTED = auto()
    ALLIED = auto()
    FIRST_ROUND = auto()
    HEALTH_ABOVE = auto()
    HOLDING = auto()
    FOE_HOLDING = auto()
    FOE_MIGHTY = auto()
    """An elite, a boss or another hero."""
    FOE_ALONE = auto()
    ODD_ROUND = auto()


class Condition(Record, frozen=True):
    refers: ClassVar = {"status": "statuses"}
    test: Test
    permille: Share = 1000
    status: str | None = None

    def __post_init__(self) -> None:
        require(
            (self.status is not None) == (self.test in (Test.HOLDING, Test.FOE_HOLDING)),
            "`status` goes with the tests `holding` and `foe_holding`, and no others",
        )


class Boost(Record, frozen=True):
    stat: Stat
    flat: Change = 0
    permille: Change = 0
    when: Condition | None = None
    by_wounds: bool = False
    """Counts in proportion to the health that its bearer has lost."""

    def __post_init__(self) -> None:
        require(self.flat or self.permille, "a boost needs `flat` or `permille`")
        require(self.is_steady or self.stat is not Stat.HEALTH, "a boost to `health` cannot come and go")

    @property
    def is_steady(self) -> bool:
        return self.when is None and not self.by_wounds


class Target(StrEnum):
    SELF = auto()
    FOE = auto()
    FOES = auto()
    ALLY = auto()
    """The most wounded of the actor's side, which may be the actor."""
    ALLIES = auto()


class Tagged(Record, frozen=True, tag_field="do", tag=str.lower):
    """Written as `{"do": "strike", ...}`."""


class Strike(Tagged, frozen=True):
    """Blows of `power` per mille of the actor's attack, or of whichever stat `of` names."""

    refers: ClassVar = {"per_stack": "statuses"}
    power: Factor = 1000
    hits: Few = 1
    target: Target = Target.FOE
    crit: Chance = 0
    pierce: Chance = 0
    of: Stat = Stat.ATTACK
    per_stack: str | None = None
    """Multiplies the power by the stacks that the actor and the target hold."""

    def __post_init__(self) -> None:
        require(self.of in (Stat.ATTACK, Stat.DEFENSE, Stat.HEALTH), "`of` must be attack, defense or health")


class Hurt(Tagged, frozen=True):
    """Takes a share of the target's full health, past every defence."""

    share: Share
    target: Target = Target.SELF


class Heal(Tagged, frozen=True):
    refers: ClassVar = {"per_stack": "statuses"}
    share: Share
    target: Target = Target.SELF
    per_stack: str | None = None


class Apply(Tagged, frozen=True):
    refers: ClassVar = {"status": "statuses"}
    status: str
    turns: Count = 0
    """None at all lasts the fight."""
    target: Target = Target.FOE
    power: Factor = 1
    """Per mille of the actor's attack for a drain, and of the target's health for a mend or a shield."""


class Remove(Tagged, frozen=True):
    refers: ClassVar = {"status": "statuses"}
    status: str
    target: Target = Target.SELF


class Cleanse(Tagged, frozen=True):
    count: Few = 1
    """The highest, 9, is all."""
    target: Target = Target.SELF

    @property
    def is_whole(self) -> bool:
        return self.count == 9


class Summon(Tagged, frozen=True):
    """Calls enemies, or copies of the actor if none is named. The summoned cannot summon."""

    refers: ClassVar = {"enemy": "enemies"}
    enemy: str | None = None
    count: Few = 1
    size: Share = 1000


class Mana(Tagged, frozen=True):
    """Changes a rival's own mana, and otherwise the hero's, whoever acts."""

    amount: Change


class Gold(Tagged, frozen=True):
    """Changes the hero's gold by a per-mille share of what one enemy of this floor carries."""

    worth: Change


class Experience(Tagged, frozen=True):
    """Gives a per-mille share of what one enemy of this floor teaches."""

    worth: Factor


class Supply(Tagged, frozen=True):
    refers: ClassVar = {"consumable": "consumables"}
    consumable: str
    count: Few = 1


class Refresh(Tagged, frozen=True):
    """Shortens the actor's cooldowns. A free skill still waits for the next round, so none can loop."""

    turns: Count = 0
    """None at all ends them."""


Action: TypeAlias = (
    Strike | Hurt | Heal | Apply | Remove | Cleanse | Summon | Mana | Gold | Experience | Supply | Refresh
)
Actions: TypeAlias = Annotated[tuple[Action, ...], SHORT]


class BoonKind(StrEnum):
    BLESSING = auto()
    CURSE = auto()
    GIFT = auto()
    """Never drawn at random or lifted."""


class Moment(StrEnum):
    FIGHT = auto()
    ROUND = auto()
    HIT = auto()
    CRIT = auto()
    STRUCK = auto()
    AVOID = auto()
    KILL = auto()
    FALL = auto()
    """At no health, when healing can still save the bearer."""
    DEATH = auto()
    VICTORY = auto()
    FLOOR = auto()
    REST = auto()
    RIFT = auto()
    SKILL = auto()
    SKILL_HIT = auto()
    HEALED = auto()
    """By a skill, a consumable, an event or lifesteal."""
    LEVEL = auto()
    DRINK = auto()
    """Any consumable is used."""


class Trigger(Record, frozen=True):
    on: Moment
    actions: Actions
    chance: Share = 1000
    when: Condition | None = None
    once: bool = False
    """Once a fight."""
    every: Few = 1
    """Only in rounds that are a multiple of this."""

    def __post_init__(self) -> None:
        require(self.once or self.on is not Moment.FALL, "a trigger on `fall` must set `once`")


class Effect(Record, frozen=True):
    boosts: Annotated[tuple[Boost, ...], SHORT] = ()
    triggers: Annotated[tuple[Trigger, ...], SHORT] = ()


class Trait(Effect, frozen=True, kw_only=True):
    """An effect with a name of its own."""

    name: Text
