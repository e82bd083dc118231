"""A program that hosts Sprint on a real server, and has a bot play it through a real socket."""

import sys
from pathlib import Path

from twisted.internet import reactor
from twisted.internet.defer import Deferred

from halls_client.commands.online import play_one_run
from halls_client.net.client import Client
from halls_protocol.home import Home
from halls_server.config import Config, Network
from halls_server.serving import serve
from halls_server.world import World
from halls_shared.contract import Skill
from halls_shared.library import Library
from tests.support.sprint import SPRINT

HOME = Home(Path(sys.argv[1]))


async def play(beacon):
    try:
        session = Client(reactor, HOME, Library([SPRINT])).log_in(
            beacon.local, "Ada", "password", sign_up=True
        )
        run = await play_one_run(reactor, session, SPRINT, Skill.EXPERT, None)
        print(run.result.outcome.ending, run.result.steps, run.desyncs)
    finally:
        reactor.stop()


config = Config(network=Network(port=0, tls=True))
serve(
    reactor,
    World(HOME, games=[SPRINT]),
    config,
    lambda beacon: Deferred.fromCoroutine(play(beacon)),
    paced=False,
)
