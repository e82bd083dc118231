"""One client's socket: frames in and out, and the limits that keep one client from troubling the others."""

import logging
from collections.abc import Coroutine
from typing import Any

from twisted.internet.defer import Deferred
from twisted.internet.protocol import Protocol, connectionDone
from twisted.python import failure

from halls_protocol.errors import Code, Failure
from halls_protocol.frames import client_frames, encode_frame
from halls_protocol.limits import PING_INTERVAL_S
from halls_protocol.messages import ClientMessage, Error, Inputs, Pong, Request, ServerMessage
from halls_protocol.reactor import Timer, now_ms
from halls_server.rates import Bucket, Rate
from halls_server.runs.intake import Intake
from halls_server.services import Services
from halls_server.store.database import DiskFull, StoreError
from halls_server.visitor import Visitor
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

BURST_S = 8
"""So many seconds' worth of messages may come at once."""
MAX_TASKS = 64
"""Messages being worked on. With this many, the socket is not read until one is done."""
MAX_UNSENT_BYTES = 8 * 1024 * 1024
HELLO_LIMIT_S = 10
SILENCE_LIMIT_S = 30
_LINGER_S = 2


class Connection(Protocol):
    transport: Any

    def __init__(self, services: Services) -> None:
        self._services = services
        self._clock = services.clock
        self._visitor = Visitor(services, self)
        self._frames = client_frames()
        self._rate = services.config.limits.messages_per_second
        self._allowance = Bucket(Rate(BURST_S * self._rate, self._rate), self._clock.seconds())
        self._tasks = 0
        self._intake: Intake | None = None
        self._is_answering = False
        self._next: ClientMessage | None = None
        """A request that came before the last answer had left. Nothing more is read until its turn."""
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
        self._flush_batches()
        self._start(self._visitor.leave())

    # The transport calls these three as its buffer of unsent bytes fills and drains.

    def pauseProducing(self) -> None:
        self._unsent_bytes = self._unsent_bytes or 0

    def resumeProducing(self) -> None:
        self._unsent_bytes = None
        if self._is_paused:
            self._clock.callLater(0, self._read)

    def stopProducing(self) -> None:
        self._is_closing = True

    @property
    def _can_answer(self) -> bool:
        return not self._is_answering and self._unsent_bytes is None

    @property
    def _is_busy(self) -> bool:
        if self._next is not None and not self._can_answer:
            return True
        return self._tasks >= MAX_TASKS or (self._tasks > 0 and self._services.store.is_congested)

    def _read(self) -> None:
        if self._is_reading:
            return
        self._is_reading = True
        try:
            while not (self._is_busy or self._is_closing):
                message, self._next = self._next or self._take_message(), None
                if message is None:
                    break
                if isinstance(message, Inputs) and (intake := self._intake or self._open_intake()):
                    intake.take(message)
                elif not isinstance(message, Request):
                    self._start(self._visitor.handle(message))
                elif not self._can_answer:
                    self._next = message
                else:
                    self._flush_batches()
                    self._start(self._answer(message))
        except Failure as cause:
            self.hang_up(cause)
        finally:
            self._is_reading = False
        if self._is_paused != self._is_busy and not self._is_closing:
            self._is_paused = not self._is_paused
            (self.transport.pauseProducing if self._is_paused else self.transport.resumeProducing)()
            if self._is_paused and not self._is_reassuring:
                self._reassure()

    def _take_message(self) -> ClientMessage | None:
        if (message := self._frames.next_message()) is not None:
            self._has_spoken = True
            if self._services.paced and not self._allowance.take(self._clock.seconds()):
                raise Failure(Code.TOO_FAST, f"The limit is {self._rate} messages a second.")
        return message

    def _open_intake(self) -> Intake | None:
        """None until it has logged in."""
        if self._visitor.visit and (seat := self._visitor.visit.seat):
            self._intake = Intake(
                seat, self._services.express, self._services.referee, self._start, self._fail
            )
        return self._intake

    def _flush_batches(self) -> None:
        if self._intake is not None:
            self._intake.flush()

    async def _answer(self, request: ClientMessage) -> None:
        self._is_answering = True
        try:
            await self._visitor.handle(request)
        finally:
            self._is_answering = False

    def _reassure(self) -> None:
        """Its pings go unread, and a client that took that for an outage would only add to the load."""
        self._is_reassuring = self._is_paused and not self._is_closing
        if self._is_reassuring:
            self.send(Pong(now_ms(self._clock)))
            self._clock.callLater(PING_INTERVAL_S, self._reassure)

    def _start(self, task: Coroutine[Any, Any, None]) -> None:
        self._tasks += 1
        Deferred.fromCoroutine(self._supervise(task))

    async def _supervise(self, task: Coroutine[Any, Any, None]) -> None:
        try:
            await task
        except Exception as error:
            self._fail(error)
        self._tasks -= 1
        if self._is_paused:
            self._read()

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, Refused):
            self.hang_up(error if isinstance(error, Failure) else Failure(Code.REFUSED, str(error)))
        elif isinstance(error, StoreError):
            cause = "The server's disk is full, so it" if isinstance(error, DiskFull) else "The server"
            self.hang_up(Failure(Code.SERVER_FAULT, f"{cause} cannot save just now. Nothing is lost."))
        else:
            log.error("A message from %s failed", self.address, exc_info=error)
            self.hang_up(Failure(Code.SERVER_FAULT, "The server failed on that message."))

    def _note_end(self, code: str, cause: str) -> None:
        self._services.door.hang_ups[code] += 1
        facts = {"event": "hang_up", "address": self.address, "code": code}
        log.info("Hung up on %s (%s): %r", self.address, code, cause, extra=facts)

    def _check_alive(self) -> None:
        is_kept_waiting = self._is_paused and self._unsent_bytes is None
        if self._visitor.visit is None or not (self._has_spoken or is_kept_waiting):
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
