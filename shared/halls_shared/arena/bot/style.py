"""How a bot plays: its hands, and what it knows of the game."""

from dataclasses import dataclass
from typing import NamedTuple

from halls_shared.arena.units import ELEMENTS, Element

FIRE, ICE, ARCANE, VOID = ELEMENTS


class Book(NamedTuple):
    """The runes that it wants against each sort of enemy, cut to its slots or filled up with the last."""

    light: tuple[Element, ...] = (ARCANE, FIRE)
    heavy: tuple[Element, ...] = (FIRE,)
    golem: tuple[Element, ...] = (FIRE, FIRE, VOID, FIRE)


@dataclass(frozen=True)
class Style:
    click_ticks: int
    """In this time, one hand can click once and the other press one key."""
    aim_error: int
    """In pixels, to either side."""
    misclicks: int
    """Per mille of its clicks on an enemy that sways."""
    is_active: bool = True
    """Whether it does more than lock and cast."""
    reading_ticks: int = 0
    """If set, it shops only between waves. Until its first prestige, it reads this long before each purchase,
    and twice as long after each wave."""
    is_thrifty: bool = False
    """Whether it turns from an enemy that shots and burns will finish."""
    hurries: bool = False
    """Whether it calls enemies early."""
    book: Book = Book()  # noqa: RUF009 (it is a tuple)
