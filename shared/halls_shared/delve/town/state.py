"""What the town's systems remember. A prestige replaces it with a new one.

Work is counted in milliseconds times a per-mille speed, so that no split of an interval rounds differently.
"""

from enum import StrEnum, auto

from msgspec import Struct, field

from halls_shared.delve.schema.town import Kind, Site
from halls_shared.delve.state import Item


class Goods(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    amount: int = 1
    item: Item | None = None
    consumable: str = ""


class Order(Struct):
    item: Item
    paid: int
    work: int
    work_left: int
    """With none left, the item waits to be collected."""


class Stance(StrEnum):
    """Each is beaten by the next, and the last by the first."""

    LUNGE = auto()
    GUARD = auto()
    SWEEP = auto()


class Exchange(Struct, frozen=True, array_like=True):
    own: Stance
    theirs: Stance


class Bout(Struct):
    partner: str
    shown: Stance | None
    """None once the bout is over."""
    exchanges: list[Exchange] = field(default_factory=list)


class Mood(StrEnum):
    WILLING = auto()
    FIRM = auto()
    """Out of patience."""
    OFFENDED = auto()
    WITHDRAWN = auto()
    SOLD = auto()


class Deal(Struct, frozen=True):
    price: int = 1000
    """Per mille of the asking price."""
    ploys: int = 0
    mood: Mood = Mood.WILLING


class Town(Struct):
    clock_ms: int = 0
    """The time that has been paid for. It stands still past the cap on time away."""
    seed: int = 0
    """When the clock started, which gives each town its own applicants and stock."""
    extensions: dict[Site, int] = field(default_factory=dict)
    taxes_paid: int = 0
    # The Tavern
    staff: dict[str, int] = field(default_factory=dict)
    """The rank of each role that is filled, from 0."""
    takings_remainder: int = 0
    gossip: int = 0
    offers: list[str] = field(default_factory=list)
    rumours: list[str] = field(default_factory=list)
    # The Barracks
    parties: dict[str, int] = field(default_factory=dict)
    """The work done on the present trip, by destination."""
    crates: dict[str, int] = field(default_factory=dict)
    finds: list[Goods] = field(default_factory=list)
    # The Forge
    orders: list[Order] = field(default_factory=list)
    arm_rested_ms: int = 0
    """When, by the town's clock, every blow of the hammer is back."""
    # The Training Grounds
    drill: int = 0
    sparred: int = 0
    """Per mille of a full drill."""
    wind_rested_ms: int = 0
    bout: Bout | None = None
    # The Black Market
    deals_rotation: int = 0
    deals: dict[int, Deal] = field(default_factory=dict)
    """By stall. They lapse with their rotation."""
