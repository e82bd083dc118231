"""Milestones: what a run has come to, which opens upgrades and features."""

from collections.abc import Callable

from halls_shared.arena import events
from halls_shared.arena.rules.run import Run
from halls_shared.arena.schema.entries import Measure, Milestone
from halls_shared.arena.units import FINE


def _best_mastery(run: Run) -> int:
    levels = run.state.levels
    return max((level for name, level in levels.items() if run.content.upgrade[name].element), default=0)


MEASURES: dict[Measure, Callable[[Run], int]] = {
    Measure.CASTS: lambda run: run.state.tally.casts,
    Measure.WAVES: lambda run: run.state.tally.waves,
    Measure.IRON: lambda run: run.state.tally.iron,
    Measure.CHARGE: lambda run: run.state.charge // FINE,
    Measure.OVERDRIVES: lambda run: run.state.tally.overdrives,
    Measure.COMBINATIONS: lambda run: len(run.state.found),
    Measure.SLOTS: lambda run: len(run.state.spell.runes),
    Measure.MASTERY: _best_mastery,
    Measure.GOLEMS: lambda run: run.state.tally.golems,
    Measure.CHAMPIONS: lambda run: run.state.tally.champions,
}


def check_milestones(run: Run) -> None:
    state = run.state
    for milestone in run.content.milestones:
        if milestone.id not in state.reached and MEASURES[milestone.measure](run) >= milestone.at:
            state.reached.append(milestone.id)
            state.essence += milestone.essence
            run.gain_mana(milestone.mana * FINE)
            run.events.append(events.Reached(milestone.id))


_TASKS: dict[Measure, tuple[str, str]] = {
    Measure.CASTS: ("Cast a spell", "Cast {:,} spells"),
    Measure.WAVES: ("Finish wave 1", "Finish wave {:,}"),
    Measure.IRON: ("Collect iron", "Collect {:,} iron"),
    Measure.CHARGE: ("Build charge", "Build {:,} charge"),
    Measure.OVERDRIVES: ("Use Overdrive", "Use Overdrive {:,} times"),
    Measure.COMBINATIONS: ("Cast a named combination", "Cast {:,} named combinations"),
    Measure.SLOTS: ("Hold a rune", "Hold {:,} runes"),
    Measure.MASTERY: ("Buy a mastery", "Raise a mastery to level {:,}"),
    Measure.GOLEMS: ("Slay a Golem", "Slay {:,} Golems"),
    Measure.CHAMPIONS: ("Slay a Champion", "Slay {:,} Champions"),
}


def task(milestone: Milestone) -> str:
    """What reaches it, such as `Finish wave 5`."""
    return _TASKS[milestone.measure][milestone.at > 1].format(milestone.at)
