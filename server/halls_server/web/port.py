"""HTTP on the web port: its connections, the limits on each visitor, and the headers of every answer."""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Any

from twisted.internet.defer import Deferred
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory
from twisted.web.http import datetimeToString
from twisted.web.resource import Resource
from twisted.web.server import Request, Site

from halls_protocol.address import is_loopback
from halls_protocol.reactor import Clock
from halls_server.web.replies import Reply

MAX_CONNECTIONS = 256
MAX_CONNECTIONS_PER_ADDRESS = 32
"""A proxy on loopback speaks for many, and is not held to it."""
MAX_BODY_BYTES = 4096
IDLE_LIMIT_S = 30

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # An unlisted challenge's address is its key.
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


@dataclass(frozen=True)
class Asked:
    """One request, with its target as it was sent."""

    method: bytes
    target: bytes
    visitor: str
    takes_gzip: bool


Answerer = Callable[[Asked], Awaitable[Reply]]


class _Request(Request):
    channel: Any

    def __init__(self, answer: Answerer, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)  # type: ignore[no-untyped-call]
        self._answer = answer
        self._body_bytes = 0
        self._is_gone = False

    def gotLength(self, length: int | None) -> None:
        """Nothing here reads a body, which Twisted would keep on disk whatever its size."""
        self.content = BytesIO()

    def handleContentChunk(self, data: bytes) -> None:
        self._body_bytes += len(data)
        if self._body_bytes > MAX_BODY_BYTES:
            self.channel.transport.abortConnection()

    def process(self) -> None:
        takes_gzip = "gzip" in (self.getHeader("Accept-Encoding") or "")
        Deferred.fromCoroutine(self._respond(Asked(self.method, self.uri, self._visitor(), takes_gzip)))

    def connectionLost(self, reason: Any) -> None:
        self._is_gone = True
        super().connectionLost(reason)  # type: ignore[no-untyped-call]

    def _visitor(self) -> str:
        """A proxy on this machine is believed. It appends the address that it saw to what it was sent."""
        peer: str = self.channel.getPeer().host
        forwarded = self.requestHeaders.getRawHeaders(b"X-Forwarded-For")
        if forwarded and is_loopback(peer):
            return forwarded[-1].rpartition(b",")[2].strip()[:64].decode("latin-1")
        return peer

    async def _respond(self, asked: Asked) -> None:
        reply = await self._answer(asked)
        if not self._is_gone:
            _send(self, reply)


def _send(request: Any, reply: Reply) -> None:
    request.setResponseCode(reply.status)
    request.setHeader("Date", datetimeToString())
    request.setHeader("Content-Type", reply.content_type)
    request.setHeader("Content-Length", str(len(reply.body)))
    for name, value in {**_HEADERS, **reply.headers}.items():
        request.setHeader(name, value)
    request.write(reply.body)
    request.finish()


class _Census(WrappingFactory):
    """Counts the open connections, which share the process's file descriptors with the players'."""

    def __init__(self, site: Site) -> None:
        super().__init__(site)  # type: ignore[no-untyped-call]
        self._hosts: dict[ProtocolWrapper, str] = {}

    def has_room_for(self, host: str) -> bool:
        is_within_share = (
            is_loopback(host) or Counter(self._hosts.values())[host] < MAX_CONNECTIONS_PER_ADDRESS
        )
        return is_within_share and len(self._hosts) < MAX_CONNECTIONS

    def registerProtocol(self, p: Any) -> None:
        self._hosts[p] = p.getPeer().host

    def unregisterProtocol(self, p: Any) -> None:
        del self._hosts[p]


class Port(Site):
    def __init__(self, clock: Clock, answer: Answerer) -> None:
        requests = partial(_Request, answer)
        super().__init__(Resource(), requests, timeout=IDLE_LIMIT_S, reactor=clock)  # type: ignore[no-untyped-call]
        self._census = _Census(self)

    def buildProtocol(self, addr: Any) -> Any:
        if not self._census.has_room_for(addr.host):
            return None
        return ProtocolWrapper(self._census, super().buildProtocol(addr))  # type: ignore[no-untyped-call]

    def log(self, request: Any) -> None:
        """There is no access log: it would hold the codes of unlisted challenges."""
