"""Where one run is kept in memory, and whose turn it is to have it."""

from collections import deque

from twisted.internet.defer import Deferred

from halls_protocol.reactor import Clock
from halls_server.runs.active import ActiveRun


class Place:
    """`async with` waits for a turn. Turns come in the order in which they were asked for."""

    def __init__(self, clock: Clock) -> None:
        self.active: ActiveRun | None = None
        self.used_s = clock.seconds()
        self.is_taken = self.is_revised = False
        self._clock = clock
        self._waiting: deque[Deferred[None]] = deque()

    async def __aenter__(self) -> None:
        if self.is_taken:
            self._waiting.append(Deferred())
            await self._waiting[-1]
        self.is_taken = True

    async def __aexit__(self, *_: object) -> None:
        self.pass_on()

    def pass_on(self) -> None:
        if self._waiting:
            # Handing over directly would run the whole queue of waiting tasks on one ever deeper stack.
            self._clock.callLater(0, self._waiting.popleft().callback, None)
        else:
            self.is_taken = False
