"""How bots fight: whom they aim at and how closely they look. `rules.tactics` judges the abilities."""

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Input, Skill
from halls_shared.delve import inputs
from halls_shared.delve.rules import hero
from halls_shared.delve.rules.abilities import skills_of
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.tactics import Tactics
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.entries import Ability
from halls_shared.delve.state import Foe

CASUAL_ATTENTION = 600
"""The chance that the casual bot looks at its skills in a round."""


def fight_move(run: Run, skill: Skill) -> Input:
    target = _target(run, skill)
    tactics = Tactics(run, run.hero, target, is_expert=skill is Skill.EXPERT)
    if potion := _drink(run, tactics):
        return potion
    if skill is Skill.IDLE:
        return inputs.attack()
    if skill is Skill.CASUAL and not run.stream("bot", run.state.round).chance(CASUAL_ATTENTION):
        return inputs.attack(target.id)
    ready = _ready(run, target)
    for move, ability in ready:
        if ability.free and tactics.is_timely(ability):
            return move
    blow = tactics.best_blow([ability for _, ability in ready if not ability.free])
    return next((move for move, ability in ready if ability is blow), inputs.attack(target.id))


def _drink(run: Run, tactics: Tactics) -> Input | None:
    potion = run.content.consumable[run.balance.heroes.potion]
    if not run.hero.supplies.get(potion.id) or not tactics.needs_potion():
        return None
    index = run.content.consumables.index(potion)
    return None if hero.why_not_use(run, index, inputs.NEAREST) else inputs.use_supply(index)


def _target(run: Run, skill: Skill) -> Foe:
    """The casual bot finishes the weakest. The expert ends the most harm for its blows, and stems summons."""
    if skill is not Skill.EXPERT:
        return min(run.state.enemies, key=lambda enemy: enemy.health)
    return min(
        run.state.enemies,
        key=lambda enemy: (
            enemy.health * (2 if enemy.summoned else 1) * PERMILLE // run.stat(enemy, Stat.ATTACK)
        ),
    )


def _ready(run: Run, target: Foe) -> list[tuple[Input, Ability]]:
    """The usable skills and, against an elite, a rival or a boss, consumables."""
    ready: list[tuple[Input, Ability]] = [
        (inputs.use_skill(index, target.id), skill)
        for index, skill in enumerate(skills_of(run, run.hero))
        if skill.actions
        and skill.id not in run.hero.cooldowns
        and not hero.why_not_cast(run, index, target.id)
    ]
    if any(enemy.elite or enemy.champion or run.is_boss(enemy) for enemy in run.state.enemies):
        ready += [
            (inputs.use_supply(index, target.id), consumable)
            for index, consumable in enumerate(run.content.consumables)
            if consumable.id != run.balance.heroes.potion and not hero.why_not_use(run, index, target.id)
        ]
    return ready
