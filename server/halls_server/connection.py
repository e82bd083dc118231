"""One client's socket: frames in and out, and the limits that keep one client from troubling the others."""

import logging
from typing import Any

from twisted.internet.protocol import Protocol, connectionDone
from twisted.python import failure

from halls_protocol.errors import Code, Failure
from halls_protocol.frames import client_frames, encode_frame
from halls_protocol.limits import PING_INTERVAL_S
from halls_protocol.messages import ClientMessage, Error, Pong, ServerMessage
from halls_protocol.reactor import Timer, now_ms
from halls_server.dispatch import Dispatcher
from halls_server.rates import Bucket, Rate
from halls_server.services import Services

log = logging.getLogger(__name__)

BURST_S = 8
"""So many seconds' worth of messages may come at once."""
MAX_UNSENT_BYTES = 8 * 1024 * 1024
HELLO_LIMIT_S = 10
SILENCE_LIMIT_S = 30
_LINGER_S = 2


class Connection(Protocol):
    transport: Any

    def __init__(self, services: Services) -> None:
        self._services = services
        self._clock = services.clock
        self._dispatcher = Dispatcher(services, self, self._read_on)
        self._frames = client_frames()
        self._rate = services.config.limits.messages_per_second
        self._allowance = Bucket(Rate(BURST_S * self._rate, self._rate), self._clock.seconds())
        self._unsent_bytes: int | None = None
        self._has_spoken = self._is_paused = self._is_reading = self._is_closing = False
        self._is_reassuring = False
        self._timer: Timer | None = None

    def send(self, message: ServerMessage) -> None:
        if self._is_closing:
            return
        frame = encode_frame(message)
        if self._unsent_bytes is not None:
            self._unsent_bytes += len(frame)
            if self._unsent_bytes > MAX_UNSENT_BYTES:
                self._note_end(Code.TOO_SLOW, "It does not read what it is sent.")
                self._is_closing = True
                self.transport.abortConnection()
                return
        self.transport.write(frame)

    def hang_up(self, cause: Failure) -> None:
        if self._is_closing:
            return
        self._note_end(cause.code, str(cause))
        self.send(Error(cause.code, str(cause)))
        self._is_closing = True
        self._set_timer(_LINGER_S, self.transport.abortConnection)
        self.transport.unregisterProducer()
        self.transport.loseConnection()

    def connectionMade(self) -> None:
        self.address: str = self.transport.getPeer().host
        self.transport.setTcpNoDelay(True)
        self.transport.registerProducer(self, True)
        self._set_timer(HELLO_LIMIT_S, self._check_alive)
        if refusal := self._services.door.enter(self):
            self.hang_up(refusal)

    def dataReceived(self, data: bytes) -> None:
        if not self._is_closing:
            self._frames.feed(data)
            self._read()

    def connectionLost(self, reason: failure.Failure = connectionDone) -> None:
        self._is_closing = True
        if self._timer is not None:
            self._timer.cancel()
        self._services.door.leave(self)
        # This object waits for the collector, and must not keep their buffers meanwhile.
        self.transport, self._frames = None, client_frames()
        self._dispatcher.close()

    # The transport calls these three as its buffer of unsent bytes fills and drains.

    def pauseProducing(self) -> None:
        self._unsent_bytes, self._dispatcher.is_backed_up = self._unsent_bytes or 0, True

    def resumeProducing(self) -> None:
        self._unsent_bytes, self._dispatcher.is_backed_up = None, False
        self._clock.callLater(0, self._read_on)

    def stopProducing(self) -> None:
        self._is_closing = True

    def _read_on(self) -> None:
        if self._is_paused:
            self._read()

    def _read(self) -> None:
        """The socket is not read while the dispatcher has no room."""
        if self._is_reading or self._is_closing:
            return
        self._is_reading = True
        try:
            must_wait = not self._dispatcher.work_through(self._take_message)
        except Failure as cause:
            self.hang_up(cause)
            return
        finally:
            self._is_reading = False
        if must_wait != self._is_paused and not self._is_closing:
            self._is_paused = must_wait
            (self.transport.pauseProducing if must_wait else self.transport.resumeProducing)()
            if must_wait and not self._is_reassuring:
                self._reassure()

    def _take_message(self) -> ClientMessage | None:
        if self._is_closing:
            return None
        if (message := self._frames.next_message()) is not None:
            self._has_spoken = True
            if self._services.paced and not self._allowance.take(self._clock.seconds()):
                raise Failure(Code.TOO_FAST, f"The limit is {self._rate} messages a second.")
        return message

    def _reassure(self) -> None:
        """Its pings go unread, and a client that took that for an outage would only add to the load."""
        self._is_reassuring = self._is_paused and not self._is_closing
        if self._is_reassuring:
            self.send(Pong(now_ms(self._clock)))
            self._clock.callLater(PING_INTERVAL_S, self._reassure)

    def _note_end(self, code: str, cause: str) -> None:
        self._services.door.hang_ups[code] += 1
        facts = {"event": "hang_up", "address": self.address, "code": code}
        log.info("Hung up on %s (%s): %r", self.address, code, cause, extra=facts)

    def _check_alive(self) -> None:
        is_kept_waiting = self._is_paused and self._unsent_bytes is None
        if not self._dispatcher.is_greeted or not (self._has_spoken or is_kept_waiting):
            self.hang_up(Failure(Code.TOO_SLOW, "The server heard nothing from you for too long."))
        else:
            self._has_spoken = False
            self._set_timer(SILENCE_LIMIT_S, self._check_alive)

    def _set_timer(self, delay_s: float, action: Any) -> None:
        def fire() -> None:
            self._timer = None
            action()

        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._clock.callLater(delay_s, fire)
