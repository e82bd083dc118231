"""What a run is worth in essence, and when it may be given up for a prestige."""

from halls_shared.amounts import saturate, scale
from halls_shared.arena.rules.milestones import task
from halls_shared.arena.rules.run import Run
from halls_shared.arena.state import DropKind, Ending
from halls_shared.arena.units import FINE


def why_not_prestige(run: Run) -> str:
    needs = run.balance.prestige.needs
    if not run.terms.pays:
        return "This run pays no essence."
    return "" if needs in run.state.reached else f"{task(run.content.milestone[needs])} first."


def essence_found(run: Run) -> int:
    """What still lies on the floor counts too."""
    state = run.state
    return saturate(state.essence + sum(drop.amount for drop in state.drops if drop.kind is DropKind.ESSENCE))


def essence_bonus(run: Run, ending: Ending | None) -> int:
    """For how far the run came. Any ending but a prestige pays as a death does."""
    rules, tally = run.balance.prestige, run.state.tally
    worth = (
        tally.waves * rules.per_wave + tally.champions * rules.per_champion + tally.golems * rules.per_golem
    )
    if ending is not Ending.PRESTIGE:
        return scale(worth, rules.death_share) // FINE
    return worth // FINE + (0 if run.terms.loadout.prestiges else rules.first_bonus)
