"""All that the run screen shows of one state, asked of the rules once for each step, when first needed."""

from functools import cached_property

from halls_shared.delve.rules.ascension import time_limit
from halls_shared.delve.rules.run import Run
from halls_shared.delve.views.enemies import enemy_views
from halls_shared.delve.views.fighters import EnemyView, HeroView, hero_view
from halls_shared.delve.views.options import Option, skill_options, supply_options
from halls_shared.delve.views.route import route

RUN_ART = ("delve/hero/", "delve/floor/", "delve/skill/", "delve/enemy/", "delve/boss/", "delve/scene/")
"""What a run will soon show. It must fill fewer pages than the atlas keeps."""


class Sight:
    def __init__(self, run: Run, wanted_target: int) -> None:
        """If the wanted target has fallen, the nearest enemy takes its place."""
        self.run = run
        """Bound to the live state, so it is of use only until the next step."""
        self.phase, self.route, self.has_hero = run.state.stage, route(run), bool(run.hero.kind)
        enemy = run.enemy(wanted_target)
        self.target = enemy.id if enemy else 0
        self.time_limit = time_limit(run)
        self.is_filled = False

    def fill(self) -> None:
        """Asks for it all now, rather than in a busier frame or once the state has moved on."""
        _ = self.hero, self.enemies, self.actives, self.supplies
        self.is_filled = True

    @cached_property
    def hero(self) -> HeroView | None:
        return hero_view(self.run, told=False)

    @cached_property
    def enemies(self) -> list[EnemyView]:
        return enemy_views(self.run, told=False)

    @cached_property
    def told_enemies(self) -> list[EnemyView]:
        """With all that their tooltips show."""
        return enemy_views(self.run)

    @cached_property
    def skills(self) -> list[Option]:
        return skill_options(self.run, self.target, told=False) if self.hero else []

    @cached_property
    def actives(self) -> list[Option]:
        """The attack, and the skills that can be used."""
        return [option for option in self.skills if not option.passive]

    @cached_property
    def supplies(self) -> list[Option]:
        return supply_options(self.run, self.target, told=False) if self.hero else []

    def text_of(self, option: Option) -> str:
        """What one of those does, as things stand."""
        return next(told.text for told in self._told if told.label == option.label)

    @cached_property
    def _told(self) -> list[Option]:
        return [*skill_options(self.run, self.target), *supply_options(self.run, self.target)]
