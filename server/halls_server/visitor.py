"""One client's conversation with the server: what each message does. It knows no bytes and no sockets."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Protocol

from msgspec.structs import replace

from halls_protocol import messages as m
from halls_protocol.errors import Code, Failure
from halls_protocol.frames import Unknown
from halls_protocol.reactor import now_ms
from halls_server import boards
from halls_server.bus import News, TakenOver, account_topic, challenge_topic
from halls_server.runs.referee import Seat
from halls_server.runs.replays import replay_file
from halls_server.services import Services
from halls_server.store.accounts import Displaced, Player
from halls_server.store.database import StoreError
from halls_shared import __version__
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

MAX_WATCHED_CHALLENGES = 8
ATTENDANCE_INTERVAL_MS = 30 * 60_000
"""How often a connected player is noted as present, so that no cap on time away applies to them."""


class Line(Protocol):
    address: str

    def send(self, message: m.ServerMessage) -> None: ...

    def hang_up(self, failure: Failure) -> None: ...


class Visitor:
    def __init__(self, services: Services, line: Line) -> None:
        self._services = services
        self._store = services.store
        self._line = line
        self.hello: m.Hello | None = None
        self._seat: Seat | None = None
        self._has_tried_login = self._has_left = False
        self._attended_ms = 0
        self._known_packs: set[str] = set()
        self._watched: deque[str] = deque()

    async def handle(self, message: m.ClientMessage) -> None:
        """A refused request gets an error for its answer. Any other refusal is raised, and ends the visit."""
        if self.hello is None:
            self._greet(message)
            return
        try:
            if type(message) not in _HANDLERS:
                raise Failure(Code.BAD_FRAME, f"{type(message).__name__} is out of place here.")
            if isinstance(message, m.Request) and not message.id:
                raise Failure(Code.BAD_FRAME, "A request needs an id above zero.")
            reply = await _HANDLERS[type(message)](self, message)
        except Refused as refusal:
            if isinstance(refusal, Displaced) or not getattr(message, "id", 0):
                raise
            reply = m.Error(refusal.code if isinstance(refusal, Failure) else Code.REFUSED, str(refusal))
        except Exception as error:
            # Hanging up would only have the client return and ask again, which helps with a disk alone.
            if isinstance(error, StoreError) or not isinstance(message, m.Request):
                raise
            log.exception("A request from %s failed", self._line.address)
            reply = m.Error(
                Code.SERVER_FAULT, "The server failed on that. Its host will find why in the log."
            )
        if reply is not None:
            self._line.send(replace(reply, id=getattr(message, "id", 0)))

    async def leave(self) -> None:
        self._has_left = True
        while self._watched:
            self._services.bus.unsubscribe(self._watched.pop(), self._hear)
        if self._seat is not None:
            self._services.bus.unsubscribe(account_topic(self._seat.player.account_id), self._hear)
            await self._attend(self._seat.player)

    @property
    def _now_ms(self) -> int:
        return now_ms(self._services.clock)

    @property
    def _taken_seat(self) -> Seat:
        if self._seat is None:
            raise Failure(Code.BAD_LOGIN, "Log in first.")
        return self._seat

    @property
    def _account_id(self) -> int | None:
        return None if self._seat is None else self._seat.player.account_id

    def _greet(self, hello: m.ClientMessage) -> None:
        if not isinstance(hello, m.Hello):
            raise Failure(Code.BAD_FRAME, "The first message must be Hello.")
        if hello.protocol != m.PROTOCOL_VERSION:
            remedy = (
                "update your game" if hello.protocol < m.PROTOCOL_VERSION else "ask the host to update it"
            )
            raise Failure(
                Code.VERSION,
                f"The server speaks protocol {m.PROTOCOL_VERSION} (release {__version__}) and you speak "
                f"{hello.protocol}: {remedy}.",
            )
        self.hello, self._known_packs = hello, set(hello.packs)
        services = self._services
        self._line.send(m.Greeting(m.PROTOCOL_VERSION, __version__, services.fingerprint, not services.paced))

    def _hear(self, news: News) -> None:
        if not isinstance(news, TakenOver):
            self._line.send(news)
        elif news.epoch > self._taken_seat.player.epoch:
            self._line.hang_up(Displaced())

    def _supply_pack(self, pack_hash: str) -> None:
        if pack_hash not in self._known_packs:
            self._known_packs.add(pack_hash)
            self._line.send(m.PackData(self._services.content.library.packs[pack_hash].data))

    async def _attend(self, player: Player) -> None:
        self._attended_ms = self._now_ms
        for edit in await self._store.transact(self._services.economy.visit, player, self._now_ms):
            self._line.send(m.ProgressChanged(edit.stored))

    # One handler for each message.

    async def _ping(self, _: m.Ping) -> None:
        self._line.send(m.Pong(self._now_ms))
        if self._seat is not None and self._now_ms - self._attended_ms >= ATTENDANCE_INTERVAL_MS:
            await self._attend(self._seat.player)

    async def _log_in(self, credentials: m.Credentials) -> None:
        if self._has_tried_login:
            raise Failure(Code.BAD_FRAME, "A connection logs in once.")
        self._has_tried_login = True
        welcome = await self._services.logins.admit(credentials, self._line.address)
        log.info("%r logged in from %s", welcome.name, self._line.address)
        topic = account_topic(welcome.account_id)
        self._services.bus.publish(topic, TakenOver(welcome.epoch))
        if not self._has_left:
            self._seat = Seat(Player(welcome.account_id, welcome.epoch), self._line.send)
            self._attended_ms = self._now_ms
            self._services.bus.subscribe(topic, self._hear)
            for progress in welcome.progress:
                self._supply_pack(progress.pack)
            self._line.send(welcome)

    async def _apply(self, request: m.Apply) -> m.Done:
        player, apply = self._taken_seat.player, self._services.economy.apply
        progress = await self._store.transact(
            apply, player, request.id, request.game, request.command, self._now_ms
        )
        self._line.send(m.ProgressChanged(progress))
        return m.Done()

    async def _start(self, request: m.StartRun | m.EnterChallenge) -> m.RunState:
        assert self.hello is not None
        player, start = self._taken_seat.player, self._services.starter.start
        started = await self._store.transact(start, player, request, self.hello.rules, self._now_ms)
        if started.progress is not None:
            self._line.send(m.ProgressChanged(started.progress))
        return await self._resume(m.ResumeRun(started.run_id))

    async def _resume(self, request: m.ResumeRun) -> m.RunState:
        state = await self._services.referee.state(self._taken_seat.player, request.run_id)
        self._supply_pack(state.header.pack)
        return state

    async def _submit(self, batch: m.Inputs) -> None:
        await self._services.referee.submit(self._taken_seat, batch)

    async def _abandon(self, request: m.AbandonRun) -> m.Done:
        await self._services.referee.abandon(self._taken_seat.player, request.run_id)
        return m.Done()

    async def _replay(self, request: m.GetReplay) -> m.ReplayFile:
        account_id = self._taken_seat.player.account_id
        return m.ReplayFile(await self._store.transact(replay_file, account_id, request.run_id, self._now_ms))

    async def _challenges(self, _: m.ListChallenges) -> m.Challenges:
        return await self._store.transact(self._services.schedule.listing, self._account_id, self._now_ms)

    async def _standings(self, request: m.GetStandings) -> m.Standings:
        standings = await self._store.transact(boards.standings, self._account_id, request)
        topic = challenge_topic(standings.challenge.code)
        if topic in self._watched:
            self._watched.remove(topic)
        elif self._has_left:
            return standings
        else:
            self._services.bus.subscribe(topic, self._hear)
        self._watched.append(topic)
        if len(self._watched) > MAX_WATCHED_CHALLENGES:
            self._services.bus.unsubscribe(self._watched.popleft(), self._hear)
        return standings

    async def _unknown(self, message: Unknown) -> None:
        raise Failure(Code.VERSION, f"This server does not know {message.tag[:40]!r}: it may need updating.")


_HANDLERS: Mapping[type[m.ClientMessage], Callable[[Visitor, Any], Awaitable[m.Reply | None]]] = {
    m.Ping: Visitor._ping,
    m.Login: Visitor._log_in,
    m.OwnerLogin: Visitor._log_in,
    m.Resume: Visitor._log_in,
    m.Apply: Visitor._apply,
    m.StartRun: Visitor._start,
    m.EnterChallenge: Visitor._start,
    m.ResumeRun: Visitor._resume,
    m.Inputs: Visitor._submit,
    m.AbandonRun: Visitor._abandon,
    m.GetReplay: Visitor._replay,
    m.ListChallenges: Visitor._challenges,
    m.GetStandings: Visitor._standings,
    Unknown: Visitor._unknown,
}
