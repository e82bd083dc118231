"""Short ways to play Sprint's contests on the testbed."""

from halls_client.net.race_room import RaceRoom
from halls_protocol import messages as m
from halls_shared.contract import Skill
from tests.support.sprint import SPRINT

TICKS_PER_ROCK = 15
SHORT_ROCKS = 8


def shorten(testbed):
    """A whole run of Sprint is then four seconds long."""
    testbed.host_content(
        SPRINT, lambda pack: pack["balance"].update(length_ticks=SHORT_ROCKS * TICKS_PER_ROCK)
    )


def attempt(testbed, session, code, rocks):
    run = testbed.wait(session.enter_challenge(code))
    testbed.play(run, Skill.EXPERT, rocks * TICKS_PER_ROCK)
    testbed.wait(session.abandon(run))
    return run


def crashing(simulation):
    """Steers into every rock."""
    rock = simulation.game.catalog(simulation.content, simulation.header.seed)[
        simulation.state.tick // TICKS_PER_ROCK
    ]["rock"]
    return ((rock > simulation.state.lane) - (rock < simulation.state.lane),)


def finish(testbed, run, *, well=True):
    """Plays to the end, dodging every rock or none."""
    simulation = run.simulation
    while not simulation.is_over:
        run.play(simulation.rules.bot(simulation.state, Skill.EXPERT) if well else crashing(simulation))
    testbed.until(lambda: run.result)
    return run.result


def leave_ghost(testbed, session, *, well=True):
    run = testbed.wait(session.start_run("sprint", "jog"))
    finish(testbed, run, well=well)
    return run


def lobby(testbed, host, *guests, game="sprint", **options):
    """Everyone's room, the host's first."""
    room = testbed.wait(RaceRoom.open(host, m.OpenRace(game, options.pop("length_ms", 60_000), **options)))
    return [room, *(testbed.wait(RaceRoom.join(guest, room.race.code)) for guest in guests)]


def begin(testbed, rooms):
    """Everyone's run, during the countdown."""
    for room in rooms:
        testbed.wait(room.set_ready())
    return [testbed.wait(room.own_run()) for room in rooms]
