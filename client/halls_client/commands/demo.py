"""`halls demo`: a throwaway server, bots connected to it over TCP, and one challenge between them."""

import json
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

from twisted.internet.defer import Deferred, FirstError, gatherResults

from halls_client.commands.online import BotRun, all_standings, play_one_run, with_reactor
from halls_client.net.child import ChildServer
from halls_client.net.client import Client
from halls_client.net.session import Session
from halls_client.net.solo import wait_until_up
from halls_protocol.home import Home
from halls_protocol.reactor import sleep
from halls_protocol.records import Standing
from halls_protocol.replay import read_replay, verify_replay
from halls_shared.codes import seed_code
from halls_shared.contract import AnyGame, Refused, Skill


@dataclass(frozen=True)
class Demo:
    standings: list[Standing]
    runs: dict[int, BotRun]


def run_demo(game: AnyGame, players: int, seed: int, on_finish: Callable[[], None]) -> Demo:
    """Raises `Refused` unless every replay verifies to the score that stands for it."""
    with tempfile.TemporaryDirectory(prefix="halls-demo-") as folder:
        home = Home(Path(folder))
        code = _create_challenge(home, game, seed)
        server = ChildServer(home, ["--unpaced"])
        try:
            server.start()
            return with_reactor(lambda reactor: _compete(reactor, server, code, players, on_finish))
        finally:
            server.stop()


def _create_challenge(home: Home, game: AnyGame, seed: int) -> str:
    command = [sys.executable, "-P", "-m", "halls_server", "challenge", "create", "--json"]
    options = ["--data", str(home.root), "--game", game.name, "--seed", seed_code(seed)]
    made = subprocess.run([*command, *options], capture_output=True, text=True, check=False)
    if made.returncode:
        raise Refused(f"The challenge could not be made: {made.stderr.strip()}")
    return str(json.loads(made.stdout)["code"])


async def _compete(
    reactor: Any, server: ChildServer, code: str, players: int, on_finish: Callable[[], None]
) -> Demo:
    beacon = await wait_until_up(server, reactor)
    if beacon is None:
        raise server.failure()
    client = Client(reactor, server.home)
    sessions: list[Session] = []

    async def watch_server() -> None:
        while server.is_running:
            await sleep(reactor, 0.5)
        for session in sessions:
            session.close(str(server.failure()))

    Deferred.fromCoroutine(watch_server())

    async def enter(number: int, skill: Skill) -> BotRun:
        name, password = f"{skill.capitalize()} {number}", secrets.token_hex(8)
        session = client.log_in(beacon.local, name, password, sign_up=True, is_bot=True)
        sessions.append(session)
        run = await play_one_run(reactor, session, None, skill, code)
        on_finish()
        return run

    entrants = zip(range(1, players + 1), cycle(reversed(Skill)), strict=False)
    try:
        played = await gatherResults(
            [Deferred.fromCoroutine(enter(*e)) for e in entrants], consumeErrors=True
        )
    except FirstError as error:
        error.subFailure.raiseException()
    runs = {run.run_id: run for run in played}
    _, standings = await all_standings(reactor, client.visit(beacon.local), code)
    for row in standings:
        if verify_replay(read_replay(runs[row.run_id].replay), client.library).outcome.score != row.score:
            raise Refused(f"The replay of {row.name} does not play to the score in the standings.")
    return Demo(standings, runs)
