"""All that changes during a run.

Defaults are left out of snapshots, so a field added later does not alter old digests. msgspec spots a default
by identity, so each must be a small number, an empty value, a boolean or None.
"""

from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct, field

from halls_shared.contract import DUEL_WON
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.entries import Slot
from halls_shared.delve.tallies import Tally
from halls_shared.rng import Stream
from halls_shared.simulation import MAX_STEPS

HERO_ID = 0
MAX_ENEMIES = 3
MAX_LEVEL = 9999
TRAIL_FLOORS = 11
MAX_FLOOR = MAX_STEPS * 9
"""No input goes further down than the deepest rift."""
SLOTS = (Slot.WEAPON, Slot.OFFHAND, Slot.HELMET, Slot.ARMOR, Slot.BOOTS, Slot.RING, Slot.RING, Slot.AMULET)

Levels: TypeAlias = tuple[tuple[str, int], ...]


class Stage(StrEnum):
    """What the run is waiting for."""

    CLASS = auto()
    PATHS = auto()
    FIGHT = auto()
    LOOT = auto()
    EVENT = auto()
    SHOP = auto()
    OVER = auto()
    PICK = auto()
    VAULT = auto()


_FIGHT, _PATHS = Stage.FIGHT, Stage.PATHS
"""The commonest, which are much quicker to read as globals."""


class Pick(StrEnum):
    SECOND_CLASS = auto()
    SUBCLASS = auto()
    TALENT = auto()


class Ending(StrEnum):
    DIED = auto()
    FLED = auto()
    EXTRACTED = auto()
    CLEARED = auto()
    """The last floor of a dungeon that has one."""
    ASCENDED = auto()
    WON = DUEL_WON


class Item(Struct, frozen=True, omit_defaults=True, cache_hash=True, gc=False):
    base: str
    floor: int
    rarity: int = 0
    affixes: tuple[str, ...] = ()


class Champion(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """A hero apart from their run, with no name."""

    kind: str
    level: int
    floor: int
    worn: tuple[Item | None, ...]
    boons: tuple[str, ...] = ()
    upgrades: Levels = ()
    subclass: str = ""
    talents: tuple[str, ...] = ()
    second_class: str = ""


class Figures(Struct, frozen=True, array_like=True):
    """What stands in for a hero's own three main stats, where two heroes meet."""

    health: int
    attack: int
    defense: int


class Ware(Struct, omit_defaults=True):
    """An item or a consumable on a shop's shelf."""

    goods: Item | str
    sold: bool = False


class HeldStatus(Struct, omit_defaults=True, gc=False):
    id: str
    turns: int = 0
    """None at all lasts the fight."""
    stacks: int = 0
    amount: int = 0
    """What a stack drains or mends each round, or what is left of a shield."""
    fresh: bool = False
    """Gained in the round being played, which does not count against its turns."""


class HeldBoon(Struct, omit_defaults=True):
    id: str
    floors: int = 0
    is_bound: bool = False
    """Nothing lifts it."""


class Sequel(Struct, frozen=True, array_like=True):
    event: str
    floor: int
    """The first on which it waits."""


class Fighter(Struct, omit_defaults=True):
    id: int = HERO_ID
    kind: str = ""
    """The id of a class, an enemy or a boss."""
    health: int = 0
    statuses: list[HeldStatus] = field(default_factory=list)
    stun_immunity: int = 0
    spent: list[str] = field(default_factory=list)
    """The once-a-fight triggers that have fired."""
    # The rest are for those who have a class: the hero and a rival.
    mana: int = 0
    supplies: dict[str, int] = field(default_factory=dict)
    cooldowns: dict[str, int] = field(default_factory=dict)
    figures: Figures | None = None


class Hero(Fighter):
    level: int = 1
    xp: int = 0
    worn: list[Item | None] = field(default_factory=lambda: [None] * len(SLOTS))
    bag: list[Item] = field(default_factory=list)
    boons: list[HeldBoon] = field(default_factory=list)
    subclass: str = ""
    talents: list[str] = field(default_factory=list)
    second_class: str = ""


class Foe(Fighter):
    size: int = 0
    """Its strength, per mille of one that fights alone."""
    place: int = 0
    """Where it stands, from 0 nearest the hero."""
    elite: str = ""
    summoned: bool = False
    phase: int = 0
    turn: int = 0
    """How far it is through its moves."""
    move: str = ""
    """The move that it has announced. A rival's is a skill, or nothing for the plain attack."""
    champion: Champion | None = None
    """Set for a rival, whose `kind` is a class."""
    wins_ties: bool = False
    """Goes first in this round if it is as fast as the hero."""


class Visit(Struct, frozen=True, array_like=True, gc=False):
    floor: int
    kind: FloorKind


class State(Struct, omit_defaults=True):
    hero: Hero
    dice: Stream
    """For crits, blocks and triggers. Each room starts its own."""
    floor: int = 0
    path: int = 0
    trail: list[Visit] = field(default_factory=list)
    """The last few only, since every step's digest reads it."""
    enemies: list[Foe] = field(default_factory=list)
    round: int = 0
    event: str = ""
    wares: list[Ware] = field(default_factory=list)
    drops: list[Item] = field(default_factory=list)
    """Found and not yet dealt with. The first is on show."""
    room_drops: int = 0
    drops_since_rare: int = 0
    last_id: int = HERO_ID
    gold: int = 0
    gold_earned: int = 0
    rounds: int = 0
    kills: int = 0
    bosses: list[str] = field(default_factory=list)
    elapsed_ms: int = 0
    picks: list[Pick] = field(default_factory=list)
    """Owed to the hero. The first is on show once no fight rages."""
    sequels: list[Sequel] = field(default_factory=list)
    sequel: str = ""
    """The one that took this room's place."""
    vault_slots: int = 0
    """Left in the open Vault."""
    shops_since_rare: int = 0
    seconds: int = 0
    floor_seconds: int = 0
    """With `seconds`, counted only against a time limit."""
    # What goes home however the run ends.
    banked: list[Item] = field(default_factory=list)
    best_find: Item | None = None
    """Of the Abyss."""
    materials: int = 0
    keys: int = 0
    lore: list[str] = field(default_factory=list)
    tallies: dict[Tally, int] = field(default_factory=dict)
    ending: Ending | None = None

    @property
    def stage(self) -> Stage:
        if self.ending:
            return Stage.OVER
        if self.enemies:
            return _FIGHT
        if self.picks:
            return Stage.PICK
        if self.drops:
            return Stage.LOOT
        if self.event:
            return Stage.EVENT
        if self.vault_slots:
            return Stage.VAULT
        if self.wares:
            return Stage.SHOP
        return _PATHS if self.hero.kind else Stage.CLASS
