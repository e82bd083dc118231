"""A program in which three clients compete on the real server at an invite. It prints what they saw."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path

from twisted.internet.defer import Deferred, gatherResults
from twisted.internet.task import react

from halls_client.net.bot import play_out, ticking
from halls_client.net.client import Client
from halls_client.net.race_room import RaceRoom
from halls_client.net.spectator import Spectator
from halls_protocol import messages as m
from halls_protocol.address import Address
from halls_protocol.home import Home
from halls_protocol.records import RacePhase
from halls_shared.contract import Skill
from tests.support.onlooking import catch_up

SKILLS = {"Ada": Skill.EXPERT, "Bob": Skill.CASUAL, "Cy": Skill.IDLE}


def together(coroutines):
    return gatherResults([Deferred.fromCoroutine(coroutine) for coroutine in coroutines], consumeErrors=True)


class Evening:
    def __init__(self, reactor, invite, leaving):
        self.reactor, self.address, self.leaving = reactor, Address.parse(invite), leaving
        self.sessions = {}

    async def arrive(self, name):
        client = Client(self.reactor, Home(Path(name)))
        session = self.sessions[name] = client.log_in(self.address, name, "password", sign_up=True)
        await self.leaving.enter_context(ticking(self.reactor, session)).ready()
        return session

    async def play(self, name, starting):
        run = await starting
        await play_out(self.reactor, self.sessions[name], run, SKILLS[name])
        return run

    async def daily(self):
        runs = await together(self.play(n, s.start_run("delve", "daily")) for n, s in self.sessions.items())
        rows = (await self.sessions["Cy"].standings(runs[0].challenge)).rows
        return told(runs) | {"standings": {row.name: row.score for row in rows}}

    async def race(self):
        host, *guests = self.sessions.values()
        room = await RaceRoom.open(host, m.OpenRace("delve", 60_000))
        rooms = [room, *await together(RaceRoom.join(guest, room.race.code) for guest in guests)]
        await together(one.set_ready() for one in rooms)
        runs = await together(self.play(name, one.own_run()) for name, one in zip(SKILLS, rooms, strict=True))
        await host.until(lambda: room.race.phase is RacePhase.OVER)
        return told(runs) | {"standings": {place.racer.name: place.score for place in room.places}}

    async def spectate(self):
        """Of the descent that leaves Bob's ghost."""
        bob, cy = self.sessions["Bob"], self.sessions["Cy"]
        run = await bob.start_run("delve", "descent")
        for _ in range(10):
            run.play(run.simulation.rules.bot(run.simulation.state, Skill.CASUAL))
        await bob.until(lambda: not run.unconfirmed)
        spectator = await Spectator.join(cy, run.run_id)
        assert catch_up(spectator) is None
        digests = [[spectator.simulation.digest().hex(), run.simulation.digest().hex()]]
        result = await play_out(self.reactor, bob, run, Skill.CASUAL)
        await cy.until(lambda: spectator.result)
        assert catch_up(spectator) is None
        return [*digests, [spectator.simulation.digest().hex(), result.digest.hex()]]

    async def ghost_match(self):
        self.sessions["Bob"].close()
        run = await self.play("Ada", self.sessions["Ada"].start_match("delve"))
        bob = await self.arrive("Bob")
        [letter] = (await bob.ask(m.GetInbox())).letters
        return {
            "rival": run.rival.name,
            "verdicts": [run.result.match.verdict, letter.verdict],
            "changes": [run.result.match.rating_change, letter.rating_change],
            "letter": [bob.unread_letters, letter.sender.name, letter.sender.score == run.result.score],
            "replay": (await bob.replay(letter.sender.run_id)).hex(),
        }


def told(runs):
    return {
        "seeds": len({run.simulation.header.seed for run in runs}),
        "desyncs": sum(run.desyncs for run in runs),
        "scores": {name: run.simulation.outcome.score for name, run in zip(SKILLS, runs, strict=True)},
    }


async def main(reactor, invite):
    with ExitStack() as leaving:
        evening = Evening(reactor, invite, leaving)
        for name in SKILLS:
            await evening.arrive(name)
        parts = (evening.daily, evening.race, evening.spectate, evening.ghost_match)
        print(json.dumps({part.__name__: await part() for part in parts}))


if __name__ == "__main__":
    react(main, sys.argv[1:])
