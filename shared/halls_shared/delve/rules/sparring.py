"""A rival in a fight. Like the hero it takes its free actions before the round, and then one blow."""

from halls_shared.amounts import PERMILLE
from halls_shared.delve import events
from halls_shared.delve.rules.abilities import pay_for, skills_of
from halls_shared.delve.rules.actions import use
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.tactics import Tactics
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.entries import HeroSkill
from halls_shared.delve.state import Champion, Figures, Foe

EVEN_ODDS = 500


def take_the_field(run: Run, champion: Champion, figures: Figures, potions: int = 0) -> Foe:
    state = run.state
    state.last_id += 1
    rival = Foe(state.last_id, champion.kind, size=PERMILLE, champion=champion, figures=figures)
    rival.health, rival.mana = run.max_health(rival), run.stat(rival, Stat.MANA) // 2
    if potions:
        rival.supplies[run.balance.heroes.potion] = potions
    state.enemies.append(rival)
    art = (run.content.subclass.get(champion.subclass) or run.content.hero_class[champion.kind]).art
    run.emit(events.Appeared(run.who(rival), art, rival.place, rival.health, None))
    return rival


def plan(run: Run, rival: Foe) -> None:
    """Plays as the expert bot does, and announces its blow."""
    tactics = Tactics(run, rival, run.hero, is_expert=True)
    potion = run.content.consumable[run.balance.heroes.potion]
    if rival.supplies.get(potion.id) and tactics.needs_potion() and run.holds(potion.when, rival, run.hero):
        rival.supplies[potion.id] -= 1
        use(run, rival, run.hero, potion)
    skills = skills_of(run, rival)
    for skill in skills:
        if skill.free and _is_ready(run, rival, skill) and tactics.is_timely(skill):
            pay_for(run, rival, skill)
            use(run, rival, run.hero, skill)
    blow = tactics.best_blow([skill for skill in skills if not skill.free and _is_ready(run, rival, skill)])
    rival.move, rival.wins_ties = "", run.state.dice.chance(EVEN_ODDS)
    if isinstance(blow, HeroSkill):
        pay_for(run, rival, blow)
        rival.move = blow.id


def _is_ready(run: Run, rival: Foe, skill: HeroSkill) -> bool:
    is_paid_for = skill.id not in rival.cooldowns and skill.mana <= rival.mana
    return bool(skill.actions and rival.health) and is_paid_for and run.holds(skill.when, rival, run.hero)
