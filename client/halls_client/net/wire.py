"""One connection to a server: frames in and out, and the heartbeat that notices when it has died."""

from typing import Any

from twisted.internet.defer import Deferred, DeferredQueue
from twisted.internet.interfaces import ISSLTransport
from twisted.internet.protocol import Protocol, connectionDone
from twisted.python import failure

from halls_protocol.certificates import fingerprint_of
from halls_protocol.errors import Failure
from halls_protocol.frames import encode_frame, server_frames
from halls_protocol.limits import LONGEST_PING_GAP_S, PING_INTERVAL_S, SILENCE_LIMIT_S
from halls_protocol.messages import ClientMessage, Hello, Ping, ServerMessage
from halls_protocol.reactor import Clock


class Dropped(Exception):
    """The connection is gone, and trying again may help."""


class Wire(Protocol):
    transport: Any

    def __init__(self, clock: Clock, hello: Hello) -> None:
        self._clock = clock
        self._hello = hello
        self._frames = server_frames()
        self._received: DeferredQueue[ServerMessage | Dropped] = DeferredQueue()
        self._beats = self._silent_beats = 0
        self._is_closed = False

    async def receive(self) -> ServerMessage:
        arrival: Deferred[ServerMessage | Dropped] = self._received.get()
        if isinstance(message := await arrival, Dropped):
            raise message
        return message

    def send(self, message: ClientMessage) -> None:
        if not self._is_closed:
            self.transport.write(encode_frame(message))

    @property
    def certificate(self) -> str | None:
        """The fingerprint of the peer's certificate, or None without TLS."""
        if not ISSLTransport.providedBy(self.transport):
            return None
        return fingerprint_of(self.transport.getPeerCertificate().to_cryptography())

    def close(self) -> None:
        """Closes once all that was sent has left."""
        if self._end("the client closed the connection"):
            self.transport.loseConnection()

    def abort(self, cause: str) -> None:
        if self._end(cause):
            self.transport.abortConnection()

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)
        self._heartbeat = self._clock.callLater(PING_INTERVAL_S, self._beat)
        self.send(self._hello)

    def dataReceived(self, data: bytes) -> None:
        self._silent_beats = 0
        self._frames.feed(data)
        try:
            while not self._is_closed and (message := self._frames.next_message()) is not None:
                self._received.put(message)
        except Failure:
            self.abort("what answers there is not a Halls of Ruin server")

    def connectionLost(self, reason: failure.Failure = connectionDone) -> None:
        self._end("the connection was closed")

    def _beat(self) -> None:
        # Beats are counted, not timed, so that a stall of this process is not taken for the server's.
        self._heartbeat = self._clock.callLater(PING_INTERVAL_S, self._beat)
        self._beats, self._silent_beats = self._beats + 1, self._silent_beats + 1
        if self._silent_beats * PING_INTERVAL_S > SILENCE_LIMIT_S:
            self.abort("the server does not answer")
        elif self._silent_beats > 1 or self._beats * PING_INTERVAL_S % LONGEST_PING_GAP_S == 0:
            self.send(Ping())

    def _end(self, cause: str) -> bool:
        if self._is_closed:
            return False
        self._is_closed = True
        self._heartbeat.cancel()
        self._received.put(Dropped(cause))
        return True
