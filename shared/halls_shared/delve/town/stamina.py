"""A rate limit on what is done by hand: a few uses in store, which come back one by one."""

from typing import NamedTuple


class Stamina(NamedTuple):
    most: int
    rest_ms: int
    owed_ms: int
    """The rest that would bring every use back."""

    @classmethod
    def at(cls, most: int, rest_ms: int, rested_ms: int, clock_ms: int) -> "Stamina":
        return cls(most, rest_ms, min(max(0, rested_ms - clock_ms), most * rest_ms))

    @property
    def left(self) -> int:
        return (self.most * self.rest_ms - self.owed_ms) // self.rest_ms

    @property
    def next_in_ms(self) -> int:
        return (self.owed_ms - 1) % self.rest_ms + 1 if self.owed_ms else 0

    def rested_after_use(self, clock_ms: int) -> int:
        return clock_ms + self.owed_ms + self.rest_ms
