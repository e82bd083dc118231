"""Lexicon Duel's inputs: a verb, then its numbers. Lanes, offers and places in the hand count from 0."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from string import ascii_uppercase
from typing import NamedTuple

from halls_shared.contract import Input

PLACES = 16
"""A word's number is a place in the hand, plus this times the letter that a wildcard stands for, from 1."""


class Verb(IntEnum):
    PATH = 0
    WORD = 1
    REDRAW = 2
    TAKE = 3
    UPGRADE = 4
    REMOVE = 5
    SKIP = 6


class Pick(NamedTuple):
    """One tile of a word."""

    place: int
    letter: str = ""
    """Set for a wildcard alone."""


def take_path(lane: int) -> Input:
    return (Verb.PATH.value, lane)


def word(picks: Iterable[Pick]) -> Input:
    """`views.spelling.picks_for` makes the picks from text."""
    numbers = (
        place + PLACES * (ascii_uppercase.index(letter) + 1 if letter else 0) for place, letter in picks
    )
    return (Verb.WORD.value, *numbers)


def picks_in(numbers: Sequence[int]) -> list[Pick] | None:
    """None if a number is no pick."""
    pairs = [divmod(number, PLACES) for number in numbers]
    if not all(0 <= letter <= len(ascii_uppercase) for letter, _ in pairs):
        return None
    return [Pick(place, ascii_uppercase[letter - 1] if letter else "") for letter, place in pairs]


def redraw() -> Input:
    """Trades the whole hand."""
    return (Verb.REDRAW.value,)


def take(offer: int) -> Input:
    return (Verb.TAKE.value, offer)


def upgrade(place: int) -> Input:
    """By its place in the next duel's opening hand."""
    return (Verb.UPGRADE.value, place)


def remove(place: int) -> Input:
    """By its place in the next duel's opening hand."""
    return (Verb.REMOVE.value, place)


def skip() -> Input:
    return (Verb.SKIP.value,)
