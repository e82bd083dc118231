"""How a run stands or ended, and the one function that turns that into a score."""

from msgspec import Struct

from halls_shared.amounts import clamp
from halls_shared.wording import stopwatch

SCORE_BITS = 53
"""Scores stay exact in JSON readers that hold every number as a double."""
NO_TIME = "—"


class Part(Struct, frozen=True):
    """One labelled figure of an outcome."""

    key: str
    label: str
    value: int
    bits: int = 0
    """Its width in the score. A part of no width is only shown."""
    fewer_is_better: bool = False
    unit: str = ""
    """Written straight after the value, such as `%`."""
    per_second: int = 0
    """Makes it a time, of which this many are a second. A run that set no time has the value zero."""

    @property
    def figure(self) -> str:
        """The value as people read it."""
        if self.per_second:
            return stopwatch(self.value, self.per_second) if self.value else NO_TIME
        return f"{self.value:,}{self.unit}"


class Outcome(Struct, frozen=True):
    """Defined at every step, since a run can be abandoned or scored where it stands."""

    ending: str
    """The game's word for how the run ended, such as `died`. Empty if the rules have not ended it."""
    headline: str
    """A few words for a row of standings, such as `Floor 14`."""
    parts: tuple[Part, ...]
    """The most important first."""
    spoils: bytes = b""
    """Whatever else the game's `reward` needs. Only the game reads it."""

    def value(self, key: str) -> int:
        return {part.key: part.value for part in self.parts}[key]

    @property
    def score(self) -> int:
        """The parts, clamped and packed so that a higher score is a better run."""
        if sum(part.bits for part in self.parts) > SCORE_BITS:
            raise ValueError(f"an outcome's parts must fit in {SCORE_BITS} bits")
        score = 0
        for part in self.parts:
            largest = (1 << part.bits) - 1
            value = clamp(part.value, 0, largest)
            score = score << part.bits | (largest - value if part.fewer_is_better else value)
        return score
