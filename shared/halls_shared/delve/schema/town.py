"""The figures and tables of `town.json`. Gold and materials are as at floor 0, and grow with the record."""

from collections import Counter
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated, ClassVar

from msgspec import Meta

from halls_shared.delve.schema.effects import Boost
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.entries import Pictured
from halls_shared.schema import (
    NOT_EMPTY,
    Amount,
    Chance,
    Entry,
    Factor,
    Few,
    Positive,
    Record,
    Share,
    Table,
    Text,
    by_id,
    require,
)

MAX_HEEDED = 6
MAX_ORDERS = 6
MAX_STALLS = 6
"""These three are as many as a screen has room for, whatever the knacks add up to."""

Minutes = Annotated[int, Meta(ge=1, le=10_080)]
UP_TO_THREE = Meta(min_length=1, max_length=3)
UP_TO_EIGHT = Meta(min_length=1, max_length=8)


class Site(StrEnum):
    TAX_OFFICE = "tax-office"
    TAVERN = auto()
    BARRACKS = auto()
    FORGE = auto()
    YARD = auto()
    MARKET = auto()


class Knack(StrEnum):
    """What staff and extensions improve."""

    HEEDED = auto()
    ORDERS = auto()
    STALLS = auto()
    # The rest are per mille.
    TAXES = auto()
    TAKINGS = auto()
    GOSSIP = auto()
    RENOWN = auto()
    HAULS = auto()
    MARCHING = auto()
    FORGING = auto()
    THRIFT = auto()
    DRILL = auto()
    LESSONS = auto()
    HAGGLING = auto()


class Extension(Record, frozen=True):
    """Its price does not grow with the record, and its knacks add to those before it."""

    name: Text
    tier: Annotated[int, Meta(ge=1, le=3)]
    """Which drawing the building then has."""
    knacks: Annotated[dict[Knack, Factor], UP_TO_THREE]
    gold: Amount = 0
    materials: Amount = 0


class Building(Record, frozen=True):
    """It opens at `from_floor` or with `feature`, whichever comes first."""

    id: Site
    name: Text
    extensions: Annotated[tuple[Extension, ...], UP_TO_EIGHT]
    from_floor: Amount | None = None
    feature: Feature | None = None

    def __post_init__(self) -> None:
        require(self.from_floor is not None or self.feature, "a building needs `from_floor` or `feature`")


class Kind(StrEnum):
    GEAR = auto()
    BLUEPRINT = auto()
    SUPPLY = auto()
    """A consumable, drawn at random."""
    GOLD = auto()
    MATERIALS = auto()
    KEYS = auto()


class Lot(Record, frozen=True):
    """What a crate or a stall may hold."""

    refers: ClassVar = {"at_least": "rarities"}
    kind: Kind
    weight: Positive
    amount: Positive = 1
    at_least: str | None = None

    def __post_init__(self) -> None:
        is_item = self.kind in (Kind.GEAR, Kind.BLUEPRINT)
        require(
            self.amount == 1 if is_item else not self.at_least, "items have `at_least`, the rest `amount`"
        )


class Role(Pictured, frozen=True):
    text: Text
    site: Site
    """Nobody applies until this is open."""
    takings: Amount
    """Gold an hour. A rank multiplies it, and `power`."""
    knack: Knack
    power: Factor


class Rank(Entry, frozen=True):
    power: Factor
    fee: Positive
    weight: Positive


class Rumour(Pictured, frozen=True):
    text: Text
    boosts: Annotated[tuple[Boost, ...], UP_TO_THREE]


class TavernPlan(Record, frozen=True):
    takings: Amount
    applicants: Annotated[int, Meta(ge=1, le=3)]
    applicant_minutes: Minutes
    whisper_minutes: Minutes
    whispers: Few
    """How many can wait to be listened to."""
    offers: Annotated[int, Meta(ge=1, le=3)]
    heeded: Few
    roles: Table[Role]
    ranks: Annotated[tuple[Rank, ...], UP_TO_EIGHT]
    rumours: Table[Rumour]


class Destination(Pictured, frozen=True):
    text: Text
    from_floor: Amount
    minutes: Minutes
    materials: Amount
    lots: Annotated[tuple[Lot, ...], UP_TO_EIGHT]

    def __post_init__(self) -> None:
        require(any(lot.kind is not Kind.BLUEPRINT for lot in self.lots), "`lots` needs more than blueprints")


