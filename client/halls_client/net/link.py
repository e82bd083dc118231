"""A lasting link to a server: it connects, logs in, and does both again whenever the connection drops.

It lives on the reactor's thread, so it carries on while no frame is drawn. All that happens is reported
through `deliver`, in order.
"""

import logging
import random
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, TypeAlias

from twisted.internet.defer import CancelledError, Deferred
from twisted.internet.endpoints import connectProtocol
from twisted.internet.error import ConnectError, ConnectingCancelledError, DNSLookupError

from halls_client.net.routes import Route
from halls_client.net.wire import Dropped, Wire
from halls_protocol.errors import Code, Failure
from halls_protocol.messages import (
    ClientMessage,
    Error,
    Greeting,
    Hello,
    Resume,
    ServerMessage,
    Welcome,
)
from halls_protocol.reactor import Clock, sleep
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

FIRST_RETRY_S = 0.25
LONGEST_RETRY_S = 4.0
_PASSING_TROUBLE = (Code.SERVER_FAULT, Code.BUSY, Code.STOPPING, Code.TOO_FAST, Code.TOO_SLOW)


@dataclass(frozen=True)
class Connected:
    number: int
    server: str
    greeting: Greeting
    welcome: Welcome | None


@dataclass(frozen=True)
class Disconnected:
    cause: str | None
    """The server's own words, if it hung up."""


@dataclass(frozen=True)
class Stopped:
    """The link has given up for good."""

    failure: Failure


LinkEvent: TypeAlias = Connected | Disconnected | Stopped | ServerMessage


class Link:
    def __init__(
        self, clock: Clock, route: Route, hello: Hello, deliver: Callable[[LinkEvent], None]
    ) -> None:
        self._clock = clock
        self._route = route
        self._hello = hello
        self._deliver = deliver
        self._wire: Wire | None = None
        self._connections = 0
        self._resume: Resume | None = None
        self._retry_s = FIRST_RETRY_S
        self._is_ready = False
        self._is_closed = False

    def open(self) -> None:
        self._task = Deferred.fromCoroutine(self._keep_up())

    def send(self, connection: int, message: ClientMessage) -> None:
        """Drops what was meant for an earlier connection: the sender repeats it once it hears of this one."""
        if self._wire is not None and self._is_ready and connection == self._connections:
            self._wire.send(message)

    def close(self) -> None:
        self._is_closed = True
        if self._wire is not None:
            self._wire.close()
        self._task.cancel()

    async def _keep_up(self) -> None:
        try:
            while not self._is_closed:
                await self._connect_once()
        except CancelledError:
            pass
        except Failure as failure:
            self._deliver(Stopped(failure))
        except Exception as error:
            if not isinstance(error, Refused | OSError):
                log.exception("The link failed")
            self._deliver(Stopped(Failure(Code.UNREACHABLE, str(error))))
        self._drop_wire()

    def _drop_wire(self) -> None:
        if self._wire is not None:
            self._wire.abort("the client gave up on it")
        self._wire = None

    async def _connect_once(self) -> None:
        cause = None
        try:
            await self._converse(*await self._reach())
        except Dropped as dropped:
            if not self._connections:
                raise Failure(Code.UNREACHABLE, f"Cannot reach {self._route.label}: {dropped}.") from dropped
        except Failure as failure:
            if not self._connections or failure.code not in _PASSING_TROUBLE:
                raise
            cause = str(failure)
        self._drop_wire()
        if not self._is_closed:
            self._deliver(Disconnected(cause))
            # Jitter keeps the players of a restarted server from all returning at one instant.
            await sleep(self._clock, self._retry_s * random.uniform(0.75, 1))
            self._retry_s = min(self._retry_s * 2, LONGEST_RETRY_S)

    async def _reach(self) -> tuple[Wire, Greeting, str]:
        trouble = Dropped("there is no way to it")
        async with aclosing(self._route.endpoints()) as endpoints:
            async for endpoint in endpoints:
                try:
                    return await self._greet(endpoint)
                except Dropped as dropped:
                    trouble = dropped
        raise trouble

    async def _greet(self, endpoint: Any) -> tuple[Wire, Greeting, str]:
        self._drop_wire()
        try:
            wire = self._wire = await connectProtocol(endpoint, Wire(self._clock, self._hello))
        except ConnectingCancelledError as error:
            raise CancelledError from error
        except DNSLookupError as error:
            raise Dropped("no such host is known") from error
        except ConnectError as error:
            raise Dropped("no server answers there") from error
        greeting = await _receive(wire)
        if not isinstance(greeting, Greeting):
            raise Dropped("what answers there is not a Halls of Ruin server")
        return wire, greeting, self._route.identify(wire.certificate, greeting.fingerprint)

    async def _converse(self, wire: Wire, greeting: Greeting, server: str) -> None:
        welcome = await self._log_in(wire)
        self._connections += 1
        self._is_ready = True
        self._deliver(Connected(self._connections, server, greeting, welcome))
        connected_s = self._clock.seconds()
        try:
            while True:
                self._deliver(await _receive(wire))
        finally:
            self._is_ready = False
            if self._clock.seconds() - connected_s > LONGEST_RETRY_S:
                self._retry_s = FIRST_RETRY_S

    async def _log_in(self, wire: Wire) -> Welcome | None:
        credentials = self._resume or self._route.credentials()
        if credentials is None:
            return None
        wire.send(credentials)
        while not isinstance(message := await _receive(wire), Welcome):
            self._deliver(message)
        self._resume = Resume(message.token, message.epoch)
        return message


async def _receive(wire: Wire) -> ServerMessage:
    message = await wire.receive()
    if isinstance(message, Error) and not message.id:
        raise Failure(message.code, message.message)
    return message
