"""The other people of a live race."""

from functools import partial
from unittest.mock import Mock, patch

from halls_client.net.race_room import RaceRoom
from halls_protocol.messages import (
    PROTOCOL_VERSION,
    Hello,
    JoinRace,
    Login,
    OpenRace,
    RaceState,
    SetReady,
    Welcome,
)
from halls_shared.contract import Skill
from tests.support.testbed import PASSWORD

SEED = 7


class Contender:
    """A player with a session of their own, who opens a lobby or joins one."""

    def __init__(self, testbed, name, *, is_bot=False):
        self.testbed, self.session = testbed, testbed.player(name, is_bot=is_bot)
        self.room = self.run = None

    def open(self, game="sprint", minutes=5, **terms):
        """On a fixed seed, so that what is played there is the same each time."""
        request = OpenRace(game, minutes * 60_000, **terms)
        with patch("halls_server.boards.races.secrets", Mock(randbits=lambda bits: SEED)):
            self.room = self.testbed.wait(RaceRoom.open(self.session, request))
        self.run = None
        return self.room.race.code

    def join(self, code):
        self.room = self.testbed.wait(RaceRoom.join(self.session, code))
        self.run = None
        return self

    def ready(self):
        self.testbed.wait(self.room.set_ready())
        return self

    def take_run(self):
        self.run = self.run or self.testbed.wait(self.room.own_run())
        return self.run

    def play(self, steps, skill=Skill.EXPERT):
        simulation = self.take_run().simulation
        steps += simulation.steps
        while simulation.steps < steps and not simulation.is_over:
            self.testbed.play(self.run, skill, 1)

    def give_up(self):
        self.testbed.wait(self.session.abandon(self.take_run()))


def crowd(testbed, code, names, *, is_ready=True):
    """They take their seats and go offline, which costs far less than a session each."""
    hello = Hello(PROTOCOL_VERSION, {game.name: game.rules_version for game in testbed.client_games})
    for name in names:
        client = testbed.raw(greet=False)
        client.send(hello, Login(name, PASSWORD, "crowd", sign_up=True))
        testbed.until(partial(client.all, Welcome), limit_s=5)
        client.send(JoinRace(code, id=1), SetReady(code, is_ready, id=2))
        testbed.until(lambda client=client: len(client.all(RaceState)) == 2, limit_s=5)
        client.transport.loseConnection()
