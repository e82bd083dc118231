"""A program in which four clients run two live races at an invite.

Once each race is well under way it prints a line, so that a test can strike, and plays on slowly until it is
sent one. Then it finishes the race, and prints what its players saw.
"""

import json
import sys
from contextlib import ExitStack

from twisted.internet.task import react
from twisted.internet.threads import deferToThread

from halls_client.net.bot import play_out
from halls_client.net.race_room import RaceRoom
from halls_protocol import messages as m
from halls_protocol.reactor import sleep
from halls_protocol.records import RacePhase
from halls_shared.contract import Skill
from tests.support.three_clients import Evening, together

NAMES = ("Ada", "Bob", "Cy", "Dee")
LONGEST_STROLL = 150


async def stroll(reactor, runs):
    for run in runs:
        if not run.simulation.is_over and run.simulation.steps < LONGEST_STROLL:
            run.play(run.simulation.rules.bot(run.simulation.state, Skill.EXPERT))
    await sleep(reactor, 0.03)


async def race(reactor, sessions):
    host, *guests = sessions
    room = await RaceRoom.open(host, m.OpenRace("arena", 600_000))
    rooms = [room, *await together(RaceRoom.join(guest, room.race.code) for guest in guests)]
    await together(one.set_ready() for one in rooms)
    runs = await together(one.own_run() for one in rooms)
    await host.until(lambda: host.server_now_ms >= room.race.starts_ms)
    while not all(place.mark for one in rooms for place in one.places):
        await stroll(reactor, runs)
    before = [session.reconnects for session in sessions]
    print("all see each other", flush=True)
    struck = deferToThread(sys.stdin.readline)
    while not struck.called:
        await stroll(reactor, runs)
    skills = (Skill.IDLE,) * len(runs)
    await together(play_out(reactor, *parts) for parts in zip(sessions, runs, skills, strict=True))
    await host.until(lambda: all(one.phase is RacePhase.OVER for one in rooms))
    for one in rooms:
        one.close()
    return {
        "reconnected": [session.reconnects > was for session, was in zip(sessions, before, strict=True)],
        "rollbacks": sum(run.rollbacks + run.desyncs for run in runs),
        "played": [[run.simulation.steps, run.simulation.digest().hex()] for run in runs],
        "scored": [[run.result.steps, run.result.digest.hex()] for run in runs],
        "scores": {name: run.simulation.outcome.score for name, run in zip(NAMES, runs, strict=True)},
        "podiums": [{place.racer.name: place.score for place in one.places} for one in rooms],
    }


async def main(reactor, invite):
    with ExitStack() as leaving:
        evening = Evening(reactor, invite, leaving)
        sessions = [await evening.arrive(name) for name in NAMES]
        for _ in range(2):
            print(json.dumps(await race(reactor, sessions)), flush=True)


if __name__ == "__main__":
    react(main, sys.argv[1:])
