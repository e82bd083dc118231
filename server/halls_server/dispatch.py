"""The order in which one client's messages are worked on.

Requests are answered one at a time. Batches of inputs and pings go on beside them, but no request overtakes
a batch.
"""

import logging
from collections.abc import Callable, Coroutine
from typing import Any

from twisted.internet.defer import Deferred

from halls_protocol.errors import Code, Failure
from halls_protocol.messages import ClientMessage, Inputs, Ping, Request
from halls_server.door import Line
from halls_server.runs.intake import Intake
from halls_server.services import Services
from halls_server.store.database import DiskFull, StoreError
from halls_server.visitor import Visitor
from halls_shared.contract import Refused

log = logging.getLogger(__name__)

MAX_TASKS = 64
"""Messages being worked on. With this many, no more are taken until one is done."""


class Dispatcher:
    def __init__(self, services: Services, line: Line, on_task_done: Callable[[], None]) -> None:
        self.is_backed_up = False
        """The client has yet to read earlier answers, so it gets no more."""
        self._services, self._line, self._on_task_done = services, line, on_task_done
        self._visitor = Visitor(services, line)
        self._tasks = 0
        self._intake: Intake | None = None
        self._is_answering = False
        self._next: ClientMessage | None = None
        """A request that came before the last answer had left. Nothing more is taken until its turn."""

    @property
    def is_greeted(self) -> bool:
        return self._visitor.visit is not None

    def work_through(self, next_message: Callable[[], ClientMessage | None]) -> bool:
        """False if it has had to stop before the messages ran out."""
        while self._has_room():
            message, self._next = self._next or next_message(), None
            if message is None:
                return True
            if isinstance(message, Inputs) and (intake := self._intake or self._open_intake()):
                intake.take(message)
            elif isinstance(message, Ping) and (visit := self._visitor.visit):
                if self._visitor.answer_ping(visit):
                    self._start(self._visitor.attend(visit))
            elif not isinstance(message, Request):
                self._start(self._visitor.handle(message))
            elif self._is_answering or self.is_backed_up:
                self._next = message
            else:
                self._flush_batches()
                self._start(self._answer(message))
        return False

    def close(self) -> None:
        self._flush_batches()
        self._start(self._visitor.leave())

    def _has_room(self) -> bool:
        if self._next is not None and (self._is_answering or self.is_backed_up):
            return False
        return not self._tasks or (self._tasks < MAX_TASKS and not self._services.store.is_congested)

    def _open_intake(self) -> Intake | None:
        """None until it has logged in."""
        if self._visitor.visit and (seat := self._visitor.visit.seat):
            services = self._services
            self._intake = Intake(seat, services.express, services.referee, self._start, self._fail)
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

    def _start(self, task: Coroutine[Any, Any, None]) -> None:
        self._tasks += 1
        Deferred.fromCoroutine(self._supervise(task))

    async def _supervise(self, task: Coroutine[Any, Any, None]) -> None:
        try:
            await task
        except Exception as error:
            self._fail(error)
        self._tasks -= 1
        self._on_task_done()

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, Refused):
            self._line.hang_up(error if isinstance(error, Failure) else Failure(Code.REFUSED, str(error)))
        elif isinstance(error, StoreError):
            cause = "The server's disk is full, so it" if isinstance(error, DiskFull) else "The server"
            self._line.hang_up(Failure(Code.SERVER_FAULT, f"{cause} cannot save just now. Nothing is lost."))
        else:
            log.error("A message from %s failed", self._line.address, exc_info=error)
            self._line.hang_up(Failure(Code.SERVER_FAULT, "The server failed on that message."))
