"""The Delve's inputs: a verb, then its numbers. Indexes count from 0; a target is an enemy's id."""

from enum import IntEnum

from halls_shared.contract import Input

NEAREST = 0
"""As a target, whichever enemy stands nearest."""


class Verb(IntEnum):
    CLASS = 0
    PATH = 1
    ATTACK = 2
    SKILL = 3
    USE = 4
    CHOOSE = 5
    BUY = 6
    LEAVE = 7
    WEAR = 8
    STOW = 9
    SALVAGE = 10
    SWAP = 11
    SCRAP = 12
    FLEE = 13
    PICK = 14
    BANK = 15
    ASCEND = 16
    TICK = 17


def pick_class(index: int) -> Input:
    return (Verb.CLASS.value, index)


def take_path(index: int) -> Input:
    return (Verb.PATH.value, index)


def attack(target: int = NEAREST) -> Input:
    return (Verb.ATTACK.value, target)


def use_skill(index: int, target: int = NEAREST) -> Input:
    return (Verb.SKILL.value, index, target)


def use_supply(index: int, target: int = NEAREST) -> Input:
    """Uses a consumable, by its place in the content's table."""
    return (Verb.USE.value, index, target)


def choose(index: int) -> Input:
    return (Verb.CHOOSE.value, index)


def buy(index: int) -> Input:
    return (Verb.BUY.value, index)


def leave() -> Input:
    """Leaves a shop or the Vault."""
    return (Verb.LEAVE.value,)


def wear(slot: int) -> Input:
    """Puts on the item just found. What it replaces goes to the bag, or is salvaged if that is full."""
    return (Verb.WEAR.value, slot)


def stow() -> Input:
    return (Verb.STOW.value,)


def salvage() -> Input:
    """Turns the item just found into gold."""
    return (Verb.SALVAGE.value,)


def swap(bag_index: int, slot: int) -> Input:
    return (Verb.SWAP.value, bag_index, slot)


def scrap(bag_index: int) -> Input:
    """Turns an item in the bag into gold."""
    return (Verb.SCRAP.value, bag_index)


def flee() -> Input:
    return (Verb.FLEE.value,)


def pick(index: int) -> Input:
    """Takes one of the second classes, subclasses or talents on offer."""
    return (Verb.PICK.value, index)


def bank(place: int) -> Input:
    """Puts an item in the Vault. The places are the worn slots, and then the bag's."""
    return (Verb.BANK.value, place)


def ascend() -> Input:
    return (Verb.ASCEND.value,)


def tick() -> Input:
    """A second passes, in a run whose floors have a time limit."""
    return (Verb.TICK.value,)


def target_of(move: Input) -> int:
    return move[-1] if move[0] in (Verb.ATTACK, Verb.SKILL, Verb.USE) else NEAREST
