"""The attack, skills and costs that the hero and a rival have alike."""

from halls_shared.delve.rules import spoils
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.effects import Strike
from halls_shared.delve.schema.entries import Ability, HeroSkill, Move
from halls_shared.delve.state import Fighter, Foe

BASIC_ATTACK = Ability("attack", "Attack", "delve/skill/attack", (Strike(),))
HOLD = Ability("hold", "Hold", "delve/intent/defend")


def skills_of(run: Run, fighter: Fighter) -> tuple[HeroSkill, ...]:
    return run.kit(fighter).skills


def must_hold(run: Run) -> bool:
    """Whether a challenge keeps the hero from striking in this round."""
    return (
        bool(run.loadout.trials)
        and run.state.round % 2 == 1
        and any(trial.holds_back for trial in run.trials)
    )


def plain_move(run: Run) -> Ability:
    """What the hero's attack comes to."""
    return HOLD if must_hold(run) else BASIC_ATTACK


def pay_for(run: Run, fighter: Fighter, skill: HeroSkill) -> None:
    if skill.cooldown:
        # The round of its use counts down too, and is not one of the turns to wait.
        fighter.cooldowns[skill.id] = skill.cooldown + 1
    spoils.change_mana(run, fighter, -skill.mana)


def rival_blow(run: Run, rival: Foe) -> Ability:
    return run.content.skill[rival.move] if rival.move else BASIC_ATTACK


def announced(run: Run, enemy: Foe) -> Move | Ability:
    return rival_blow(run, enemy) if enemy.champion else run.content.move[enemy.move]
