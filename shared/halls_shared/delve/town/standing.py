"""How a building looks from the square."""

from msgspec import Struct


class Standing(Struct, frozen=True):
    tier: int
    """From 0, a ruin, to 3."""
    locked: str = ""
    """A sentence on what opens it. Empty if it is open."""
    news: str = ""
    """A few words on what waits there."""
    summary: str = ""
