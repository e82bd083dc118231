"""Connections to a server on loopback, each from an address of its own."""

import asyncio
import resource
import ssl
from functools import cache

from halls_protocol import messages as m
from halls_protocol.address import Address
from halls_protocol.frames import encode_frame, server_frames
from halls_shared.library import bundled_pack
from halls_shared.registry import GAMES

HELLO = m.Hello(m.PROTOCOL_VERSION, packs=tuple(bundled_pack(game).hash for game in GAMES))

resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)


class Line(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self, number: int) -> None:
        self._source = f"127.1.{number // 250}.{number % 250 + 1}"
        self._frames = server_frames()
        self._closed = asyncio.Event()

    async def connect(self, address: Address) -> None:
        self._frames, self._closed = server_frames(), asyncio.Event()
        await asyncio.get_running_loop().create_connection(
            lambda: self,
            "127.0.0.1",
            address.port,
            ssl=_tls() if address.fingerprint else None,
            local_addr=(self._source, 0),
        )

    async def until_closed(self) -> None:
        try:
            await self._closed.wait()
        finally:
            self.transport.abort()

    def send(self, *messages: m.ClientMessage) -> None:
        if not self.transport.is_closing():
            self.transport.write(b"".join(map(encode_frame, messages)))

    def hear(self, message: m.ServerMessage) -> None:
        pass

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = transport  # type: ignore[assignment]

    def data_received(self, data: bytes) -> None:
        self._frames.feed(data)
        while (message := self._frames.next_message()) is not None:
            self.hear(message)

    def connection_lost(self, exc: Exception | None) -> None:
        self._closed.set()


@cache
def _tls() -> ssl.SSLContext:
    """The server is this script's own child, so there is nobody to verify."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context
