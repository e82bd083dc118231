"""What a run counts, for records and achievements."""

from enum import StrEnum, auto


class Tally(StrEnum):
    ELITES = auto()
    RIVALS = auto()
    EVENTS = auto()
    CHAINS = auto()
    """Followed to their end."""
    CURSES = auto()
    BLESSINGS = auto()
    LEGENDARIES = auto()
    MYTHICS = auto()
    FULL_SETS = auto()
    """One, once four pieces of a set have been worn together."""
    TALENTS = auto()
    BANKED = auto()
    PURCHASES = auto()
    GAMBLES_WON = auto()
    FLAWLESS_BOSSES = auto()
    """Slain with at least nine tenths of the hero's health left."""
