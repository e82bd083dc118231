"""Every game that the suite holds to the contract: the registry's, and the tiny real-time one."""

from halls_shared.library import Library
from halls_shared.registry import GAMES
from tests.support.sprint import SPRINT

ALL_GAMES = (*GAMES, SPRINT)
LIBRARY = Library(ALL_GAMES)


def challenge_run(game, seed):
    return LIBRARY.simulation(LIBRARY.challenge_header(game, seed))
