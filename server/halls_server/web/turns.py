"""Pages are made one at a time, with a rest after each, so that play keeps most of the server.

A turn's length includes its wait for the store. So the busier play keeps the store, the longer the web rests.
"""

from collections.abc import Awaitable, Callable
from http import HTTPStatus

from twisted.internet.defer import DeferredLock

from halls_protocol.reactor import Clock
from halls_server.web.replies import Problem, Reply

MAX_WAITING = 128
REST_PER_SECOND_OF_WORK_S = 2
LONGEST_REST_S = 1


class Turns:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lock = DeferredLock()

    async def take(self, work: Callable[[], Awaitable[Reply]]) -> Reply:
        if len(self._lock.waiting) >= MAX_WAITING:
            raise Problem(HTTPStatus.SERVICE_UNAVAILABLE, "Too many pages are being asked for just now.")
        await self._lock.acquire()
        began_s = self._clock.seconds()
        try:
            return await work()
        finally:
            rest_s = (self._clock.seconds() - began_s) * REST_PER_SECOND_OF_WORK_S
            self._clock.callLater(max(0, min(rest_s, LONGEST_REST_S)), self._lock.release)
