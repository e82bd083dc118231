"""One client's conversation with the server, from greeting to leaving. It knows no bytes and no sockets."""

import logging
import secrets
from contextlib import suppress

from msgspec.structs import replace

from halls_protocol import messages as m
from halls_protocol.errors import Code, Failure
from halls_protocol.frames import Unknown
from halls_server.answers import ANSWERS
from halls_server.bus import EVERYONE_TOPIC, News, Reconnected, TakenOver, account_topic
from halls_server.door import Line
from halls_server.runs.referee import Seat
from halls_server.services import Services
from halls_server.store import presence
from halls_server.store.accounts import LOGGED_IN_ELSEWHERE, Displaced, Player
from halls_server.store.database import StoreError, Transaction
from halls_server.visit import Visit
from halls_shared import __version__
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

ATTENDANCE_INTERVAL_MS = 30 * 60_000
"""How often a connected player is noted as present, so that no cap on time away applies to them."""


class Visitor:
    def __init__(self, services: Services, line: Line) -> None:
        self._services = services
        self._line = line
        self.visit: Visit | None = None
        """Set once the client has said hello."""
        self._has_tried_login = self._has_left = False
        self._attended_ms = 0
        self._guild = ""
        self._connection = secrets.token_hex(8)
        self._refusal: tuple[m.ClientMessage, m.Error] | None = None
        """The last. A copy of that request must not succeed after the client has been told that it failed."""

    async def handle(self, message: m.ClientMessage) -> None:
        """A refused request gets an error for its answer. Any other refusal is raised, and ends the visit."""
        if self.visit is None:
            self._greet(message)
            return
        if self._refusal is not None and self._refusal[0] == message:
            self._line.send(self._refusal[1])
            return
        try:
            reply = await self._answer(self.visit, message)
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
            self._line.send(reply := replace(reply, id=getattr(message, "id", 0)))
            if isinstance(reply, m.Error):
                self._refusal = message, reply

    def answer_ping(self, visit: Visit) -> bool:
        """True if it is also time to `attend`."""
        self._line.send(m.Pong(now_ms := visit.now_ms))
        return visit.seat is not None and now_ms - self._attended_ms >= ATTENDANCE_INTERVAL_MS

    async def attend(self, visit: Visit) -> None:
        self._attended_ms = visit.now_ms
        for edit in await visit.store.transact(self._services.economy.visit, visit.player, visit.now_ms):
            self._line.send(m.ProgressChanged(edit.stored))

    async def leave(self) -> None:
        self._has_left = True
        if self.visit is not None:
            self.visit.following.close()
            if self.visit.seat is not None:
                self._services.bus.unsubscribe(account_topic(self.visit.player.account_id), self._hear)
                await self.visit.store.transact_at_leisure(self._depart, self.visit.player, self.visit.now_ms)

    def _depart(self, tx: Transaction, player: Player, now_ms: int) -> None:
        presence.depart(tx, player.account_id, self._connection)
        with suppress(Displaced):
            self._services.economy.visit(tx, player, now_ms)

    async def _answer(self, visit: Visit, message: m.ClientMessage) -> m.Reply | None:
        if isinstance(message, m.Request) and not message.id:
            raise Failure(Code.BAD_FRAME, "A request needs an id above zero.")
        if answer := ANSWERS.get(type(message)):
            return await answer(visit, message)
        match message:
            case m.Login() | m.OwnerLogin() | m.Resume():
                await self._log_in(visit, message)
            case Unknown(tag):
                raise Failure(Code.VERSION, f"This server does not know {tag[:40]!r}: it may need updating.")
            case _:
                raise Failure(Code.BAD_FRAME, f"{type(message).__name__} is out of place here.")
        return None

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
        services = self._services
        self.visit = Visit(services, self._line, hello)
        config = services.config
        self._line.send(
            m.Greeting(
                m.PROTOCOL_VERSION,
                __version__,
                services.fingerprint,
                not services.paced,
                config.name,
                config.message_of_the_day,
            )
        )

    def _hear(self, news: News) -> None:
        assert self.visit is not None
        if isinstance(news, m.PersonaChanged):
            if self._guild not in ("", news.persona.guild):
                # What it followed as a member may be none of its business now.
                self.visit.following.challenges.clear()
                self.visit.following.run.clear()
            self._guild = news.persona.guild
        if isinstance(news, Reconnected):
            # What is still on its way here has been sent again, and a late copy could start a second run.
            if news.epoch == self.visit.player.epoch:
                self._line.hang_up(Failure(Code.TOO_SLOW, "Another connection has replaced this one."))
        elif not isinstance(news, TakenOver):
            self.visit.following.hear(news)
        elif news.epoch > self.visit.player.epoch:
            self._line.hang_up(Displaced(news.code, news.cause))

    async def _log_in(self, visit: Visit, credentials: m.Credentials) -> None:
        if self._has_tried_login:
            raise Failure(Code.BAD_FRAME, "A connection logs in once.")
        self._has_tried_login = True
        welcome = await self._services.logins.admit(credentials, self._line.address)
        facts = {"event": "login", "account": welcome.account_id, "address": self._line.address}
        log.info("%r logged in from %s", welcome.name, self._line.address, extra=facts)
        topic = account_topic(welcome.account_id)
        self._services.bus.publish(topic, TakenOver(welcome.epoch, Code.DISPLACED, LOGGED_IN_ELSEWHERE))
        if not self._has_left:
            self._services.bus.publish(topic, Reconnected(welcome.epoch))
            visit.seat = Seat(Player(welcome.account_id, welcome.epoch), self._line.send)
            self._attended_ms = visit.now_ms
            self._services.bus.subscribe(topic, self._hear)
            for progress in welcome.progress:
                visit.supply_pack(progress.pack)
            self._line.send(welcome)
            self._guild = welcome.persona.guild
            visit.following.everyone.follow(EVERYONE_TOPIC)
            await visit.store.transact(presence.arrive, visit.player, self._connection)
