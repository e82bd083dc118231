"""The stored document of an account's progress."""

from msgspec import Struct, field

from halls_shared.delve.state import Champion, Item
from halls_shared.delve.town.state import Town

VERSION = 1


class Records(Struct):
    deepest_floor: int = 0
    runs: int = 0
    deaths: int = 0
    kills: int = 0
    gold_banked: int = 0
    bosses: list[str] = field(default_factory=list)
    """Those slain at least once."""


class Progress(Struct):
    settled_ms: int
    seen_ms: int
    version: int = VERSION
    # A prestige resets these.
    gold: int = 0
    tax_remainder: int = 0
    """The part of a coin earned so far, which makes every split of an interval pay the same."""
    materials: int = 0
    upgrades: dict[str, int] = field(default_factory=dict)
    stash: list[Item] = field(default_factory=list)
    blueprints: list[Item] = field(default_factory=list)
    supplies: dict[str, int] = field(default_factory=dict)
    record: int = 0
    """The deepest floor of the Halls since the last prestige."""
    town: Town = field(default_factory=Town)
    # These last.
    prestige: int = 0
    points: int = 0
    perks: list[str] = field(default_factory=list)
    keys: int = 0
    tokens: int = 0
    souls: int = 0
    lore: list[str] = field(default_factory=list)
    records: Records = field(default_factory=Records)
    hero: Champion | None = None
    """That of the last finished descent, who fights the account's duels."""
