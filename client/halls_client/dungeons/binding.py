"""A simulation as the rules' queries take it."""

from halls_shared.dungeons.game import DungeonsRules
from halls_shared.dungeons.rules.run import Run
from halls_shared.simulation import AnySimulation


def bound(simulation: AnySimulation) -> Run:
    assert isinstance(simulation.rules, DungeonsRules)
    return simulation.rules.bind(simulation.state)
