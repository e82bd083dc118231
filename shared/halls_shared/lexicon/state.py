"""All that changes during a run. Defaults are left out of snapshots, so a new field alters no old digest."""

from enum import StrEnum, auto

from msgspec import Struct, field

from halls_shared.contract import DUEL_WON


class Stage(StrEnum):
    """What the run is waiting for."""

    MAP = auto()
    DUEL = auto()
    REWARD = auto()
    OVER = auto()


class Ending(StrEnum):
    DIED = auto()
    WON = DUEL_WON


class Side(StrEnum):
    HERO = auto()
    ENEMY = auto()


class Status(StrEnum):
    STRENGTH = auto()
    WEAKNESS = auto()
    BLOCK = auto()
    BLEED = auto()
    SILENCE = auto()


class Tile(Struct, frozen=True, array_like=True, omit_defaults=True):
    id: int
    """No two tiles of a deck share one. With the seed, it sets the tile's place in each shuffle."""
    letter: str = ""
    """None for a wildcard or the 2x tile."""
    kind: str = ""
    """None for a plain tile."""
    bonus: int = 0
    is_early: bool = False
    """Shuffled near the top of the bag."""


class Play(Struct, frozen=True, array_like=True):
    """A word as it was laid. The 2x tile is among its tiles, but gives it no letter."""

    word: str
    tiles: tuple[Tile, ...]


class Entry(Struct, frozen=True, array_like=True):
    word: str
    damage: int
    chapter: int


class Fighter(Struct, omit_defaults=True):
    health: int
    max_health: int
    statuses: dict[Status, int] = field(default_factory=dict)


class Intent(Struct, frozen=True, array_like=True, omit_defaults=True):
    """An announced move. It stands even if the phase changes first."""

    phase: int
    move: int
    damage: int
    """As rolled, before Strength and Weakness."""
    marked: tuple[int, ...] = ()
    """The ids of the tiles that it will take."""


class Duel(Struct, omit_defaults=True):
    foe: Fighter
    enemy: str = ""
    """None for a ghost."""
    is_elite: bool = False
    intent: Intent | None = None
    """A ghost announces nothing but that a word will come."""
    turn: int = 1
    phase: int = 0
    next_move: int = 0
    free_redraws: int = 0
    shuffles: int = 0
    has_struck: bool = False
    hand: list[Tile] = field(default_factory=list)
    bag: list[Tile] = field(default_factory=list)
    """The next to be drawn is the first."""


class State(Struct, omit_defaults=True):
    hero: Fighter
    deck: list[Tile]
    duel: Duel | None = None
    trail: list[int] = field(default_factory=list)
    """The lane taken in each chapter so far."""
    won: int = 0
    is_owed_reward: bool = False
    health_at_last_win: int = 0
    words: list[Entry] = field(default_factory=list)
    ghost_words: list[Entry] = field(default_factory=list)
    elapsed_ms: int = 0
    # The run's opening, for its own ghost.
    first_tiles: list[Tile] = field(default_factory=list)
    first_plays: list[Play] = field(default_factory=list)
    ending: Ending | None = None

    @property
    def words_to_win(self) -> int:
        return sum(entry.chapter < self.won for entry in self.words)

    @property
    def stage(self) -> Stage:
        if self.ending:
            return Stage.OVER
        if self.duel:
            return Stage.DUEL
        return Stage.REWARD if self.is_owed_reward else Stage.MAP
