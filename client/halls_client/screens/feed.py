"""An answer of the server's that a screen keeps on show, and so must ask for again."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import Generic, TypeVar, Unpack

from halls_client.errands import Work
from halls_client.net.session import News
from halls_client.screens.base import AppScreen
from halls_client.ui import ScrollList, Widget
from halls_client.ui.scroll import NOTHING
from halls_client.ui.widget import Options
from halls_protocol.messages import Revised, Scored, Standings
from halls_shared.contract import Refused

T = TypeVar("T")

SOONEST_SECONDS = 1
"""Between two askings, however fast scores arrive."""
LATEST_SECONDS = 20


class Feed(Generic[T]):
    """Asks at first, after a reconnect, when it is told to `renew`, and now and then besides."""

    def __init__(
        self, screen: AppScreen, question: Callable[[], Work[T]], every_seconds: float = LATEST_SECONDS
    ) -> None:
        self._every_seconds = every_seconds
        self.value: T | None = None
        self.error: str | None = None
        self._screen, self._question = screen, question
        self._asked_at = -inf
        self._reconnects = screen.session.reconnects
        self._is_stale = self._is_waiting = False
        self._turn = 0

    @property
    def is_loading(self) -> bool:
        return self.value is None and self.error is None

    def renew(self) -> None:
        self._is_stale, self.error = True, None

    def ask_anew(self) -> None:
        """The question has changed. What is on show stays until the new answer comes."""
        self._turn += 1
        self._asked_at, self.error, self._is_waiting = -inf, None, False

    def update(self) -> None:
        """Call it each tick while the screen is in sight."""
        screen = self._screen
        is_stale = self._is_stale or self._reconnects != screen.session.reconnects
        age_seconds = screen.stage.time - self._asked_at
        usual_seconds = LATEST_SECONDS if self.error else self._every_seconds
        if not self._is_waiting and age_seconds >= (SOONEST_SECONDS if is_stale else usual_seconds):
            self._is_stale, self._is_waiting = False, True
            self._asked_at, self._reconnects = screen.stage.time, screen.session.reconnects
            answered, refused = partial(self._answered, self._turn), partial(self._refused, self._turn)
            screen.app.errands.run(self._question(), answered, refused)

    def scroll_list(
        self, rows: Sequence[Widget], *, gap: float = 6, empty: str = NOTHING, **options: Unpack[Options]
    ) -> ScrollList:
        """The rows made of its value, or else the wait for it, or why it did not come."""
        return ScrollList(
            rows,
            gap=gap,
            empty=empty,
            loading=self.is_loading,
            error=self.error,
            on_retry=self.renew,
            **options,
        )

    def _answered(self, turn: int, value: T) -> None:
        if turn == self._turn:
            self.value, self.error, self._is_waiting = value, None, False
            self._screen.refresh()

    def _refused(self, turn: int, refusal: Refused) -> None:
        if turn == self._turn:
            self.error, self._is_waiting = str(refusal), False
            self._screen.refresh()


def changes_standings(news: News, code: str) -> bool:
    return isinstance(news, Scored | Revised) and news.code == code


class StandingsFeed(Feed[Standings]):
    def __init__(self, screen: AppScreen, code: str, limit: int, offset: int = 0) -> None:
        super().__init__(screen, lambda: screen.session.standings(code, offset, limit))
        self.code, self.offset = code, offset

    def hear(self, news: News) -> None:
        if changes_standings(news, self.code):
            self.renew()
