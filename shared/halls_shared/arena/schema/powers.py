"""The one vocabulary of the Arena's content.

The mage, each upgrade, each rune's form and rider, and each named combination is a set of these numbers.
What the mage can do at any moment is their sum.
"""

from collections.abc import Iterable

from msgspec.structs import astuple

from halls_shared.amounts import clamp
from halls_shared.schema import Change, Record

MAX_CHANGE = 100_000
"""The bound of a `Change`."""


class Powers(Record, frozen=True, omit_defaults=True):
    """Shares and bonuses are per mille, and distances are pixels."""

    slots: Change = 0
    focus: Change = 0
    """Seals every slot beyond those of the bare mage."""
    mana_cap: Change = 0
    starting_mana: Change = 0
    mana_per_second: Change = 0
    charge_cap: Change = 0
    overdrive_cost: Change = 0

    fire: Change = 0
    ice: Change = 0
    arcane: Change = 0
    void: Change = 0
    attunement: Change = 0
    """A bonus like the four above, for the element that the account has chosen."""
    might: Change = 0
    rune_power: Change = 0
    synergy: Change = 0
    """A bonus for a spell that holds one element twice."""
    share: Change = 0
    """How much of the runes' damage each shot carries."""
    cooldown_ms: Change = 0
    haste: Change = 0
    """The share that is taken off the cooldown."""

    shots: Change = 0
    speed: Change = 0
    size: Change = 0
    seeking: Change = 0
    """How far a shot turns toward an enemy in a tick, with no lock needed."""
    seeking_bonus: Change = 0
    pierce: Change = 0
    """Enemies that a shot passes through."""
    pierce_bonus: Change = 0
    blast_radius: Change = 0
    blast_share: Change = 0
    burn: Change = 0
    slow: Change = 0
    slow_ms: Change = 0
    chains: Change = 0
    chain_share: Change = 0
    ignores_resistance: Change = 0

    scorch: Change = 0
    """The share of a hit that the ground under it deals again."""
    freeze_ms: Change = 0
    knockback: Change = 0
    shatter: Change = 0
    """A bonus against the slowed and the frozen."""
    ward: Change = 0
    kill_heal: Change = 0
    siphon: Change = 0
    hex: Change = 0
    """What more its victims take from every spell."""
    bounty: Change = 0
    """A bonus to the iron of a kill."""
    pull_radius: Change = 0
    wildfire_radius: Change = 0
    """How far a kill spreads half of its burn."""
    execute: Change = 0
    """The share of health below which a hit kills."""
    strikes_weakness: Change = 0
    quake: Change = 0
    """The share of a hit that every other enemy takes."""
    meteors: Change = 0
    meteor_share: Change = 0


def total(sources: Iterable[tuple[Powers, int]]) -> Powers:
    """The sum of each source, taken so many times. It stays within what a saved run can be read with."""
    rows = [[value * times for value in astuple(powers)] for powers, times in sources]
    return Powers(*(clamp(sum(column), -MAX_CHANGE, MAX_CHANGE) for column in zip(*rows, strict=True)))
