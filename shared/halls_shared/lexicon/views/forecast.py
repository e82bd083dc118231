"""What a word would do: how its damage comes about, and what it would leave of the enemy."""

from collections.abc import Sequence
from typing import NamedTuple

from halls_shared.amounts import PERMILLE
from halls_shared.lexicon.inputs import Pick
from halls_shared.lexicon.rules.damage import base_damage, half_points, is_silenced, role_of, word_blow
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Role
from halls_shared.lexicon.state import Status
from halls_shared.wording import counted, percent


class Step(NamedTuple):
    label: str
    figure: str
    sway: int = 0
    """1 for what adds to the word's own damage, and -1 for what takes from it."""


class Forecast(NamedTuple):
    steps: tuple[Step, ...]
    damage: int
    health: int
    """The enemy's, after the word and the Bleed that follows it."""
    bleed: int
    doubled: int
    """The damage with a 2x tile that has been left in the hand, or 0 if none has."""


def points(halves: int) -> str:
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)


def forecast(run: Run, picks: Sequence[Pick]) -> Forecast:
    content, foe, hand = run.content, run.duel.foe, run.duel.hand
    tiles = [hand[pick.place] for pick in picks]
    doubles = [tile for tile in hand if role_of(content, tile) is Role.DOUBLE]
    spare, used = [tile for tile in doubles if tile not in tiles], sum(tile in tiles for tile in doubles)
    is_silent, blow, length = is_silenced(run, run.hero), word_blow(run, run.hero, tiles), len(tiles) - used
    halves, weakness = sum(half_points(content, tile, is_silent) for tile in tiles), run.balance.weakness
    steps = (
        (True, Step("Tiles, silenced" if is_silent else "Tile points", points(halves))),
        (True, Step(counted(length, "letter"), f"×{base_damage(2 * PERMILLE, length) / PERMILLE:.2f}")),
        (blow.strengthened > blow.base, Step("Strength", f"+{blow.strengthened - blow.base:,}", 1)),
        (used, Step("2x tile", f"×{1 << used}", 1)),
        (Status.WEAKNESS in run.hero.statuses, Step("Weakness", f"−{percent(PERMILLE - weakness)}", -1)),
        (blow.blocked, Step("Block", f"−{blow.blocked:,}", -1)),
    )
    stacks = foe.statuses.get(Status.BLEED, 0) + sum(
        content.kind[one.kind].bleed for one in tiles if one.kind
    )
    left = max(0, foe.health - blow.dealt)
    bleed = min(left, stacks * run.balance.bleed)
    return Forecast(
        tuple(step for holds, step in steps if holds),
        blow.dealt,
        left - bleed,
        bleed,
        word_blow(run, run.hero, [*tiles, spare[0]]).dealt if spare else 0,
    )
