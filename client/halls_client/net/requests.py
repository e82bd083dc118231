"""Requests that wait their turn. One is under way at a time, and it is sent again after a reconnect."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from msgspec.structs import replace
from twisted.internet.defer import Deferred

from halls_protocol.errors import Failure
from halls_protocol.messages import ClientMessage, Error, R, Reply, Request


@dataclass
class _Waiting:
    request: Request[Any]
    answer: Deferred[Any] = field(default_factory=Deferred)


class Requests:
    def __init__(self, send: Callable[[ClientMessage], None]) -> None:
        self._send = send
        self._ids = count(1)
        self._queue: deque[_Waiting] = deque()
        self._under_way: _Waiting | None = None
        self._is_connected = False
        self._failure: Failure | None = None

    def ask(self, request: Request[R], *, urgent: bool = False) -> Deferred[R]:
        """Fails with a `Failure` if the server refuses."""
        waiting = _Waiting(replace(request, id=next(self._ids)))
        if self._failure is not None:
            waiting.answer.errback(self._failure)
        else:
            self._queue.insert(0 if urgent else len(self._queue), waiting)
            self._advance()
        return waiting.answer

    def answer(self, reply: Reply) -> None:
        waiting = self._under_way
        if waiting is None or waiting.request.id != reply.id:
            return
        self._under_way = None
        if isinstance(reply, Error):
            waiting.answer.errback(Failure(reply.code, reply.message))
        else:
            waiting.answer.callback(reply)
        self._advance()

    def connected(self) -> None:
        self._is_connected = True
        self._advance()

    def disconnected(self) -> None:
        self._is_connected = False
        if self._under_way is not None:
            self._queue.appendleft(self._under_way)
            self._under_way = None

    def fail(self, failure: Failure) -> None:
        """Fails all that wait, and all that come later."""
        self.disconnected()
        self._failure = failure
        while self._queue:
            self._queue.popleft().answer.errback(failure)

    def _advance(self) -> None:
        if self._is_connected and self._under_way is None and self._queue:
            self._under_way = self._queue.popleft()
            self._send(self._under_way.request)
