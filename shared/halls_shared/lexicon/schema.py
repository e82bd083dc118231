"""The shape of the content pack, one field of `Content` for each JSON file. Shares are per mille."""

from enum import StrEnum, auto
from functools import cached_property
from string import ascii_uppercase
from typing import Annotated, ClassVar

from msgspec import Meta

from halls_shared.lexicon.art import ART
from halls_shared.lexicon.dictionary import FILES, LONGEST_WORD
from halls_shared.modifiers import ModifierEntry
from halls_shared.schema import (
    NOT_EMPTY,
    SHORT,
    Amount,
    Chance,
    Count,
    Entry,
    Factor,
    Few,
    Positive,
    Record,
    Share,
    Table,
    Text,
    by_id,
    check_references,
    require,
)

Letter = Annotated[str, Meta(pattern=r"\A[A-Z]\Z")]
Letters = Annotated[str, Meta(pattern=r"\A[A-Z]+\Z")]
Shift = Annotated[int, Meta(ge=-99, le=99)]
FEWEST_TILES = 4


class Role(StrEnum):
    LETTER = auto()
    WILD = auto()
    DOUBLE = auto()


class Kind(Entry, frozen=True):
    """A special tile, and what it does when its word lands."""

    refers: ClassVar = {"art": "art"}
    art: str
    role: Role = Role.LETTER
    bleed: Count = 0
    weaken: Count = 0
    block: Count = 0
    strength: Count = 0
    heal: Count = 0
    weight: Count = 0
    """How often it is a prize."""
    elite_weight: Count = 0


class Design(Record, frozen=True):
    """A tile as content writes it."""

    refers: ClassVar = {"kind": "kinds"}
    kind: str | None = None
    letter: Letter | None = None


class LetterTiles(Record, frozen=True):
    letter: Letter
    count: Annotated[int, Meta(ge=0, le=20)]
    value: Count


class Deck(Record, frozen=True):
    letters: tuple[LetterTiles, ...]
    specials: Annotated[tuple[Design, ...], SHORT]
    celebrated: Letters

    def __post_init__(self) -> None:
        require([row.letter for row in self.letters] == [*ascii_uppercase], "`letters` must run from A to Z")
        require(sum(row.count for row in self.letters) >= 30, "`letters` must count 30 tiles or more")


class Words(Record, frozen=True):
    dictionary: str
    barred: tuple[str, ...]
    """Slurs. Nobody can play them, so nobody is ever shown one."""
    unsuggested: tuple[str, ...]
    """Coarse words, which a player may spell but no bot, hint or wildcard does."""

    def __post_init__(self) -> None:
        require(self.dictionary in FILES, "`dictionary` is the hash of no word list of this release")


class Move(Record, frozen=True):
    name: Text
    damage: tuple[Count, Count] = (0, 0)
    """The least and the most. It is rolled before it is announced."""
    hits: Few = 1
    block: Count = 0
    strength: Count = 0
    heal: Count = 0
    weaken: Count = 0
    silence: Count = 0
    marks: Count = 0

    def __post_init__(self) -> None:
        require(self.damage[0] <= self.damage[1], "`damage` gives the least first")


class Phase(Record, frozen=True):
    refers: ClassVar = {"art": "art"}
    name: Text
    art: str
    moves: Annotated[tuple[Move, ...], NOT_EMPTY]
    """Made in this order, over and over."""
    below: Share = 1000
    """The health under which it begins, unless it is the first."""

    def __post_init__(self) -> None:
        require(any(move.damage[0] for move in self.moves), "one of `moves` must do `damage`")


class Enemy(Entry, frozen=True):
    refers: ClassVar = {"portrait": "art"}
    health: Positive
    hint: Text
    portrait: str
    phases: Annotated[tuple[Phase, ...], NOT_EMPTY]


class Chapter(Entry, frozen=True):
    """One row of the map, with up to three of its enemies."""

    refers: ClassVar = {"backdrop": "art", "enemies": "enemies"}
    backdrop: str
    enemies: Annotated[tuple[str, ...], NOT_EMPTY]
    health: Factor
    has_elite: bool = False


