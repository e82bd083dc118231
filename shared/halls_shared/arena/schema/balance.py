"""`balance.json`: the Arena's numbers that belong to no one entry."""

from typing import Annotated, ClassVar

from msgspec import Meta

from halls_shared.arena.schema.entries import Moment, Pixels, Runes
from halls_shared.arena.schema.powers import Powers
from halls_shared.schema import Amount, Chance, Count, Factor, Few, Growth, Positive, Record, Text, require


class Mage(Record, frozen=True):
    x: Pixels
    y: Pixels
    circle_radius: Pixels
    health: Positive
    wave_heal: Amount
    leak_drain: Amount
    ward_cap: Amount
    runes: Runes
    powers: Powers


class Spells(Record, frozen=True):
    rune_damage: Positive
    lifetime_ms: Annotated[int, Meta(ge=100, le=10_000)]
    lock_steering: Chance
    fan: Chance
    """How far apart a spell's shots fly: sideways, as a share of forward."""
    chain_range: Pixels
    slow_cap: Chance
    thaw_ms: Moment
    """How long after a freeze an enemy cannot be frozen again."""
    burn_ms: Moment
    hex_ms: Moment
    scorch_radius: Pixels
    heavy_share: Chance
    """How much of a freeze, a push, a pull or an execution takes hold of a Golem or a Champion."""


class Charge(Record, frozen=True):
    refers: ClassVar = {"needs": "milestones"}

    needs: Text
    per_hit: Amount
    chain_bonus: Chance
    longest_chain: Count
    weakness_kill: Amount
    decay_ms: Moment
    overdrive: Factor
    overdrive_ms: Moment


class Waves(Record, frozen=True):
    refers: ClassVar = dict.fromkeys(("light", "heavy", "golem", "champion"), "enemies")

    light: Text
    heavy: Text
    golem: Text
    champion: Text
    enemies: Count
    enemies_per_wave: Few
    heavy_share: Chance
    spread_ms: Moment
    spread_per_wave_ms: Amount
    longest_spread_ms: Moment
    golem_every: Annotated[int, Meta(ge=1, le=99)]
    champion_from: Count
    gentle_waves: Count
    gentle_health: Factor
    health_growth: Growth
    act_every_ms: Moment
    windup_ms: Moment
    countdown_ms: Moment
    breather_ms: Moment
    timeout_ms: Moment
    bonus_mana: Amount
    stuck_boost: Factor
    stuck_boost_ms: Moment
    gates: Annotated[tuple[tuple[Pixels, Pixels], ...], Meta(min_length=1, max_length=20)]

    def __post_init__(self) -> None:
        require(self.timeout_ms > self.longest_spread_ms, "`timeout_ms` must be above `longest_spread_ms`")
        require(self.act_every_ms > self.windup_ms, "`act_every_ms` must be above `windup_ms`")


class Drops(Record, frozen=True):
    iron_per_wave: Chance
    rest_ms: Moment
    flight_ms: Moment
    iron_per_essence: Positive


class Sprites(Record, frozen=True):
    refers: ClassVar = {"needs": "milestones"}

    needs: Text
    every_ms: Moment
    every_at_most_ms: Moment
    lifetime_ms: Moment
    charge: Amount
    mana: Amount
    iron: Amount
    iron_chance: Chance

    def __post_init__(self) -> None:
        require(self.every_at_most_ms >= self.every_ms, "`every_at_most_ms` must not be below `every_ms`")


class Acceleration(Record, frozen=True):
    pace: Factor
    income: Factor
    unlock_price: Factor


class Prestige(Record, frozen=True):
    refers: ClassVar = {"teased_by": "milestones", "needs": "milestones"}

    teased_by: Text
    needs: Text
    recommended_wave: Count
    per_wave: Amount
    per_champion: Amount
    per_golem: Amount
    """Thousandths of an essence, like the two above."""
    death_share: Chance
    first_bonus: Amount
    accelerations: Annotated[tuple[Acceleration, ...], Meta(min_length=1, max_length=20)]
    """For no prestige, one, two and so on. The last holds from then on."""
    tiers_from: tuple[Count, Count, Count]
    """The prestiges at which the second, third and fourth looks begin."""


class Balance(Record, frozen=True):
    mage: Mage
    spells: Spells
    charge: Charge
    waves: Waves
    drops: Drops
    sprites: Sprites
    prestige: Prestige
    timed_run_ms: Annotated[int, Meta(ge=1000, le=14_400_000)]
