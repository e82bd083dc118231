"""Bots that play with no regard for time, on a testbed that is not paced."""

from itertools import count


def start_own_run(session, game):
    """In the mode in which an account grows."""
    mode = next(mode for mode in game.modes if mode.pays)
    return session.start_run(game.name, mode.name, place=next(iter(mode.places), ""))


def hurry(testbed, run, skill, steps=None):
    """That many inputs, or all to the end. Returns the run once the server has them."""
    simulation = run.simulation
    for played in count():
        if played == steps or simulation.is_over:
            break
        testbed.until(lambda: not run.is_paused, limit_s=30)
        run.play(simulation.rules.bot(simulation.state, skill))
    testbed.until(lambda: not run.is_open if simulation.is_over else not run.unconfirmed, limit_s=30)
    return run
