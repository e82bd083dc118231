"""What a tick tells the client. Measures are the state's."""

from enum import StrEnum

from halls_shared.arena.state import Drop, Ending, Foe, Spell
from halls_shared.contract import Event


class Cause(StrEnum):
    """What dealt damage."""

    SHOT = "shot"
    BLAST = "blast"
    CHAIN = "chain"
    BURN = "burn"
    QUAKE = "quake"
    METEOR = "meteor"
    EXECUTION = "execution"


class RunesSet(Event, frozen=True):
    spell: Spell


class Cast(Event, frozen=True):
    spell: Spell
    is_overdriven: bool


class Fizzled(Event, frozen=True):
    """A cast with too little mana. Holding the key repeats this at the spell's own rate."""


class Discovered(Event, frozen=True):
    """First cast in this run."""

    combination: str


class Impact(Event, frozen=True):
    """A shot met an enemy. The spell's powers say what it did there."""

    spell: Spell
    x: int
    y: int
    is_overdriven: bool
    is_first: bool
    """Of its cast. Wards, siphons, quakes and meteors come only with the first."""


class Arced(Event, frozen=True):
    """A chain, or a burn that spreads, went from one enemy to another."""

    source: Foe
    target: Foe
    cause: Cause


class Hurt(Event, frozen=True):
    foe: Foe
    damage: int
    cause: Cause
    factor: int = 1000
    """Above 1000 where it met a weakness, and below where it was resisted."""


class Slain(Event, frozen=True):
    foe: Foe


class Arrived(Event, frozen=True):
    foe: Foe


class Foretold(Event, frozen=True):
    """A Golem or a Champion is `in_ticks` away."""

    kind: str
    in_ticks: int


class Acted(Event, frozen=True):
    foe: Foe
    ability: str


class Leaked(Event, frozen=True):
    """An enemy reached the circle, and is gone."""

    foe: Foe
    damage: int
    warded: int


class Healed(Event, frozen=True):
    health: int


class Siphoned(Event, frozen=True):
    mana: int
    """Whole points."""


class Dropped(Event, frozen=True):
    drop: Drop


class Collected(Event, frozen=True):
    drop: Drop
    by_hand: bool


class Faded(Event, frozen=True):
    drop: Drop


class Overdriven(Event, frozen=True):
    pass


class Bought(Event, frozen=True):
    upgrade: str
    level: int


class Converted(Event, frozen=True):
    iron: int


class Reached(Event, frozen=True):
    milestone: str


class WaveAnnounced(Event, frozen=True):
    wave: int


class WaveBegan(Event, frozen=True):
    wave: int


class WaveCleared(Event, frozen=True):
    wave: int
    mana: int
    """Whole points."""


class WaveTimedOut(Event, frozen=True):
    wave: int
    is_boosted: bool


class RunEnded(Event, frozen=True):
    ending: Ending
