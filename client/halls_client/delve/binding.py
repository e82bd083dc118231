"""A simulation as the rules' queries take it."""

from halls_shared.delve.game import DelveRules
from halls_shared.delve.rules.run import Run
from halls_shared.simulation import AnySimulation


def bound(simulation: AnySimulation) -> Run:
    assert isinstance(simulation.rules, DelveRules)
    return simulation.rules.bind(simulation.state)
