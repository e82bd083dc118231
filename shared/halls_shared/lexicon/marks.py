"""What a run's `Mark` holds, and how a screen reads it back."""

from typing import NamedTuple

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Mark
from halls_shared.lexicon.rules.run import Run
from halls_shared.lexicon.schema import Content, Enemy


class Whereabouts(NamedTuple):
    duels_won: int
    health_permille: int
    enemy: Enemy | None
    """None between duels, and against a ghost."""
    enemy_permille: int
    words: int
    """Spent on the duels won, as the score counts them."""


def mark_of(run: Run) -> Mark:
    """It holds no word, so racing a ghost gives none away."""
    state, duel = run.state, run.state.duel
    enemy = list(run.content.enemy).index(duel.enemy) + 1 if duel and duel.enemy else 0
    left = duel.foe.health * PERMILLE // duel.foe.max_health if duel else 0
    return Mark(state.won, run.hero.health * PERMILLE // run.hero.max_health, enemy, left, state.words_to_win)


def read_mark(mark: Mark, content: Content) -> Whereabouts:
    enemy = content.enemies[mark.area - 1] if 0 < mark.area <= len(content.enemies) else None
    return Whereabouts(mark.progress, mark.health_permille, enemy, mark.x, mark.y)
