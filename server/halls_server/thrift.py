"""Savings on Twisted's way with sockets, which count with thousands of small messages a second."""

import time
from collections.abc import Callable
from typing import Any

from twisted.internet import tcp
from twisted.python import log

PULSE_S = 0.01


def poll_in_pulses(reactor: Any, is_crowded: Callable[[], bool]) -> None:
    """A crowded server looks at its sockets once a pulse, and sleeps in between.

    Waking for each message finds the processor's caches cold, and costs more than the message. The sleep
    also leaves the GIL to the writer's thread. Timers that fall due are not put off.
    """
    poll, polled_s = reactor.doIteration, 0.0

    def pulse(timeout_s: float | None) -> None:
        nonlocal polled_s
        if timeout_s and is_crowded():
            rest_s = max(0, min(timeout_s, polled_s + PULSE_S - time.monotonic()))
            time.sleep(rest_s)
            timeout_s -= rest_s
        polled_s = time.monotonic()
        poll(timeout_s)

    reactor.doIteration = pulse


def poll_without_log_context() -> None:
    """For each socket that is ready, Twisted builds a context to prefix its own log lines, which we drop.

    An exception that this would have caught reaches the reactor's loop, which logs it and polls again.
    """
    log.callWithLogger = lambda _socket, work, *arguments: work(*arguments)


class EagerSocket(tcp.Server):
    """Sends at once if nothing is waiting, where Twisted would spend three more system calls."""

    _is_behind = False

    def write(self, data: bytes) -> None:
        if self.connected and not self._is_behind and isinstance(sent := self.writeSomeData(data), int):
            data = data[sent:]
        if data:
            super().write(data)  # type: ignore[no-untyped-call]

    def startWriting(self) -> None:
        self._is_behind = True
        super().startWriting()  # type: ignore[no-untyped-call]

    def stopWriting(self) -> None:
        self._is_behind = False
        super().stopWriting()  # type: ignore[no-untyped-call]
