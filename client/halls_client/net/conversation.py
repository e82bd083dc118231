"""A link as its user meets it: its status, the server's clock, and requests and waits that outlast outages.

It belongs to the thread that calls `tick`, which takes in what the link has received. Its coroutines wait
for the server, through any outage, and raise `Failure` if it refuses.
"""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from queue import SimpleQueue

from twisted.internet.defer import Deferred

from halls_client.net.link import Connected, Disconnected, Link, LinkEvent, Stopped
from halls_client.net.requests import Requests
from halls_client.net.routes import Route
from halls_protocol import messages as m
from halls_protocol.errors import Code, Failure
from halls_protocol.limits import BACKLOG_MS, BATCH_INTERVAL_MS
from halls_protocol.names import DEFAULT_SERVER_NAME, MAX_TITLE_LENGTH
from halls_protocol.reactor import Clock, now_ms


class Status(Enum):
    CONNECTING = auto()
    ONLINE = auto()
    RECONNECTING = auto()
    STOPPED = auto()
    """For good: `failure` says why. A displaced session never reconnects by itself."""


class Conversation:
    """`Session` adds what the messages mean for an account, through the hooks at the end."""

    greeting: m.Greeting
    server: str
    """The server's identity, which saved logins follow."""

    def __init__(self, clock: Clock, route: Route, hello: m.Hello) -> None:
        self.label = route.label
        self.status = Status.CONNECTING
        self.failure: Failure | None = None
        self.reconnects = 0
        self.notices: deque[str] = deque(maxlen=32)
        """Sentences for the player, for whoever shows them to take."""
        self.on_reconnect: list[Callable[[], None]] = []
        self._clock = clock
        self._inbox: SimpleQueue[LinkEvent] = SimpleQueue()
        self._requests = Requests(self._send)
        self._waits: dict[Deferred[None], Callable[[], bool]] = {}
        self._connection = self._clock_offset_ms = self._flushed_ms = 0
        self._heard_ms = now_ms(clock)
        self._last_cause: str | None = None
        self._link = Link(clock, route, hello, self._inbox.put)
        clock.callFromThread(self._link.open)

    @property
    def server_now_ms(self) -> int:
        return now_ms(self._clock) + self._clock_offset_ms

    @property
    def server_name(self) -> str:
        """Empty unless the host has chosen one."""
        return "" if self.greeting.name == DEFAULT_SERVER_NAME else self.greeting.name[:MAX_TITLE_LENGTH]

    def tick(self) -> None:
        """Call this each frame, or some dozens of times a second."""
        while not self._inbox.empty() and self.status is not Status.STOPPED:
            self._handle(self._inbox.get())
        if abs(now_ms(self._clock) - self._flushed_ms) >= BATCH_INTERVAL_MS:
            self._flush()
        for wait, is_met in list(self._waits.items()):
            if wait in self._waits and is_met():
                del self._waits[wait]
                wait.callback(None)

    def close(self, cause: str = "You have left the server.") -> None:
        """Whatever the server does not get stays in the journals for the next launch."""
        self._flush()
        self._stop(Failure(Code.UNREACHABLE, cause))

    async def ready(self) -> None:
        """Waits until logged in, with every open run at hand."""
        await self.until(lambda: self.status is Status.ONLINE)

    async def until(self, is_met: Callable[[], bool]) -> None:
        """Waits for the first tick after which it is true."""
        if self.failure is not None:
            raise self.failure
        if not is_met():
            wait: Deferred[None] = Deferred()
            self._waits[wait] = is_met
            await wait

    async def ask(self, request: m.Request[m.R]) -> m.R:
        """Any request of the protocol, but for those that answer with a run, which `Session` makes."""
        return await self._requests.ask(request)

    def _handle(self, event: LinkEvent) -> None:
        if isinstance(event, m.ServerMessage | Connected):
            self._heard_ms = now_ms(self._clock)
        match event:
            case Connected():
                self._connected(event)
            case Disconnected():
                self.status = Status.RECONNECTING
                self._requests.disconnected()
                if event.cause is not None and event.cause != self._last_cause:
                    self.notices.append(event.cause)
                self._last_cause = event.cause
            case Stopped():
                self._stop(event.failure)
            case m.Reply():
                self._requests.answer(event)
            case m.Pong():
                self._clock_offset_ms = event.now_ms - now_ms(self._clock)
            case _:
                self._hear(event)

    def _connected(self, event: Connected) -> None:
        self._connection, self.reconnects = event.number, event.number - 1
        self.greeting, self.server = event.greeting, event.server
        if event.welcome is not None:
            self._clock_offset_ms = event.welcome.now_ms - now_ms(self._clock)
            self._hear(event.welcome)
        Deferred.fromCoroutine(self._go_online(event))
        self._requests.connected()
        if self.reconnects:
            for listener in list(self.on_reconnect):
                listener()

    async def _go_online(self, event: Connected) -> None:
        if event.welcome is not None:
            await self._catch_up(event.welcome, event.number)
        if self._is_current(event.number):
            self.status = Status.ONLINE
            self._flush()

    def _is_current(self, connection: int) -> bool:
        return connection == self._connection and self.failure is None

    def _stop(self, failure: Failure) -> None:
        if self.failure is None:
            self.status, self.failure = Status.STOPPED, failure
            self._clock.callFromThread(self._link.close)
            self._let_go()
            self._requests.fail(failure)
            while self._waits:
                self._waits.popitem()[0].errback(failure)

    def _is_cut_off(self) -> bool:
        is_silent = self.status is not Status.ONLINE and now_ms(self._clock) - self._heard_ms >= BACKLOG_MS
        return is_silent or self.status is Status.STOPPED

    def _flush(self) -> None:
        if self.status is Status.ONLINE:
            for batch in self._take_batches():
                self._flushed_ms = now_ms(self._clock)
                self._send(batch)

    def _send(self, message: m.ClientMessage) -> None:
        self._clock.callFromThread(self._link.send, self._connection, message)

    async def _catch_up(self, welcome: m.Welcome, connection: int) -> None:
        """What must follow each login before the status is `ONLINE`."""
        raise NotImplementedError

    def _hear(self, message: m.ServerMessage) -> None:
        """One that answers no request."""
        raise NotImplementedError

    def _take_batches(self) -> list[m.Inputs]:
        raise NotImplementedError

    def _let_go(self) -> None:
        """It has stopped for good."""
        raise NotImplementedError
