"""What to aim for next, and what a milestone gives."""

from typing import NamedTuple

from halls_shared.arena.rules.milestones import task
from halls_shared.arena.rules.run import Run
from halls_shared.arena.schema.entries import Measure, Milestone


class Goal(NamedTuple):
    task: str
    measure: Measure
    at: int
    name: str
    text: str
    art: str


def matters(run: Run, milestone: Milestone) -> bool:
    """Prestige means nothing in a run that pays nothing, nor do slots once Focus has sealed them."""
    prestige = run.balance.prestige
    if milestone.id in (prestige.teased_by, prestige.needs):
        return run.terms.pays
    return milestone.measure is not Measure.SLOTS or run.state.spell.powers.focus <= 0


def reward(run: Run, milestone: Milestone) -> str:
    gifts = {"mana": milestone.mana, "essence": milestone.essence if run.terms.pays else 0}
    return ", ".join(f"+{amount:,} {name}" for name, amount in gifts.items() if amount)


def next_goals(run: Run) -> list[Goal]:
    """The next deed, if one is left, and the next wave that counts."""
    ahead = [row for row in run.content.milestones if row.id not in run.state.reached and matters(run, row)]
    deeds = [_goal(run, row) for row in ahead if row.measure is not Measure.WAVES]
    waves = [_goal(run, row) for row in ahead if row.measure is Measure.WAVES]
    return [*deeds[:1], min(waves, key=lambda goal: goal.at) if waves else _next_golem(run)]


def _goal(run: Run, milestone: Milestone) -> Goal:
    text = reward(run, milestone) or ("A feat." if milestone.is_feat else milestone.text)
    return Goal(task(milestone), milestone.measure, milestone.at, milestone.name, text, milestone.art)


def _next_golem(run: Run) -> Goal:
    rules = run.balance.waves
    wave, golem = (run.state.tally.waves // rules.golem_every + 1) * rules.golem_every, rules.golem
    enemy = run.content.enemy[golem]
    text = f"A {enemy.name} comes every {rules.golem_every} waves."
    return Goal(f"Finish wave {wave:,}", Measure.WAVES, wave, f"The next {enemy.name}", text, enemy.art)
