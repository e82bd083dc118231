"""The bases of screens that know the app, and of those that talk to its server."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from halls_client.errands import Work
from halls_client.net.session import News
from halls_client.ui import Screen
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

T = TypeVar("T")

WAITING = "Waiting for the server…"
PATIENCE_SECONDS = 0.4
"""A wait shorter than this is not shown, so that a quick server makes nothing flicker."""
DEAF_SECONDS = 0.6
"""What appears by itself ignores keys this long, as they were meant for the run before it."""


class ShellScreen(Screen):
    """One that can show with no session."""

    def __init__(self, app: App) -> None:
        super().__init__(app.stage)
        self.app = app


class AppScreen(ShellScreen):
    """One that belongs to the present session, and leaves the stage with it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.session = app.session
        self.busy: str | None = None
        """Set while an answer is slow in coming: pass it as a button's `disabled`."""
        self._asked_at: float | None = None

    def ask(
        self,
        work: Work[T],
        then: Callable[[T], object] | None = None,
        refused: Callable[[Refused], object] | None = None,
    ) -> None:
        """Runs a coroutine of the session, one at a time. A refusal is a toast, unless `refused` takes it.

        `then` is called only if the player is still on this screen.
        """
        if self._asked_at is not None:
            work.close()
            return

        def answered(answer: T) -> None:
            self._stop_waiting()
            if then and self in self.stage.screens:
                then(answer)

        def failed(refusal: Refused) -> None:
            self._stop_waiting()
            if refused:
                refused(refusal)
            elif self.session.failure is None:
                self.stage.refuse(str(refusal))

        self._asked_at = self.stage.time
        self.app.errands.run(work, answered, failed)

    def on_news(self, news: News) -> None:
        """The server has told of something that this session has asked to hear of."""

    def keep_up(self, dt: float) -> None:
        """Called each tick, in sight or not, after the session's own tick and before `update`."""
        is_slow = self._asked_at is not None and self.stage.time - self._asked_at >= PATIENCE_SECONDS
        if is_slow and not self.busy:
            self.busy = WAITING
            self.refresh()

    def _stop_waiting(self) -> None:
        self._asked_at = self.busy = None
        self.refresh()
