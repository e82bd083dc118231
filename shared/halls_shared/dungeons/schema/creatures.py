"""Enemies and bosses: a way of moving, a round of attacks and a few traits."""

from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from halls_shared.schema import SHORT, Chance, Count, Entry, Factor, Few, Record, Text, require

Tenths = Annotated[int, Meta(ge=0, le=200)]
"""Of a tile, or of a tile a second. At the limit, nothing passes through a wall within a tick."""
Millis = Annotated[int, Meta(ge=0, le=60_000)]
Health = Annotated[int, Meta(ge=1, le=10_000)]
Tier = Annotated[int, Meta(ge=1, le=10)]


class Behaviour(StrEnum):
    CHASE = "chase"
    PATROL = "patrol"
    RANGED = "ranged"
    STATIONARY = "stationary"
    CHARGE = "charge"
    TELEPORT = "teleport"
    EXPLODE = "explode"


class Trait(StrEnum):
    FLYING = "flying"
    HEAVY = "heavy"
    """Neither knocked back nor interrupted."""
    SHIELDED = "shielded"
    """Blocks from the front, unless it is recovering."""
    SHELLED = "shelled"
    """Blocks from all sides, unless it is attacking or recovering."""
    WARDED = "warded"
    """Blocks from all sides, unless it is recovering."""
    UNDYING = "undying"
    """Rises once from its bones, unless they are struck."""
    THIEVING = "thieving"
    SMOULDERING = "smouldering"
    """Leaves fire where it walks."""
    VAMPIRIC = "vampiric"
    PHASING = "phasing"
    ECHOING = "echoing"
    MAGNETIC = "magnetic"


class Form(StrEnum):
    DASH = "dash"
    SLAM = "slam"
    """One circle, `distance` ahead."""
    RAIN = "rain"
    """`count` circles, the first on the hero and the rest within `distance` of there."""
    LINES = "lines"
    """`count` rows of circles, each `distance` long."""
    LEAP = "leap"
    VOLLEY = "volley"
    SUMMON = "summon"
    MEND = "mend"


ZoneLook = Literal["shock", "slash", "blast", "roots", "spike-rock", "tentacle", "lightning", "fire", "frost"]
BoltLook = Literal["dart", "frost", "hex", "spine", "orb", "venom", "feather", "web", "ember"]


class Attack(Record, frozen=True):
    refers: ClassVar = {"summons": "enemies", "as_weapon": "weapons"}

    form: Form
    reach: Tenths = 200
    """How near the hero must be for it to begin."""
    windup_ms: Annotated[int, Meta(ge=300, le=5000)] = 600
    recover_ms: Millis = 600
    power: Annotated[int, Meta(ge=0, le=5000)] = 1000
    """Per mille of the tier's hit."""
    distance: Tenths = 0
    radius: Tenths = 0
    speed: Tenths = 0
    count: Annotated[int, Meta(ge=1, le=16)] = 1
    spread: Count = 0
    """The angle between shots or rows, in 64ths of a circle."""
    repeats: Count = 0
    """More volleys, or rebounds of a dash."""
    turn: Count = 0
    """The angle between one volley and the next."""
    linger_ms: Millis = 0
    zone: ZoneLook = "shock"
    bolt: BoltLook = "orb"
    homes: bool = False
    chills: bool = False
    is_fatal: bool = False
    """To the attacker."""
    summons: str | None = None
    as_weapon: str | None = None
    """The circle also strikes enemies and tiles as this weapon does."""

    def __post_init__(self) -> None:
        require((self.form is Form.SUMMON) == bool(self.summons), "a summon, and nothing else, `summons`")
        require(self.speed >= 10 or self.form not in (Form.DASH, Form.VOLLEY), "`speed` must be 10 or more")


class Tactic(Record, frozen=True):
    behaviour: Behaviour
    attacks: Annotated[tuple[Attack, ...], Meta(min_length=1, max_length=8)]
    """Made in turn."""
    speed: Annotated[int, Meta(ge=2, le=100)] = 15
    rest_ms: Millis = 800
    """Between attacks. For one that explodes, its fuse."""
    keep: Tenths = 0
    """The distance that it keeps, or appears at."""
    whim: Chance = 0
    """Of a step in any direction."""
    turns: Literal[1, 2] = 2
    """Quarter turns that a patrol makes where its way ends."""


class Creature(Entry, frozen=True):
    refers: ClassVar = {"remains": "enemies"}

    description: Text
    health: Health
    phases: Annotated[tuple[Tactic, ...], Meta(min_length=1, max_length=4)]
    """Each takes an equal share of its health."""
    radius: Annotated[int, Meta(ge=2, le=9)] = 4
    traits: Annotated[tuple[Trait, ...], SHORT] = ()
    tier: Tier = 1
    """The first difficulty at which it is met."""
    remains: str | None = None
    """It splits into two of these."""


class Trigger(StrEnum):
    ATTACKS = "attacks"
    WOUNDS = "wounds"
    SECONDS = "seconds"


class Aspect(Entry, frozen=True):
    """What a boss has beyond its body: a trait, an extra attack at every so many of something, or both."""

    description: Text
    trait: Trait | None = None
    extra: Attack | None = None
    trigger: Trigger = Trigger.ATTACKS
    every: Few = 1
    health: Factor = 1000

    def __post_init__(self) -> None:
        forms = (Form.SLAM, Form.RAIN, Form.LINES, Form.SUMMON)
        require(not self.extra or self.extra.form in forms, f"`extra` must be one of: {', '.join(forms)}")
