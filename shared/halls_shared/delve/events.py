"""What a step reports, in the order that it happened. Each event carries all that its animation needs."""

from msgspec import Struct

from halls_shared.contract import Event
from halls_shared.delve.schema.balance import FloorKind
from halls_shared.delve.schema.entries import Intent
from halls_shared.delve.state import Ending, Item, Pick


class Who(Struct, frozen=True, gc=False):
    """A combatant. The hero's id is `HERO_ID`, and no two enemies of a run share one."""

    id: int
    name: str


class ClassChosen(Event, frozen=True):
    hero_class: str


class Picked(Event, frozen=True):
    pick: Pick
    name: str
    art: str


class FloorEntered(Event, frozen=True):
    floor: int
    kind: FloorKind


class FloorsSkipped(Event, frozen=True):
    count: int


class Appeared(Event, frozen=True):
    who: Who
    art: str
    place: int
    health: int
    summoner: Who | None


class Acted(Event, frozen=True):
    """Someone begins a move, a skill or the use of a consumable. Its results follow."""

    who: Who
    name: str
    art: str
    intent: Intent | None = None
    """Set for an enemy's move, but not for a rival's."""


class Triggered(Event, frozen=True):
    """A trait, affix or boon goes off. Its results follow."""

    who: Who
    name: str


class Struck(Event, frozen=True):
    source: Who
    target: Who
    amount: int
    health: int
    """What the target has left."""
    absorbed: int
    critical: bool


class Blocked(Event, frozen=True):
    source: Who
    target: Who


class Dodged(Event, frozen=True):
    source: Who
    target: Who


class Suffered(Event, frozen=True):
    """Damage that is no blow: poison, thorns, a trap."""

    target: Who
    amount: int
    health: int
    cause: str


class Warded(Event, frozen=True):
    """Blocked, though it was no blow."""

    target: Who
    cause: str


class Refreshed(Event, frozen=True):
    """Cooldowns are shortened."""

    who: Who


class Healed(Event, frozen=True):
    target: Who
    amount: int
    health: int


class StatusGained(Event, frozen=True):
    target: Who
    status: str
    turns: int
    stacks: int


class StatusLost(Event, frozen=True):
    target: Who
    status: str


class StunResisted(Event, frozen=True):
    target: Who


class TurnLost(Event, frozen=True):
    who: Who


class PhaseChanged(Event, frozen=True):
    who: Who
    phase: int
    """2 or 3."""
    name: str


class Died(Event, frozen=True):
    who: Who


class FightWon(Event, frozen=True):
    rounds: int


class GoldChanged(Event, frozen=True):
    amount: int
    gold: int


class ManaChanged(Event, frozen=True):
    amount: int
    mana: int


class XpGained(Event, frozen=True):
    amount: int


class LevelGained(Event, frozen=True):
    level: int
    health: int
    max_health: int


class ItemFound(Event, frozen=True):
    item: Item


class ItemWorn(Event, frozen=True):
    item: Item
    slot: int


class ItemStowed(Event, frozen=True):
    item: Item


class ItemSalvaged(Event, frozen=True):
    item: Item


class ItemTraded(Event, frozen=True):
    item: Item


class ItemBanked(Event, frozen=True):
    item: Item


class ItemTempered(Event, frozen=True):
    item: Item
    """As it is now."""


class Unearthed(Event, frozen=True):
    materials: int
    keys: int


class Remembered(Event, frozen=True):
    fragment: str


class SupplyGained(Event, frozen=True):
    consumable: str
    count: int


class BoonGained(Event, frozen=True):
    boon: str


class BoonLost(Event, frozen=True):
    boon: str


class Narrated(Event, frozen=True):
    text: str


class RunEnded(Event, frozen=True):
    ending: Ending
    gold_kept: int