class BarracksPlan(Record, frozen=True):
    crates: Few
    """How many can wait from each destination."""
    loot_depth: Share
    """The share of the record at which a crate's items are made."""
    destinations: Annotated[tuple[Destination, ...], UP_TO_EIGHT]


class ForgePlan(Record, frozen=True):
    orders: Few
    minutes: Minutes
    """Times the rarity's power."""
    cost: Annotated[int, Meta(ge=2001, le=100_000)]
    """Per mille of the item's salvage. Thrift at most halves it, so crafting to salvage never pays."""
    blows: Annotated[int, Meta(ge=1, le=20)]
    blow_rest_seconds: Positive
    blow_work_seconds: Positive


class Partner(Pictured, frozen=True):
    text: Text
    from_floor: Amount
    habits: tuple[Amount, Amount, Amount]
    """The weights of making the move shown, the move that beats it, and the move that it beats."""
    lesson: Share
    """What an exchange won adds, as a share of a full drill. A tie adds half."""

    def __post_init__(self) -> None:
        require(any(self.habits), "one of `habits` must be above zero")


class YardPlan(Record, frozen=True):
    minutes: Minutes
    xp_share: Share
    """A full drill, as a share of the XP that takes a hero to a level equal to the record."""
    sparring_cap: Share
    bouts: Few
    bout_minutes: Minutes
    exchanges: Few
    partners: Annotated[tuple[Partner, ...], Meta(min_length=1, max_length=4)]


class Offer(Lot, frozen=True, kw_only=True):
    price: Positive
    """For an item, times its rarity's power."""


class Ploy(Pictured, frozen=True):
    chance: Share
    discount: Annotated[int, Meta(ge=1, le=900)]
    markup: Chance = 0
    """What failing adds to the price. With none, failing takes the goods off the stall."""


class MarketPlan(Record, frozen=True):
    stalls: Few
    minutes: Minutes
    least_floor: Positive
    """Goods and prices are those of this floor until the record passes it."""
    patience: Few
    """How many ploys a stall will hear."""
    wariness: Chance
    """What each ploy that worked takes from the next one's chance."""
    offers: Annotated[tuple[Offer, ...], NOT_EMPTY]
    ploys: Annotated[tuple[Ploy, ...], UP_TO_THREE]

    def __post_init__(self) -> None:
        require(
            any(lot.kind is not Kind.BLUEPRINT for lot in self.offers), "`offers` needs more than blueprints"
        )


class TownPlan(Record, frozen=True, dict=True, eq=False):
    gold_per_floor: Amount
    materials_per_floor: Amount
    buildings: tuple[Building, ...]
    tavern: TavernPlan
    barracks: BarracksPlan
    forge: ForgePlan
    yard: YardPlan
    market: MarketPlan

    def __post_init__(self) -> None:
        require(sorted(row.id for row in self.buildings) == sorted(Site), "`buildings` needs each site once")
        tables: dict[str, tuple[Entry, ...]] = {
            "tavern.roles": self.tavern.roles,
            "tavern.ranks": self.tavern.ranks,
            "tavern.rumours": self.tavern.rumours,
            "barracks.destinations": self.barracks.destinations,
            "yard.partners": self.yard.partners,
            "market.ploys": self.market.ploys,
        }
        for path, rows in tables.items():
            name, count = Counter(row.id for row in rows).most_common(1)[0]
            require(count == 1, f"`{path}` has the id {name!r} twice")

    @cached_property
    def building(self) -> dict[Site, Building]:
        return {row.id: row for row in self.buildings}

    @cached_property
    def role(self) -> dict[str, Role]:
        return by_id(self.tavern.roles)

    @cached_property
    def rumour(self) -> dict[str, Rumour]:
        return by_id(self.tavern.rumours)

    @cached_property
    def destination(self) -> dict[str, Destination]:
        return by_id(self.barracks.destinations)

    @cached_property
    def partner(self) -> dict[str, Partner]:
        return by_id(self.yard.partners)

    @cached_property
    def ploy(self) -> dict[str, Ploy]:
        return by_id(self.market.ploys)
