"""What a step reports, in the order that it happened. Each event carries all that its animation needs."""

from halls_shared.contract import Event
from halls_shared.lexicon.state import Ending, Play, Side, Status, Tile


class DuelBegan(Event, frozen=True):
    enemy: str
    """None for a ghost."""


class Drew(Event, frozen=True):
    tiles: tuple[Tile, ...]


class Reshuffled(Event, frozen=True):
    """The bag ran out, and holds again all that is not in the hand."""


class Discarded(Event, frozen=True):
    tiles: tuple[Tile, ...]
    is_stolen: bool


class Spelled(Event, frozen=True):
    """A word is laid. Its blow follows."""

    side: Side
    play: Play


class Acted(Event, frozen=True):
    """The enemy begins its announced move. Its results follow."""

    name: str


class Struck(Event, frozen=True):
    target: Side
    amount: int
    blocked: int
    health: int


class Bled(Event, frozen=True):
    target: Side
    amount: int
    health: int


class Healed(Event, frozen=True):
    target: Side
    amount: int
    health: int


class StatusChanged(Event, frozen=True):
    target: Side
    status: Status
    change: int
    amount: int


class PhaseChanged(Event, frozen=True):
    phase: int
    """Counted from 0."""


class DuelWon(Event, frozen=True):
    words: int


class TileTaken(Event, frozen=True):
    tile: Tile


class TileUpgraded(Event, frozen=True):
    tile: Tile
    """As it is now."""


class TileRemoved(Event, frozen=True):
    tile: Tile


class RunEnded(Event, frozen=True):
    ending: Ending
