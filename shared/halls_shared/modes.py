"""Ways to play a game, as data. The server reads a mode's fields and never its name."""

from dataclasses import dataclass
from enum import Enum, auto


class SeedSource(Enum):
    FRESH = auto()
    """Drawn by the server for this run alone."""
    FIXED = auto()
    """The same on every server, one for each of the mode's places."""
    DAILY = auto()
    WEEKLY = auto()
    CHOSEN = auto()
    """Given by the player or, where the mode has a board, by whoever made the challenge."""


class Loadout(Enum):
    OWN = auto()
    STANDARD = auto()


@dataclass(frozen=True)
class Mode:
    name: str
    title: str
    seed: SeedSource
    loadout: Loadout
    attempts: int | None = None
    """Runs that an account may start on one board. None is no limit."""
    pays: bool = False
    timed: bool = False
    """Whether pauses and lag come out of a budget."""
    board: bool = False
    places: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.pays and (self.seed is SeedSource.CHOSEN or self.loadout is Loadout.STANDARD):
            raise ValueError(f"mode {self.name}: a chosen seed or a standard loadout must not pay")
        if self.board and self.seed is SeedSource.FRESH:
            raise ValueError(f"mode {self.name}: a board needs one seed for all")
        if bool(self.places) != (self.seed is SeedSource.FIXED):
            raise ValueError(f"mode {self.name}: fixed seeds and places go together")
        if not self.board and self.seed in (SeedSource.DAILY, SeedSource.WEEKLY):
            raise ValueError(f"mode {self.name}: a daily or weekly seed belongs to a board")
