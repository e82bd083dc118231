"""The numbers of `balance.json`."""

from typing import Annotated

from msgspec import Meta

from halls_shared.dungeons.schema.creatures import Millis, Tenths
from halls_shared.dungeons.schema.world import Supply
from halls_shared.schema import Chance, Count, Factor, Few, Positive, Record, require

Some = Annotated[int, Meta(ge=0, le=4)]


class HeroNumbers(Record, frozen=True):
    hearts: Few
    speed: Annotated[int, Meta(ge=20, le=100)]
    safety_ms: Millis
    knock: Tenths
    chill_ms: Millis
    room: dict[Supply, Count]
    """How much of each supply can be carried at first."""

    def __post_init__(self) -> None:
        require(len(self.room) == len(Supply), f"`room` needs each of: {', '.join(Supply)}")


class TierNumbers(Record, frozen=True):
    """One of the ten difficulties."""

    rooms: Annotated[int, Meta(ge=20, le=100)]
    spine: Annotated[int, Meta(ge=7, le=18)]
    """Rooms in a row from the entrance to the boss."""
    locks: Some
    gates: Some
    """Puzzles and ambushes that bar the spine."""
    vaults: Some
    foes: tuple[Few, Few]
    hit: Positive
    """Quarter hearts that an ordinary attack takes."""
    foe_health: Factor
    boss_health: Factor
    rest: Factor
    """Scales the pause between an enemy's attacks."""
    rocks: Annotated[int, Meta(ge=1, le=3)]
    pulls: Few
    """How far each rock starts from its plate, in moves."""
    pieces: Annotated[int, Meta(ge=3, le=5)]
    """Levers or steps in a puzzle."""

    def __post_init__(self) -> None:
        require(self.foes[0] <= self.foes[1], "`foes` must be the least and then the most")
        require(self.locks + self.gates + 4 <= self.spine, "`spine` must be 4 more than `locks` and `gates`")
        needed = self.spine + 2 * (self.locks + 2) + 2 * self.vaults + self.rooms // 12 + 2
        require(needed <= self.rooms, f"these figures need {needed} `rooms`")


class Drops(Record, frozen=True):
    heart: Chance
    ammo: Chance
    coin: Chance
    arrows: Few
    bombs: Few
    chest_coins: Positive
    """For each difficulty."""


class Balance(Record, frozen=True):
    hero: HeroNumbers
    tiers: Annotated[tuple[TierNumbers, ...], Meta(min_length=10, max_length=10)]
    loops: Annotated[int, Meta(ge=0, le=300)]
    """Doors beyond the fewest that join the rooms, per mille of those."""
    drops: Drops
    hazard_power: Chance
    """What a hazard, a fall or one's own bomb takes, per mille of the tier's hit."""
    wild_like: Annotated[int, Meta(ge=1, le=100)]
    """The dungeon whose enemies and kit any other seed's dungeon has. Its size is the first's."""
    challenge_ms: Positive
    trial_ms: Annotated[int, Meta(ge=1, le=10_000_000)]
    bounty: Positive
    """Coins for a boss's first defeat, for each difficulty."""
