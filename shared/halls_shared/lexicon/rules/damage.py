"""What a word or a blow deals. All of it is exact, in integers, so a preview is what happens."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from halls_shared.amounts import scale
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Content, Role
from halls_shared.lexicon.state import Fighter, Status, Tile

VOWELS = frozenset("AEIOU")


class Blow(NamedTuple):
    """Each field is the damage after one more step."""

    base: int
    strengthened: int
    doubled: int
    weakened: int
    dealt: int

    @property
    def blocked(self) -> int:
        return max(0, self.weakened - self.dealt)


def role_of(content: Content, tile: Tile) -> Role:
    return content.kind[tile.kind].role if tile.kind else Role.LETTER


def value_of(content: Content, tile: Tile) -> int:
    return content.value.get(tile.letter, 0) + tile.bonus


def is_silenced(run: Run, speller: Fighter) -> bool:
    return Status.SILENCE in speller.statuses or any(twist.is_silent for twist in run.terms.twists)


def half_points(content: Content, tile: Tile, is_silent: bool) -> int:
    """Halves keep a silenced vowel whole until the rounding."""
    return value_of(content, tile) * (1 if is_silent and tile.letter in VOWELS else 2)


@cache
def base_damage(halves: int, length: int) -> int:
    """floor(sum × length^1.2), which is the whole fifth root of sum^5 × length^6."""
    power, low, high = halves**5 * length**6 // 2**5, 0, halves * length * length + 1
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if middle**5 <= power else (low, middle)
    return low


def blow(run: Run, striker: Fighter, base: int, doubles: int = 0, block: int | None = None) -> Blow:
    """Against the target's Block, unless another is given."""
    strengthened = base + striker.statuses.get(Status.STRENGTH, 0)
    doubled = strengthened << doubles
    weakened = scale(doubled, run.balance.weakness) if Status.WEAKNESS in striker.statuses else doubled
    block = run.foe_of(striker).statuses.get(Status.BLOCK, 0) if block is None else block
    return Blow(base, strengthened, doubled, weakened, max(1, weakened - block))


def word_blow(run: Run, speller: Fighter, tiles: Sequence[Tile]) -> Blow:
    content, is_silent = run.content, is_silenced(run, speller)
    doubles = sum(role_of(content, tile) is Role.DOUBLE for tile in tiles)
    halves = sum(half_points(content, tile, is_silent) for tile in tiles)
    return blow(run, speller, base_damage(halves, len(tiles) - doubles), doubles)
