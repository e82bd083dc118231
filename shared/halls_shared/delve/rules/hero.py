"""The hero's own moves: taking a class, attacking, and using skills and consumables."""

from halls_shared.delve import events
from halls_shared.delve.inputs import NEAREST
from halls_shared.delve.rules import boons, callings, spoils
from halls_shared.delve.rules.abilities import must_hold, pay_for, plain_move, skills_of
from halls_shared.delve.rules.combat import use_ability
from halls_shared.delve.rules.duels import start_duel
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.effects import BoonKind, Stat, Strike, Test
from halls_shared.delve.schema.entries import Ability
from halls_shared.delve.state import MAX_LEVEL, Champion

_UNMET = {
    Test.HEALTH_BELOW: "You are too healthy to need that.",
    Test.FOE_HEALTH_BELOW: "That enemy is too healthy.",
    Test.AFFLICTED: "Nothing ails you.",
    Test.FOE_AFFLICTED: "Nothing ails that enemy.",
    Test.ALLIED: "You have no ally.",
    Test.FIRST_ROUND: "That works only in the first round.",
    Test.HEALTH_ABOVE: "You are too wounded for that.",
    Test.HOLDING: "You lack the status that this needs.",
    Test.FOE_HOLDING: "That enemy lacks the status that this needs.",
    Test.FOE_MIGHTY: "Save that for an elite or a boss.",
    Test.FOE_ALONE: "That works only on a lone enemy.",
    Test.ODD_ROUND: "That works only in odd rounds.",
}


def why_not_become(run: Run, index: int) -> str:
    return "" if 0 <= index < len(run.content.classes) else "There is no such class."


def become(run: Run, index: int) -> None:
    hero = run.hero
    hero.kind, hero.level = run.content.classes[index].id, min(1 + run.site.base, MAX_LEVEL)
    hero.health, hero.mana = run.max_health(hero), run.stat(hero, Stat.MANA) // 2
    run.emit(events.ClassChosen(hero.kind))
    if run.is_duel:
        start_duel(run, Champion(hero.kind, hero.level, 0, tuple(hero.worn), upgrades=run.loadout.upgrades))
    else:
        _set_out(run)


def _set_out(run: Run) -> None:
    spoils.gain_supply(run, run.balance.heroes.potion, run.stat(run.hero, Stat.POTIONS))
    for consumable, count in run.loadout.supplies:
        spoils.gain_supply(run, consumable, count)
    spoils.gain_xp(run, run.loadout.xp)
    for _ in range(sum(trial.curses for trial in run.trials)):
        boons.draw(run, BoonKind.CURSE, is_bound=True)
    callings.offer_first_picks(run)


def why_not_attack(run: Run, target: int) -> str:
    is_there = target == NEAREST or ((enemy := run.enemy(target)) and enemy.id == target)
    return "" if is_there else "That enemy is not here."


def attack(run: Run, target: int) -> None:
    use_ability(run, plain_move(run), target)


def _why_not_aim(run: Run, ability: Ability, target: int) -> str:
    if ability.when and not run.holds(ability.when, run.hero, run.enemy(target)):
        return _UNMET[ability.when.test]
    if must_hold(run) and any(isinstance(action, Strike) for action in ability.actions):
        return "You cannot strike in odd rounds."
    return why_not_attack(run, target)


def why_not_cast(run: Run, index: int, target: int) -> str:
    skills = skills_of(run, run.hero)
    if not 0 <= index < len(skills):
        return "You have no such skill."
    skill = skills[index]
    if skill.passive:
        return f"{skill.name} works by itself."
    if turns := run.hero.cooldowns.get(skill.id):
        return f"{skill.name} is ready in {turns} {'turn' if turns == 1 else 'turns'}."
    if skill.mana > run.hero.mana:
        return f"{skill.name} needs {skill.mana} mana."
    return _why_not_aim(run, skill, target)


def cast(run: Run, index: int, target: int) -> None:
    skill = skills_of(run, run.hero)[index]
    pay_for(run, run.hero, skill)
    use_ability(run, skill, target)


def why_not_use(run: Run, index: int, target: int) -> str:
    if not 0 <= index < len(run.content.consumables):
        return "There is no such consumable."
    consumable = run.content.consumables[index]
    if not run.hero.supplies.get(consumable.id):
        return f"You have no {consumable.name}."
    if not consumable.anywhere and not run.state.enemies:
        return f"Save the {consumable.name} for a fight."
    return _why_not_aim(run, consumable, target)


def use(run: Run, index: int, target: int) -> None:
    consumable = run.content.consumables[index]
    run.hero.supplies[consumable.id] -= 1
    use_ability(run, consumable, target)
