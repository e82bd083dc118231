"""Themes, the hundred dungeons, the pedlar's wares and the challenge modifiers."""

from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import Meta

from halls_shared.modifiers import ModifierEntry
from halls_shared.schema import NOT_EMPTY, Chance, Entry, Factor, Positive, Record, Text


class Hazard(StrEnum):
    SPORES = "spores"
    QUICKSAND = "quicksand"
    SLICK = "slick"
    VENT = "vent"
    CURRENT = "current"
    CLOUD = "cloud"
    GLOOM = "gloom"
    RIFT = "rift"


class Motif(StrEnum):
    """A way to furnish a room."""

    PILLARS = "pillars"
    POOL = "pool"
    CHASM = "chasm"
    SPIKES = "spikes"
    HAZARD = "hazard"


class Theme(Entry, frozen=True):
    refers: ClassVar = {"enemies": "enemies"}

    hazard: Hazard
    warning: Text
    """A sentence on the hazard."""
    enemies: Annotated[tuple[str, ...], NOT_EMPTY]
    """One that is listed twice is twice as common."""
    motifs: Annotated[tuple[Motif, ...], NOT_EMPTY]
    darkness: Chance = 0


class Listing(Record, frozen=True):
    """One of the hundred. Its number is its place in the list."""

    refers: ClassVar = {"theme": "themes", "body": "bosses", "aspect": "aspects"}

    name: Text
    theme: str
    boss: Text
    body: str
    aspect: str


class Supply(StrEnum):
    ARROWS = "arrows"
    BOMBS = "bombs"
    POTIONS = "potions"


class Ware(Entry, frozen=True):
    """A bundle of a supply, or room for more of it."""

    description: Text
    supply: Supply
    amount: Annotated[int, Meta(ge=1, le=99)]
    prices: Annotated[tuple[Positive, ...], Meta(min_length=1, max_length=8)]
    """A bundle has one. More room has one for each level."""
    is_room: bool = False


class Twist(ModifierEntry, frozen=True):
    health: Factor = 1000
    foe_health: Factor = 1000
    foe_haste: Annotated[int, Meta(ge=500, le=1500)] = 1000
    extra_foes: Annotated[int, Meta(ge=0, le=4)] = 0
    is_slick: bool = False
    foes_burst: bool = False
    has_all_weapons: bool = False


NO_TWIST = Twist("none", "None", "No modifier.")
