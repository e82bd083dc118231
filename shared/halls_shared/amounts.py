"""Integer arithmetic for the rules, which use no floats so that every machine agrees."""

from math import prod

PERMILLE = 1000
MAX_AMOUNT = 10**18
"""Amounts stop here, which still fits a signed 64-bit integer in msgpack and SQL."""


def clamp(value: int, low: int, high: int) -> int:
    """`max(low, min(value, high))`, in a third of the time."""
    value = high if high < value else value
    return value if value > low else low


def saturate(amount: int) -> int:
    return clamp(amount, 0, MAX_AMOUNT)


def scale(amount: int, permille: int = PERMILLE, *more: int) -> int:
    """Multiply by each per-mille factor, rounding down once at the end."""
    amount *= permille
    amount = amount * prod(more) // PERMILLE ** (1 + len(more)) if more else amount // PERMILLE
    return 0 if amount < 0 else amount if amount < MAX_AMOUNT else MAX_AMOUNT


def compound(amount: int, permille: int, times: int) -> int:
    """Multiply by one per-mille factor `times` times, rounding down once at the end."""
    return saturate(amount * permille**times // PERMILLE**times)
