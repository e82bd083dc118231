"""Players, each with two devices, and the launches of the real client on them."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from twisted.internet.defer import Deferred, fail, succeed
from twisted.internet.error import ConnectError

from halls_client.net.conversation import Status
from halls_client.net.live_run import LiveRun
from halls_client.net.profile import Profile
from halls_client.net.routes import Route
from halls_client.net.session import Session
from halls_protocol import messages as m
from halls_protocol.errors import Code
from halls_protocol.frames import client_frames, server_frames
from halls_protocol.home import Home
from halls_server.connection import Connection
from halls_shared.contract import Skill
from halls_shared.library import Library
from havoc.record import Eavesdropper, Record
from havoc.server import Server
from havoc.sockets import End
from havoc.story import Machine, Process, Story
from tests.support.games import ALL_GAMES
from tests.support.testbed import NOON_S, PASSWORD

TICK_S = 0.11
THINKING_S = {"delve": 0.4, "lexicon": 1.5}
"""Between two decisions."""
_DISMISSALS = (Code.DISPLACED, Code.BANNED, Code.BAD_LOGIN)


@dataclass
class Device:
    profile: Profile
    machine: Machine = field(default_factory=lambda: Machine(NOON_S))
    token: str = ""
    offline_until_s: float = 0
    reached: dict[tuple[int, int], tuple[int, bytes]] = field(default_factory=dict)
    """The steps and digest last seen here, by run and by the epoch since which this has been the device."""


class Player:
    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.password, self.account_id = name, PASSWORD, 0
        self.devices = [Device(Profile(Home(folder / f"{name}-{number}"))) for number in range(2)]
        self.launches: list[Launch] = []


class Launch:
    """One process of the client. It is also its session's route, and that route's one endpoint."""

    label = "the server"

    def __init__(self, story: Story, server: Server, record: Record, player: Player, device: Device) -> None:
        self.story, self.player, self.device = story, player, device
        self.name = f"{player.name}#{len(player.launches)}"
        self.clock = Process(story, device.machine)
        self.session = Session(self.clock, cast(Route, self), device.profile, Library(ALL_GAMES))
        self.ends: list[End] = []
        self.tasks = 0
        self._server, self._record = server, record
        self._run: LiveRun | None = None
        self._skill, self._next_move_s = Skill.CASUAL, 0.0
        player.launches.append(self)
        story.note(self.name, f"is launched on device {player.devices.index(device)}")
        self.clock.callLater(TICK_S, self._tick)

    @property
    def why_unsettled(self) -> str:
        if not self.clock.is_alive or self.session.status is not Status.ONLINE:
            return f"{self.name} is {self.session.status.name.lower()}"
        for run in self.session.open_runs:
            if run.unconfirmed or run.simulation.is_over:
                return f"{self.name} waits for run {run.run_id}, with {run.unconfirmed} inputs unconfirmed"
        return f"{self.name} waits for an answer" if self.tasks else ""

    def take_up(self, run: LiveRun | None, skill: Skill = Skill.CASUAL) -> None:
        self._run, self._skill, self._next_move_s = run, skill, self.story.now_s

    def quit(self) -> None:
        self.session.close()
        self.clock.callLater(0, self.kill)

    def kill(self) -> None:
        self.clock.is_alive = False
        for end in self.ends:
            end.loseConnection()

    def _tick(self) -> None:
        session = self.session
        session.tick()
        if session.failure is not None:
            is_due = session.failure.code in _DISMISSALS or not hasattr(session, "welcome")
            self.story.require(is_due, "a client never gives up", f"{self.name}: {session.failure}")
            self.story.note(self.name, f"stops: {session.failure}")
            if session.failure.code == Code.BAD_LOGIN:
                self.device.token = ""
            self.clock.callLater(0, self.kill)
            return
        if hasattr(session, "welcome"):
            self.device.token, self.player.account_id = session.welcome.token, session.welcome.account_id
            for run in session.open_runs:
                self._check_nothing_undone(run)
        if self._run is not None and self._run.is_open:
            self._play(self._run)
        self.clock.callLater(TICK_S, self._tick)

    def _check_nothing_undone(self, run: LiveRun) -> None:
        """Unless another device has logged in, the journal keeps even what the server never got."""
        simulation = run.simulation
        steps, digest = self.device.reached.get((run.run_id, self.session.welcome.device_epoch), (0, b""))
        if steps and simulation.steps <= steps and simulation.digest() != digest:
            detail = f"{self.name} played run {run.run_id} to step {steps}, and is at {simulation.steps}"
            self.story.require(False, "no journaled input is lost", detail)

    def _play(self, run: LiveRun) -> None:
        simulation, now_s = run.simulation, self.story.now_s
        first = simulation.steps
        self._next_move_s = max(self._next_move_s, now_s - TICK_S)
        while self._next_move_s <= now_s and not (run.is_paused or simulation.is_over):
            before_ms = simulation.elapsed_ms
            run.play(simulation.rules.bot(simulation.state, self._skill))
            least_s = (simulation.elapsed_ms - before_ms) / 1000
            self._next_move_s += max(least_s, THINKING_S.get(simulation.game.name, 0))
        if simulation.steps > first:
            self.story.played[f"inputs of {simulation.game.name}"] += simulation.steps - first
            key = (run.run_id, self.session.welcome.device_epoch)
            self.device.reached[key] = (simulation.steps, simulation.digest())

    # The route

    async def endpoints(self) -> AsyncIterator["Launch"]:
        yield self

    def identify(self, certificate: str | None, claimed: str) -> str:
        return claimed

    def credentials(self) -> m.Credentials:
        if self.device.token:
            return m.Resume(self.device.token)
        return m.Login(self.player.name, self.player.password, self.device.profile.device, sign_up=True)

    def connect(self, factory: Any) -> Deferred[Any]:
        story, server = self.story, self._server
        if server.services is None or story.now_s < self.device.offline_until_s:
            return fail(ConnectError())
        story.played["connections"] += 1
        wire, connection = factory.buildProtocol(None), Connection(server.services)
        name, tap = f"{self.name}/{len(self.ends)}", Eavesdropper(story, self._record)
        near = End(story, f"{name} ->", self.clock, wire, client_frames(), tap.hear_client)
        far = End(story, f"{name} <-", server.process, connection, server_frames(), tap.hear_server)
        near.peer, far.peer = far, near
        self.ends.append(near)
        server.ends.append(far)
        for protocol, end in ((connection, far), (wire, near)):
            protocol.makeConnection(end)
        return succeed(wire)
