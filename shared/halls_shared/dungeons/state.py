"""A run's whole state. Only the room that the hero is in is alive; of the others, what was done is kept."""

from enum import IntEnum, StrEnum

from msgspec import Struct, field

from halls_shared.dungeons.inputs import Way
from halls_shared.dungeons.schema.world import Supply
from halls_shared.rng import Stream


class Ending(StrEnum):
    CLEARED = "cleared"
    DIED = "died"
    TIME = "time"


class Hero(Struct, omit_defaults=True):
    health: int
    max_health: int
    weapons: list[str]
    stock: dict[Supply, int]
    tool: str = ""
    """The weapon on the second button."""
    x: int = 0
    y: int = 0
    facing: Way = Way.NORTH
    dx: int = 0
    dy: int = 0
    """The last step that the hero meant to take, which slick ground carries on."""
    shove_x: int = 0
    shove_y: int = 0
    shoved_until: int = 0
    is_hooked: bool = False
    """The shove is a grapnel's, and passes over everything."""
    safe_until: int = 0
    chilled_until: int = 0
    busy_until: int = 0
    sword_at: int = 0
    tool_at: int = 0
    """When each is ready again."""
    held: int = 0
    queued: int = 0
    """A button that was pressed a moment too soon."""
    lean: int = 0
    """Ticks spent walking into one thing."""
    sunk: int = 0
    fell_at: int = 0
    """Set while the hero lies dead."""


class Stance(IntEnum):
    WAITING = 0
    WALKING = 1
    WINDING = 2
    DASHING = 3
    FIRING = 4
    RECOVERING = 5
    REELING = 6
    STUNNED = 7
    FROZEN = 8
    BONES = 9
    LEAPING = 10
    """From here on, nothing can strike it."""
    VANISHED = 11
    SLAIN = 12


class Foe(Struct, omit_defaults=True):
    """It glides in a straight line, already checked against the walls, until it next `wakes` to think."""

    id: int
    kind: str
    x: int
    y: int
    health: int
    wakes: int
    rested_at: int
    """When it may next attack."""
    slot: int = -1
    """Its place among the room's own enemies. One that was summoned or split off has none."""
    stance: Stance = Stance.WAITING
    since: int = 0
    dx: int = 0
    dy: int = 0
    face_x: int = 0
    face_y: int = 256
    """A tile long. It holds still from the start of a wind-up."""
    cell: int = 0
    """Where it is going, which others leave to it."""
    beat: int = 0
    """The side that a patrol walks towards."""
    phase: int = 0
    turn: int = 0
    """Attacks made so far."""
    repeats: int = 0
    is_echo: bool = False
    held_ticks: int = 0
    """How long it will be stunned once it has stopped reeling."""
    wounds: int = 0
    has_risen: bool = False
    stolen: int = 0


class Shot(Struct, omit_defaults=True):
    """The hero's."""

    id: int
    weapon: str
    x: int
    y: int
    dx: int
    dy: int
    until: int
    struck: list[int] = field(default_factory=list)
    bounces: int = 0
    is_returning: bool = False


class Bolt(Struct, omit_defaults=True):
    """An enemy's."""

    id: int
    look: str
    x: int
    y: int
    dx: int
    dy: int
    until: int
    power: int
    homes: bool = False
    chills: bool = False


class Zone(Struct, omit_defaults=True):
    """A circle that is marked from `since`, and harms from `due` to `until`."""

    id: int
    look: str
    x: int
    y: int
    radius: int
    since: int
    due: int
    until: int
    power: int
    owner: int = 0
    """The enemy whose interruption calls it off."""
    chills: bool = False
    weapon: str = ""
    """It also strikes enemies and tiles as this weapon does."""


class Item(StrEnum):
    HEART = "heart"
    COIN = "coin"
    ARROWS = "arrows"
    BOMBS = "bombs"


class Pickup(Struct):
    id: int
    item: Item
    x: int
    y: int
    amount: int


class Scene(Struct, omit_defaults=True):
    """The room that the hero is in."""

    room: int
    tiles: bytearray
    entry: int
    """The cell where the hero came in, and is put back after a fall."""
    opens_at: int
    """Until this tick the hero is in the corridor, and nothing moves."""
    luck: Stream
    foes: list[Foe] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    bolts: list[Bolt] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    pickups: list[Pickup] = field(default_factory=list)
    changes: list[tuple[int, int, int]] = field(default_factory=list)
    """Tiles that are to come, as (tick, cell, tile)."""
    steps: int = 0
    """How many of a puzzle's steps have been trodden in order."""
    timer_ends: int = 0


class Tally(Struct, omit_defaults=True):
    kills: int = 0
    deaths: int = 0
    coins: int = 0
    boss_permille: int = 0
    """The most of the boss's health that one attempt has taken."""


class State(Struct, omit_defaults=True):
    hero: Hero
    scene: Scene
    tally: Tally
    tick: int = 0
    last_id: int = 0
    keys: int = 0
    has_boss_key: bool = False
    has_map: bool = False
    has_compass: bool = False
    seen: list[int] = field(default_factory=list)
    solved: list[int] = field(default_factory=list)
    looted: list[int] = field(default_factory=list)
    cleared: list[int] = field(default_factory=list)
    """Rooms whose enemies stay dead until the hero dies."""
    opened: list[int] = field(default_factory=list)
    """Doors."""
    altered: dict[int, list[tuple[int, int]]] = field(default_factory=dict)
    """For each room that has been left, the cells that differ from its layout, with their tiles."""
    advanced_at: int = 0
    """When the hero last found a room, solved one or opened something."""
    ending: Ending | None = None
    is_invincible: bool = False
    detour: int = 0
    """The dungeon that the console has moved a practice run to."""
