"""The parts of Twisted's reactor that both ends are given, typed so that tests can pass a fake clock."""

from collections.abc import Callable
from typing import Any, Protocol

from twisted.internet.defer import Deferred


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def seconds(self) -> float: ...

    def callLater(self, delay: float, call: Callable[..., Any], /, *args: Any) -> Timer: ...

    def callFromThread(self, call: Callable[..., Any], /, *args: Any) -> None: ...


def now_ms(clock: Clock) -> int:
    return round(clock.seconds() * 1000)


def sleep(clock: Clock, seconds: float) -> Deferred[None]:
    woken: Deferred[None] = Deferred(lambda _: timer.cancel())
    timer = clock.callLater(seconds, woken.callback, None)
    return woken
