"""Counts, shares, times and sentences as every game writes them."""

from halls_shared.amounts import PERMILLE


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def phrase_of(*parts: str) -> str:
    """Leaves out the empty ones."""
    return " ".join(filter(None, parts))


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}." if words else ""


def percent(permille: int, signed: bool = False) -> str:
    whole, tenths = divmod(abs(permille), 10)
    sign = "-" if permille < 0 else "+" * signed
    return f"{sign}{whole:,}.{tenths}%" if tenths else f"{sign}{whole:,}%"


def factor(permille: int) -> str:
    return f"{permille / PERMILLE:g}x"


def seconds(milliseconds: int, signed: bool = False) -> str:
    return f"{round(milliseconds / 1000, 2):{'+' * signed}g} s"


def stopwatch(count: int, per_second: int) -> str:
    """Such as `1:47.33`."""
    whole, hundredths = divmod(count * 100 // per_second, 100)
    return f"{whole // 60}:{whole % 60:02}.{hundredths:02}"


def abridged(complaint: str) -> str:
    """Without its middle, if it quotes so much of a bad value that the cause would be lost."""
    return complaint if len(complaint) <= 300 else f"{complaint[:100]}…{complaint[-150:]}"
