"""The rules' only source of luck: mulberry32, in streams named by seed, purpose and place.

A stream's first state is a hash of its name, so no stream predicts another, and what a seed offers at one
place does not depend on how many numbers were drawn anywhere else.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from msgspec import Struct

from halls_shared.amounts import PERMILLE

T = TypeVar("T")

_SPAN = 1 << 32
_MASK = _SPAN - 1


class Stream(Struct, array_like=True):
    """A sequence of draws. It is a Struct so that a run's state can hold one."""

    state: int

    def next_u32(self) -> int:
        self.state = mixed = (self.state + 0x6D2B79F5) & _MASK
        mixed = (mixed ^ mixed >> 15) * (mixed | 1) & _MASK
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & _MASK
        return mixed ^ mixed >> 14

    def below(self, bound: int) -> int:
        """One of 0 to `bound` - 1, each as likely as the others."""
        if not 0 < bound <= _SPAN:
            raise ValueError(f"a bound must be between 1 and 2^32, not {bound}")
        fair_span = _SPAN - _SPAN % bound
        while (draw := self.next_u32()) >= fair_span:
            pass
        return draw % bound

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
        draw = self.below(sum(weight for _, weight in options))
        for option, weight in options[:-1]:
            if (draw := draw - weight) < 0:
                return option
        return options[-1][0]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        order = list(options)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


def stream(seed: int, purpose: str, *place: int) -> Stream:
    """The stream for one purpose at one place, such as `stream(seed, "loot", floor, path)`."""
    name = "/".join((str(seed), purpose, *map(str, place)))
    return Stream(int.from_bytes(blake2b(name.encode(), digest_size=4).digest(), "little"))
