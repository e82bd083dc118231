"""A header, once it has been read and checked, with its twists summed into the figures that hold."""

from typing import NamedTuple

from halls_shared.amounts import clamp
from halls_shared.contract import Header
from halls_shared.lexicon.dictionary import LONGEST_WORD
from halls_shared.lexicon.ghosts import Ghost, read_ghost
from halls_shared.lexicon.loadout import read_loadout
from halls_shared.lexicon.schema import FEWEST_TILES, Content, Twist
from halls_shared.modes import Mode
from halls_shared.modifiers import chosen


class Terms(NamedTuple):
    seed: int
    ascension: int
    twists: tuple[Twist, ...]
    """The level's and the header's. One that is in both counts once."""
    ghost: Ghost | None
    pays: bool
    health: int
    hand: int
    free_redraws: int
    rest: int


def read_terms(header: Header, mode: Mode, content: Content) -> Terms:
    balance, level = content.balance, read_loadout(header.loadout, content).ascension
    names = {*balance.ascension.twists[:level], *chosen(content.modifiers, header.modifiers, "Lexicon Duel")}
    twists = tuple(row for row in content.modifiers if row.id in names)
    ghost = read_ghost(header.ghost, content)
    return Terms(
        header.seed,
        level,
        twists,
        ghost,
        mode.pays,
        health=max(
            1, (balance.ghost.health if ghost else balance.health) + sum(row.health for row in twists)
        ),
        hand=clamp(balance.hand + sum(row.hand for row in twists), FEWEST_TILES, LONGEST_WORD),
        free_redraws=max(0, balance.free_redraws + sum(row.redraws for row in twists)),
        rest=max(0, balance.rest + sum(row.rest for row in twists)),
    )
