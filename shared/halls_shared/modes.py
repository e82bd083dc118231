"""Ways to play a game, as data. The server reads a mode's fields and never its name."""

from dataclasses import dataclass
from enum import Enum, auto


class SeedSource(Enum):
    FRESH = auto()
    """Drawn by the server for this run alone."""
    FIXED = auto()
    """The same on every server, one for each of the mode's places. `reward` must pay each thing once."""
    DAILY = auto()
    WEEKLY = auto()
    CHOSEN = auto()
    """Given by the player or, where the mode has a board, by whoever made the challenge."""
    LOBBY = auto()
    """Drawn by the server for one live race."""
    GHOST = auto()
    """That of the run which the player is matched with."""


class Loadout(Enum):
    OWN = auto()
    STANDARD = auto()
    BORROWED = auto()
    """That of the run which the player is matched with."""


class Opponent(Enum):
    """Whose ghost record the header carries."""

    NOBODY = auto()
    DRAWN = auto()
    """Some other player's, if the server has one."""
    CHOSEN = auto()
    """That of the player whom this one has called out to a duel."""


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
    opponent: Opponent = Opponent.NOBODY
    leaves_ghost: bool = True
    """Unset where the game's ranked mode could not play a run of this one again."""

    def __post_init__(self) -> None:
        if self.pays and (self.seed is SeedSource.CHOSEN or self.loadout is not Loadout.OWN):
            raise ValueError(f"mode {self.name}: a chosen seed or another's loadout must not pay")
        if (self.seed is SeedSource.GHOST) != (self.loadout is Loadout.BORROWED):
            raise ValueError(f"mode {self.name}: a ghost's seed and its loadout go together")
        if self.opponent is not Opponent.NOBODY and self.seed is not SeedSource.FRESH:
            raise ValueError(f"mode {self.name}: another player's record would spoil a shared seed")
        if self.board and self.seed is SeedSource.FRESH:
            raise ValueError(f"mode {self.name}: a board needs one seed for all")
        if bool(self.places) != (self.seed is SeedSource.FIXED):
            raise ValueError(f"mode {self.name}: fixed seeds and places go together")
        if not self.board and self.seed in (SeedSource.DAILY, SeedSource.WEEKLY, SeedSource.LOBBY):
            raise ValueError(f"mode {self.name}: a daily, weekly or lobby's seed belongs to a board")

    def title_at(self, place: str) -> str:
        """Such as `Quest 7`."""
        return f"{self.title} {place}" if place in self.places else self.title


def competitive_modes(noun: str, *, timed: bool) -> tuple[Mode, ...]:
    """What every game offers. `noun` completes titles such as `Daily Delve`."""
    boards = (
        ("challenge", "Challenge", SeedSource.CHOSEN, 1),
        ("daily", f"Daily {noun}", SeedSource.DAILY, 1),
        ("weekly", f"Weekly {noun}", SeedSource.WEEKLY, 3),
        ("race", "Live race", SeedSource.LOBBY, 1),
    )
    return (
        *(
            Mode(name, title, seed, Loadout.STANDARD, attempts, timed=timed, board=True)
            for name, title, seed, attempts in boards
        ),
        Mode("ranked", "Ranked match", SeedSource.GHOST, Loadout.BORROWED, timed=timed),
    )
