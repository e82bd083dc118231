"""What an event's choice may do, beyond the actions of `effects`.

A new deed is a record here, a handler in `rules.deeds` and a phrase in `views.deeds`.
"""

from typing import Annotated, ClassVar, TypeAlias

from halls_shared.delve.schema.effects import Action, BoonKind, Stat, Tagged
from halls_shared.schema import SHORT, Chance, Count, Few, Record, Text, require


class Grant(Tagged, frozen=True):
    refers: ClassVar = {"boon": "boons"}
    boon: str


class Draw(Tagged, frozen=True):
    """Grants a random boon of one kind, a new one where possible."""

    kind: BoonKind


class Lift(Tagged, frozen=True):
    """Ends the oldest curse."""


class Loot(Tagged, frozen=True):
    refers: ClassVar = {"at_least": "rarities"}
    at_least: str | None = None


class Trade(Tagged, frozen=True):
    refers: ClassVar = {"at_least": "rarities"}
    at_least: str | None = None


class Ambush(Tagged, frozen=True):
    """Starts an elite fight."""


class Duel(Tagged, frozen=True):
    """Starts a fight with the room's rival, for their prize."""


class Barter(Tagged, frozen=True):
    """Gives the dearest worn item for the rival's prize."""


class Ally(Tagged, frozen=True):
    """Grants the `alliance` of the rival's class."""


class Descend(Tagged, frozen=True):
    """Makes the next floor this many deeper, but stops at a boss or the shrine."""

    least: Few
    most: Few

    def __post_init__(self) -> None:
        require(self.least <= self.most, "`least` must not be above `most`")


class Extract(Tagged, frozen=True):
    """Ends the run through a portal."""


class Promise(Tagged, frozen=True):
    """Chains a sequel, which waits on a path from so many floors on until it is entered."""

    refers: ClassVar = {"event": "events"}
    event: str
    floors: Count


class Remember(Tagged, frozen=True):
    """Teaches the first fragment of lore that is unknown and lies no deeper than this."""


class Bank(Tagged, frozen=True):
    """Opens the Vault."""


class Find(Tagged, frozen=True):
    """Finds what goes home however the run ends."""

    materials: Count = 0
    keys: Count = 0

    def __post_init__(self) -> None:
        require(self.materials or self.keys, "a find needs `materials` or `keys`")


class Temper(Tagged, frozen=True):
    """Raises the least rare worn item by one rarity, as far as ordinary items go."""


class Forfeit(Tagged, frozen=True):
    """Loses the cheapest worn item."""


class Result(Record, frozen=True):
    text: Text
    deeds: "Deeds" = ()


class Gamble(Tagged, frozen=True):
    chance: Chance
    stat: Stat
    per_point: Chance
    win: Result
    lose: Result


Deed: TypeAlias = (
    Action
    | (Grant | Draw | Lift | Loot | Trade | Ambush | Duel | Barter | Ally | Descend | Extract | Gamble)
    | (Promise | Remember | Bank | Find | Temper | Forfeit)
)
"""What an event may do. Only actions are safe in the middle of a fight."""
Deeds: TypeAlias = Annotated[tuple[Deed, ...], SHORT]
