"""The rules' only source of luck: mulberry32, in streams named by seed, purpose and place.

A stream's first state is a hash of its name, so no stream predicts another, and what a seed offers at one
place does not depend on how many numbers were drawn anywhere else.
"""

from bisect import bisect
from collections.abc import Sequence
from hashlib import blake2b
from itertools import accumulate
from operator import itemgetter
from typing import TypeVar

from msgspec import Struct

from halls_shared.amounts import PERMILLE

T = TypeVar("T")

_SPAN = 1 << 32
_MASK = _SPAN - 1
_WEIGHT = itemgetter(1)


class Stream(Struct, array_like=True):
    """A sequence of draws. It is a Struct so that a run's state can hold one."""

    state: int

    def next_u32(self) -> int:
        return self.below(_SPAN)

    def below(self, bound: int) -> int:
        """One of 0 to `bound` - 1, each as likely as the others."""
        if not 0 < bound <= _SPAN:
            raise ValueError(f"a bound must be between 1 and 2^32, not {bound}")
        self.state = mixed = (self.state + 0x6D2B79F5) & _MASK
        mixed = (mixed ^ mixed >> 15) * (mixed | 1) & _MASK
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & _MASK
        draw = mixed ^ mixed >> 14
        return draw % bound if draw < _SPAN - _SPAN % bound else self.below(bound)

    def between(self, low: int, high: int) -> int:
        """One of `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, permille: int) -> bool:
        """Always draws, so that better odds move the threshold and leave later draws alone."""
        return self.below(PERMILLE) < permille

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[tuple[T, int]]) -> T:
        """One of the (option, weight) pairs' options, in proportion to its weight."""
        ends = list(accumulate(map(_WEIGHT, options), initial=0))
        return options[bisect(ends, self.below(ends[-1])) - 1][0]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        order = list(options)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


def stream(seed: int, purpose: str, *place: int) -> Stream:
    """The stream for one purpose at one place, such as `stream(seed, "loot", floor, path)`."""
    name = f"{seed}/{purpose}"
    for number in place:
        name = f"{name}/{number}"
    return Stream(int.from_bytes(blake2b(name.encode(), digest_size=4).digest(), "little"))
