"""What a Delve run's `Mark` holds, and how a screen reads it back."""

from typing import NamedTuple

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Mark
from halls_shared.delve.rules.outfitter import Outfitter
from halls_shared.delve.rules.shorthand import HEALTH
from halls_shared.delve.schema.entries import HeroClass
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Stage, State

_STAGES = tuple(Stage)
_AREAS = {stage: area for area, stage in enumerate(_STAGES)}


class Whereabouts(NamedTuple):
    floor: int
    health_permille: int
    stage: Stage
    hero_class: HeroClass | None
    """None until one is chosen."""
    gold_earned: int
    """What settles the score between two heroes on one floor."""


def mark_of(state: State, content: Content, outfitter: Outfitter) -> Mark:
    hero = state.hero
    if not hero.kind:
        return Mark(state.floor, PERMILLE)
    health = hero.health * PERMILLE // outfitter.hero_kit(hero).steady[HEALTH]
    return Mark(state.floor, health, _AREAS[state.stage], content.class_number[hero.kind], state.gold_earned)


def read_mark(mark: Mark, content: Content) -> Whereabouts:
    stage = _STAGES[mark.area] if 0 <= mark.area < len(_STAGES) else Stage.PATHS
    hero_class = content.classes[mark.x - 1] if 0 < mark.x <= len(content.classes) else None
    return Whereabouts(mark.progress, mark.health_permille, stage, hero_class, mark.y)
