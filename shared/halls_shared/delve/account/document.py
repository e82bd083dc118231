"""The stored document of an account's progress.

It names content by id, and keeps ids that a host has since removed: whoever reads it passes over those.
"""

from msgspec import Struct, field

from halls_shared.delve.state import SLOTS, Champion, Item
from halls_shared.delve.tallies import Tally
from halls_shared.delve.town.state import Town

VERSION = 1


class Records(Struct):
    deepest_floor: int = 0
    """Of the Halls, as are the floors in `classes` and `trials`."""
    runs: int = 0
    deaths: int = 0
    portals: int = 0
    kills: int = 0
    gold_banked: int = 0
    highest_level: int = 0
    trials_at_once: int = 0
    """The most under which a run has earned Prestige Points."""
    bosses: list[str] = field(default_factory=list)
    """Those slain at least once."""
    subclasses: list[str] = field(default_factory=list)
    cleared: list[str] = field(default_factory=list)
    classes: dict[str, int] = field(default_factory=dict)
    trials: dict[str, int] = field(default_factory=dict)
    dungeons: dict[str, int] = field(default_factory=dict)
    """The deepest floor of each."""
    tallies: dict[Tally, int] = field(default_factory=dict)


class Plan(Struct):
    """What the next run should take. It is a wish: what the account lacks at the gate stays behind."""

    gear: list[Item | None] = field(default_factory=lambda: [None] * len(SLOTS))
    supplies: dict[str, int] = field(default_factory=dict)
    trials: list[str] = field(default_factory=list)
    mutators: list[str] = field(default_factory=list)


class Grave(Struct, frozen=True):
    number: int
    """Which of the account's deaths it was, from 1."""
    kind: str
    subclass: str
    level: int
    floor: int
    dungeon: str
    slayer: str = ""


class Legacy(Struct):
    kind: str
    floor: int
    steps: int
    """By how many steps of depth it beat its class's last. So no order of deaths earns more than another."""
    rank: int = 0
    death: int = 0
    """The number of its grave."""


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
    """Oldest first. Those past its limit are the overflow."""
    blueprints: list[Item] = field(default_factory=list)
    supplies: dict[str, int] = field(default_factory=dict)
    record: int = 0
    """The deepest floor of the Halls since the last prestige."""
    points_due: int = 0
    """What the best run since the last prestige is worth, which ascending pays."""
    town: Town = field(default_factory=Town)
    # These last.
    prestige: int = 0
    renewals: int = 0
    """Prestiges and fresh starts. Not even a fresh start puts it back."""
    points: int = 0
    perks: list[str] = field(default_factory=list)
    keys: int = 0
    key_day: int = 0
    """The day, counted in UTC from 1970, whose key was the last claimed."""
    tokens: int = 0
    keepsakes: list[str] = field(default_factory=list)
    stone: str = ""
    """The keepsake whose look the gravestones have."""
    trophy: str = ""
    """The weekly boss whose statue is on show."""
    souls: int = 0
    graves: list[Grave] = field(default_factory=list)
    """Newest first."""
    legacies: list[Legacy] = field(default_factory=list)
    lore: list[str] = field(default_factory=list)
    achievements: list[str] = field(default_factory=list)
    records: Records = field(default_factory=Records)
    plan: Plan = field(default_factory=Plan)
    hero: Champion | None = None
    """That of the last finished descent, who fights the account's duels."""
