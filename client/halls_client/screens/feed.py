"""An answer of the server's that a screen keeps on show, and so must ask for again."""

from collections.abc import Callable
from math import inf
from typing import Generic, TypeVar

from halls_client.errands import Work
from halls_client.screens.base import AppScreen
from halls_protocol.messages import Scored, Standings
from halls_shared.contract import Refused

T = TypeVar("T")

SOONEST_SECONDS = 1
"""Between two askings, however fast scores arrive."""
LATEST_SECONDS = 20


class Feed(Generic[T]):
    """Asks at first, after a reconnect, when it is told to `renew`, and now and then besides."""

    def __init__(self, screen: AppScreen, question: Callable[[], Work[T]]) -> None:
        self.value: T | None = None
        self.error: str | None = None
        self._screen, self._question = screen, question
        self._asked_at = -inf
        self._reconnects = screen.session.reconnects
        self._is_stale = self._is_waiting = False

    @property
    def is_loading(self) -> bool:
        return self.value is None and self.error is None

    def renew(self) -> None:
        self._is_stale, self.error = True, None

    def update(self) -> None:
        """Call it each tick while the screen is in sight."""
        screen = self._screen
        is_stale = self._is_stale or self._reconnects != screen.session.reconnects
        age_seconds = screen.stage.time - self._asked_at
        if not self._is_waiting and age_seconds >= (SOONEST_SECONDS if is_stale else LATEST_SECONDS):
            self._is_stale, self._is_waiting = False, True
            self._asked_at, self._reconnects = screen.stage.time, screen.session.reconnects
            screen.app.errands.run(self._question(), self._answered, self._refused)

    def _answered(self, value: T) -> None:
        self.value, self.error, self._is_waiting = value, None, False
        self._screen.refresh()

    def _refused(self, refusal: Refused) -> None:
        self.error, self._is_waiting = str(refusal), False
        self._screen.refresh()


class StandingsFeed(Feed[Standings]):
    def __init__(self, screen: AppScreen, code: str, limit: int, offset: int = 0) -> None:
        super().__init__(screen, lambda: screen.session.standings(code, offset, limit))
        self.code, self.offset = code, offset

    def hear(self, scored: Scored) -> None:
        if scored.code == self.code:
            self.renew()