class Twist(ModifierEntry, frozen=True):
    """A challenge's modifier, and perhaps an ascension level's. Its figures add to the balance's."""

    refers: ClassVar = {"art": "art"}
    art: str
    health: Shift = 0
    hand: Shift = 0
    redraws: Shift = 0
    rest: Shift = 0
    weakness: Count = 0
    enemy_block: Count = 0
    enemy_strength: Count = 0
    first_cut: Count = 0
    temper_turns: Count = 0
    is_silent: bool = False
    tiles: Annotated[tuple[Design, ...], SHORT] = ()


class TileSet(Entry, frozen=True):
    """A look for the plain tiles. Everyone has the first."""

    refers: ClassVar = {"art": "art"}
    art: str
    price: Amount
    is_dark: bool = False


class Map(Record, frozen=True):
    crossing_chance: Chance
    elite_health: Factor
    elite_strength: Count


class Rewards(Record, frozen=True):
    offered: Annotated[int, Meta(ge=1, le=4)]
    letters: Letters
    """What a prize may bear."""
    upgrade: Few
    haste: Annotated[int, Meta(ge=1, le=100)]
    """A taken or upgraded tile is shuffled into the top of the bag: its first so-manyth."""


class Ascension(Record, frozen=True):
    refers: ClassVar = {"twists": "modifiers"}
    health: Chance
    twists: Annotated[tuple[str, ...], Meta(max_length=20)]
    """Each level adds the next."""


class GhostDuel(Record, frozen=True):
    health: Positive
    words: Annotated[int, Meta(ge=1, le=30)]
    """How many of a run's first words its ghost keeps."""


class Ink(Record, frozen=True):
    duel: Count
    victory: Count
    ascension: Chance
    """What each level adds."""


class Balance(Record, frozen=True):
    health: Positive
    hand: Annotated[int, Meta(ge=FEWEST_TILES, le=LONGEST_WORD)]
    shortest_word: Annotated[int, Meta(ge=2, le=FEWEST_TILES)]
    free_redraws: Count
    rest: Amount
    weakness: Share
    bleed: Count
    """For each stack."""
    heavy_blow: Positive
    """From which an intent is shown as heavy."""
    map: Map
    rewards: Rewards
    ascension: Ascension
    ghost: GhostDuel
    ink: Ink


class Content(Record, frozen=True, dict=True, eq=False):
    """Compared by identity, which makes it a cheap key for caches."""

    balance: Balance
    deck: Deck
    words: Words
    kinds: Table[Kind]
    enemies: Table[Enemy]
    chapters: Annotated[tuple[Chapter, ...], Meta(min_length=1, max_length=8)]
    modifiers: Table[Twist]
    tile_sets: Table[TileSet]

    def __post_init__(self) -> None:
        check_references(self, ART)
        for design in (*self.deck.specials, *(tile for twist in self.modifiers for tile in twist.tiles)):
            has_letter = design.kind is None or self.kind[design.kind].role is Role.LETTER
            require(has_letter == bool(design.letter), "a tile has a `letter` unless it is wild or doubles")
        for weight in ("weight", "elite_weight"):
            require(any(getattr(kind, weight) for kind in self.kinds), f"one of `kinds` needs `{weight}`")

    @cached_property
    def kind(self) -> dict[str, Kind]:
        return by_id(self.kinds)

    @cached_property
    def enemy(self) -> dict[str, Enemy]:
        return by_id(self.enemies)

    @cached_property
    def tile_set(self) -> dict[str, TileSet]:
        return by_id(self.tile_sets)

    @cached_property
    def value(self) -> dict[str, int]:
        return {row.letter: row.value for row in self.deck.letters}

    @cached_property
    def barred(self) -> frozenset[str]:
        return frozenset(word.strip().upper() for word in self.words.barred)

    @cached_property
    def unsuggested(self) -> frozenset[str]:
        return self.barred | {word.strip().upper() for word in self.words.unsuggested}
