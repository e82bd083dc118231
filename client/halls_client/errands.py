"""Runs a session's coroutines for the screens."""

from collections import deque
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeAlias, TypeVar

from twisted.internet.defer import Deferred

from halls_shared.contract import Refused

T = TypeVar("T")
Work: TypeAlias = Coroutine[Any, Any, T]


class Errands:
    """Callbacks wait for `report`: inside a Deferred, a bug in one of them would pass in silence."""

    def __init__(self) -> None:
        self._finished: deque[Callable[[], object]] = deque()

    def run(self, work: Work[T], then: Callable[[T], object], refused: Callable[[Refused], object]) -> None:
        def failed(failure: Any) -> None:
            is_refusal = isinstance(failure.value, Refused)
            self._finished.append(partial(refused, failure.value) if is_refusal else failure.raiseException)

        done = Deferred.fromCoroutine(work)
        done.addCallbacks(lambda answer: self._finished.append(partial(then, answer)), failed)

    def forget(self, work: Work[object]) -> None:
        """Runs what nobody waits for, be it done or refused."""
        self.run(work, lambda answer: None, lambda refusal: None)

    def report(self) -> None:
        while self._finished:
            self._finished.popleft()()
