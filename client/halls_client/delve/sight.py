"""All that the run screen shows of one state, asked of the rules once for each step."""

from typing import NamedTuple

from halls_shared.delve.rules.run import Run
from halls_shared.delve.state import Stage as Phase
from halls_shared.delve.views.fighters import EnemyView, HeroView, enemy_views, hero_view
from halls_shared.delve.views.options import Option, skill_options, supply_options
from halls_shared.delve.views.route import Route, route


class Sight(NamedTuple):
    run: Run
    """Bound to the live state, so it is of use only until the next step."""
    phase: Phase
    route: Route
    hero: HeroView | None
    enemies: list[EnemyView]
    target: int
    skills: list[Option]
    supplies: list[Option]


def look(run: Run, wanted_target: int) -> Sight:
    """If the wanted target has fallen, the nearest enemy takes its place."""
    hero, enemy = hero_view(run), run.enemy(wanted_target)
    target = enemy.id if enemy else 0
    return Sight(
        run,
        run.state.stage,
        route(run),
        hero,
        enemy_views(run),
        target,
        skill_options(run, target) if hero else [],
        supply_options(run, target) if hero else [],
    )
