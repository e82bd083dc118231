"""One tick's controls: `(held, aim x, aim y, verb, subject)`.

The aim is in pixels, and matters only while `CAST` is held. A tick carries at most one order.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from halls_shared.arena.units import ELEMENTS, HEIGHT, MAX_SLOTS, WIDTH, Element
from halls_shared.contract import Input, Refused

CAST = 1
LINGER = 2
"""Between waves, the next one waits. The longer breather brings no more mana."""


class Verb(IntEnum):
    NONE = 0
    RUNES = 1
    LOCK = 2
    """The subject is an enemy's id, or 0 to let go."""
    COLLECT = 3
    """The subject is a drop's id."""
    OVERDRIVE = 4
    BUY = 5
    """The subject is a place in the content's upgrades."""
    CONVERT = 6
    CALL_WAVE = 7
    PRESTIGE = 8


class Order(NamedTuple):
    verb: Verb = Verb.NONE
    subject: int = 0


NO_ORDER = Order()


def tick(order: Order = NO_ORDER, *, aim: tuple[int, int] | None = None, linger: bool = False) -> Input:
    """With an aim, it casts."""
    x, y = aim or (0, 0)
    held = CAST * (aim is not None) | LINGER * linger
    return (held, min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT), int(order.verb), order.subject)


WAIT = tick()


def set_runes(runes: Sequence[Element]) -> Order:
    """The subject reads as the slots do: 112 is Fire, Fire, Ice."""
    return Order(Verb.RUNES, int("".join(str(ELEMENTS.index(rune) + 1) for rune in runes)))


def read_runes(subject: int) -> tuple[Element, ...]:
    digits = str(subject)
    if len(digits) > MAX_SLOTS or digits.strip("1234"):
        raise Refused("Those are not runes.")
    return tuple(ELEMENTS[int(digit) - 1] for digit in digits)
