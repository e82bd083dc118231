"""How bots fight. They read abilities as data, so a new skill needs no new code here."""

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Input, Skill
from halls_shared.delve import inputs
from halls_shared.delve.rules import hero
from halls_shared.delve.rules.actions import Cast
from halls_shared.delve.rules.combat import BASIC_ATTACK
from halls_shared.delve.rules.foes import planned_move
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.vitals import blow_damage, status_amount
from halls_shared.delve.schema.effects import Action, Apply, Cleanse, Heal, Stat, Strike
from halls_shared.delve.schema.entries import Ability, Boss, Intent, StatusKind
from halls_shared.delve.state import Fighter, Foe

DRINK_BELOW = 300
CASUAL_ATTENTION = 600
"""The chance that the casual bot looks at its skills in a round."""


def fight_move(run: Run, skill: Skill) -> Input:
    if potion := _drink(run, skill):
        return potion
    if skill is Skill.IDLE:
        return inputs.attack()
    target = _target(run, skill)
    if skill is Skill.CASUAL and not run.stream("bot", run.state.round).chance(CASUAL_ATTENTION):
        return inputs.attack(target.id)
    ready = _ready(run, target)
    for move, ability in ready:
        if ability.free and _is_timely(run, ability, target, skill):
            return move
    blows = [(inputs.attack(target.id), BASIC_ATTACK), *(pair for pair in ready if not pair[1].free)]
    if len(blows) == 1:
        return blows[0][0]
    return max(blows, key=lambda pair: _worth(run, pair[1], target, skill))[0]


def _drink(run: Run, skill: Skill) -> Input | None:
    potion = run.content.consumable[run.balance.heroes.potion]
    if not run.hero.supplies.get(potion.id):
        return None
    in_danger = run.health_permille(run.hero) < DRINK_BELOW or (
        skill is Skill.EXPERT and sum(_threat(run, enemy) for enemy in run.state.enemies) >= run.hero.health
    )
    index = run.content.consumables.index(potion)
    return (
        inputs.use_supply(index) if in_danger and not hero.why_not_use(run, index, inputs.NEAREST) else None
    )


def _target(run: Run, skill: Skill) -> Foe:
    """The casual bot finishes the weakest. The expert ends the most harm for its blows, and stems summons."""
    if skill is Skill.CASUAL:
        return min(run.state.enemies, key=lambda enemy: enemy.health)
    return min(
        run.state.enemies,
        key=lambda enemy: (
            enemy.health * (2 if enemy.summoned else 1) * PERMILLE // run.stat(enemy, Stat.ATTACK)
        ),
    )


def _ready(run: Run, target: Foe) -> list[tuple[Input, Ability]]:
    """The usable skills and, against an elite or a boss, consumables."""
    ready: list[tuple[Input, Ability]] = [
        (inputs.use_skill(index, target.id), skill)
        for index, skill in enumerate(hero.skills_of(run))
        if skill.actions
        and skill.id not in run.hero.cooldowns
        and not hero.why_not_cast(run, index, target.id)
    ]
    if any(enemy.elite or _is_boss(run, enemy) for enemy in run.state.enemies):
        ready += [
            (inputs.use_supply(index, target.id), consumable)
            for index, consumable in enumerate(run.content.consumables)
            if consumable.id != run.balance.heroes.potion and not hero.why_not_use(run, index, target.id)
        ]
    return ready


def _is_boss(run: Run, enemy: Foe) -> bool:
    return isinstance(run.content.enemy[enemy.kind], Boss)


def _threat(run: Run, enemy: Fighter) -> int:
    if not isinstance(enemy, Foe) or run.held(enemy, StatusKind.STUN):
        return 0
    strikes = [action for action in run.content.move[enemy.move].actions if isinstance(action, Strike)]
    return sum(blow_damage(run, enemy, run.hero, strike) * strike.hits for strike in strikes)


def _heavy_blow_is_next(run: Run) -> bool:
    return any(
        _is_boss(run, enemy) and run.content.move[planned_move(run, enemy, enemy.turn)].intent is Intent.HEAVY
        for enemy in run.state.enemies
    )


def _is_timely(run: Run, ability: Ability, target: Foe, skill: Skill) -> bool:
    """Judges a free ability by its first action. The expert keeps a defence for the blow that is coming."""
    action = ability.actions[0] if ability.actions else None
    if isinstance(action, Heal):
        return run.health_permille(run.hero) <= PERMILLE - action.share
    if isinstance(action, Cleanse):
        return bool(run.afflictions(run.hero))
    if not isinstance(action, Apply):
        return True
    bearers = Cast(run, run.hero, target, ability.name).targets(action.target)
    if any(held.id == action.status for bearer in bearers for held in bearer.statuses):
        return False
    if skill is not Skill.EXPERT or run.content.status[action.status].harmful:
        return True
    return any(_threat(run, enemy) for enemy in run.state.enemies) and not _heavy_blow_is_next(run)


def _worth(run: Run, ability: Ability, target: Foe, skill: Skill) -> int:
    """Damage dealt and damage prevented. A blow that kills either way is no better than a plain one."""
    cast = Cast(run, run.hero, target, ability.name)
    worth = 0
    for action in ability.actions:
        if isinstance(action, Strike | Apply):
            worth += sum(_action_worth(run, action, foe, skill) for foe in cast.targets(action.target))
    if len(run.state.enemies) == 1 and blow_damage(run, run.hero, target, Strike()) >= target.health:
        return min(worth, target.health)
    return worth


def _action_worth(run: Run, action: Action, foe: Fighter, skill: Skill) -> int:
    if isinstance(action, Strike):
        return min(foe.health, blow_damage(run, run.hero, foe, action) * action.hits)
    if not isinstance(action, Apply):
        return 0
    if run.content.status[action.status].kind is not StatusKind.STUN:
        return min(foe.health, status_amount(run, run.hero, foe, action) * action.turns) or 1
    is_wasted = foe.stun_immunity or (skill is Skill.EXPERT and _heavy_blow_is_next(run))
    return 0 if is_wasted else _threat(run, foe)
