"""All that a run is, between two ticks. See `units` for the measures; times are ticks since its start."""

from enum import StrEnum

from msgspec import Struct, field

from halls_shared.arena.schema.powers import Powers
from halls_shared.arena.units import Element


class Phase(StrEnum):
    COUNTDOWN = "countdown"
    FIGHT = "fight"
    BREATHER = "breather"


class Ending(StrEnum):
    DIED = "died"
    PRESTIGE = "prestige"
    TIME = "time"


class Spell(Struct, frozen=True, omit_defaults=True):
    """What a row of runes comes to, with all that has been bought."""

    runes: tuple[Element, ...]
    powers: Powers
    cost: int
    cooldown_ticks: int
    damage: tuple[int, ...]
    """Of one shot, for each of `ELEMENTS`."""
    combination: str = ""

    @property
    def element(self) -> Element:
        """The one that it holds most of, and of equals the first. Chains of charge go by this."""
        return max(self.runes, key=self.runes.count)


class Arrival(Struct, array_like=True):
    """An enemy that is yet to come."""

    after_ticks: int
    kind: str
    x: int
    y: int
    side: int
    """Which way it sways first: 1 or -1."""
    has_essence: bool = False
    is_foretold: bool = False


class Foe(Struct, omit_defaults=True):
    id: int
    kind: str
    x: int
    y: int
    health: int
    max_health: int
    born: int
    side: int
    wave: int
    is_summoned: bool = False
    has_essence: bool = False
    acts_at: int = 0
    """When its next ability takes effect. It stands still through the windup before that."""
    acts: int = 0
    burn: int = 0
    """Damage that it has yet to take, spread over `burn_pulses`."""
    burn_pulses: int = 0
    slow: int = 0
    slowed_until: int = 0
    frozen_until: int = 0
    hex: int = 0
    hexed_until: int = 0


class Shot(Struct, omit_defaults=True):
    id: int
    cast: int
    spell: Spell
    boost: int
    """Per mille: Overdrive, and the help for a stuck player."""
    x: int
    y: int
    dx: int
    dy: int
    ends: int
    target: int = 0
    struck: list[int] = field(default_factory=list)
    has_landed: bool = False
    """Whether any shot of its cast has hit."""


class Scorch(Struct):
    """Burning ground."""

    id: int
    x: int
    y: int
    damage: int
    pulses: int


class DropKind(StrEnum):
    MANA = "mana"
    IRON = "iron"
    ESSENCE = "essence"
    SPRITE = "sprite"


class Drop(Struct):
    """At `due` it reaches the mage or, if it is a sprite, fades. How it gets there is the client's affair."""

    id: int
    kind: DropKind
    amount: int
    """Whole points. A sprite's is the iron that it hides."""
    x: int
    y: int
    born: int
    due: int


class Tally(Struct, omit_defaults=True):
    casts: int = 0
    kills: int = 0
    golems: int = 0
    champions: int = 0
    overdrives: int = 0
    iron: int = 0
    sprites: int = 0
    """Those that have appeared."""
    cleared: int = 0
    """Waves that ended before their timeout."""
    waves: int = 0
    """Waves that ended either way."""


class State(Struct, omit_defaults=True):
    spell: Spell
    health: int
    mana: int
    phase_ends: int
    tick: int = 0
    ending: Ending | None = None
    wave: int = 1
    phase: Phase = Phase.COUNTDOWN
    wave_began: int = 0
    """What arrivals count from. Calling enemies early moves it back."""
    phase_began: int = 0
    arrivals: list[Arrival] = field(default_factory=list)
    """Soonest first."""
    foes: list[Foe] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    scorches: list[Scorch] = field(default_factory=list)
    drops: list[Drop] = field(default_factory=list)
    last_id: int = 0
    lock: int = 0
    """The id of the enemy that spells fly at, or 0."""
    ready_at: int = 0
    ward: int = 0
    iron: int = 0
    essence: int = 0
    charge: int = 0
    chain: int = 0
    chain_element: Element | None = None
    overdrive_until: int = 0
    boosted_until: int = 0
    sprite_in_ticks: int = 0
    levels: dict[str, int] = field(default_factory=dict)
    found: list[str] = field(default_factory=list)
    """The combinations cast in this run."""
    reached: list[str] = field(default_factory=list)
    """Milestones."""
    tally: Tally = field(default_factory=Tally)
