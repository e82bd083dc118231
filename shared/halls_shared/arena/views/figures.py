"""Counts, shares, times and sentences as the Arena writes them."""

from halls_shared.amounts import PERMILLE
from halls_shared.arena.units import FINE


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}." if words else ""


def percent(permille: int, signed: bool = False) -> str:
    return f"{permille / 10:{'+' * signed},g}%"


def factor(permille: int) -> str:
    return f"{permille / PERMILLE:g}x"


def seconds(milliseconds: int, signed: bool = False) -> str:
    return f"{round(milliseconds / 1000, 2):{'+' * signed}g} s"


def points(fine: int) -> str:
    """Mana or damage, to a tenth while that matters."""
    return f"{round(fine / FINE, 1):g}" if fine < 100 * FINE else f"{fine // FINE:,}"
