"""A simulation as the rules' queries take it."""

from halls_shared.arena.game import ArenaRules
from halls_shared.arena.rules.run import Run
from halls_shared.simulation import AnySimulation


def bound(simulation: AnySimulation) -> Run:
    assert isinstance(simulation.rules, ArenaRules)
    return simulation.rules.bind(simulation.state)
