"""Amounts, rates and durations as the player reads them.

Digits are cut, never rounded up, so a balance never looks larger than it is.
"""

from halls_client.settings import Notation

SUFFIXES = ("", "K", "M", "B", "T", "Qa", "Qi")
SHORTENED_FROM = {Notation.STANDARD: 10**6, Notation.COMPACT: 10**3, Notation.SCIENTIFIC: 10**6}
TIME_UNITS = (("d", 86_400), ("h", 3_600), ("m", 60), ("s", 1))


def format_number(amount: int, notation: Notation = Notation.STANDARD) -> str:
    if amount < 0:
        return f"-{format_number(-amount, notation)}"
    if amount < SHORTENED_FROM[notation]:
        return f"{amount:,}"
    digits = str(amount)
    group = (len(digits) - 1) // 3
    if notation is Notation.SCIENTIFIC or group >= len(SUFFIXES):
        return f"{digits[0]}.{digits[1:3]}e{len(digits) - 1}"
    whole = len(digits) - 3 * group
    return f"{digits[:whole]}.{digits[whole]}{SUFFIXES[group]}"


def format_rate(per_second: float, notation: Notation = Notation.STANDARD) -> str:
    if abs(per_second) < 1000:
        return f"{per_second:+.1f}/s"
    return f"{'+' if per_second > 0 else ''}{format_number(int(per_second), notation)}/s"


def format_duration(seconds: float) -> str:
    """The two largest units, as in "6h 12m"."""
    left = max(0, int(seconds))
    parts: list[str] = []
    for unit, length in TIME_UNITS:
        amount, left = divmod(left, length)
        if amount or parts:
            parts.append(f"{amount}{unit}")
    return " ".join(parts[:2]) or "0s"
