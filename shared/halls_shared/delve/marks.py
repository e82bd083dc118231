"""What a Delve run's `Mark` holds, and how a screen reads it back."""

from typing import NamedTuple

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Mark
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.entries import HeroClass
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Stage

_STAGES = tuple(Stage)


class Whereabouts(NamedTuple):
    floor: int
    health_permille: int
    stage: Stage
    hero_class: HeroClass | None
    """None until one is chosen."""
    gold_earned: int
    """What settles the score between two heroes on one floor."""


def mark_of(run: Run) -> Mark:
    state, kinds = run.state, list(run.content.hero_class)
    if not run.hero.kind:
        return Mark(state.floor, PERMILLE)
    stage, hero_class = _STAGES.index(state.stage), kinds.index(run.hero.kind) + 1
    return Mark(state.floor, run.health_permille(run.hero), stage, hero_class, state.gold_earned)


def read_mark(mark: Mark, content: Content) -> Whereabouts:
    stage = _STAGES[mark.area] if 0 <= mark.area < len(_STAGES) else Stage.PATHS
    hero_class = content.classes[mark.x - 1] if 0 < mark.x <= len(content.classes) else None
    return Whereabouts(mark.progress, mark.health_permille, stage, hero_class, mark.y)
