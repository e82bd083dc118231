"""The base of screens that talk to the server."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, TypeVar

from halls_client.ui import Screen
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

T = TypeVar("T")

WAITING = "Waiting for the server…"
PATIENCE_SECONDS = 0.4
"""A wait shorter than this is not shown, so that a quick server makes nothing flicker."""


class AppScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app.stage)
        self.app, self.session = app, app.session
        self.busy: str | None = None
        """Set while an answer is slow in coming: pass it as a button's `disabled`."""
        self._asked_at: float | None = None

    def ask(self, work: Coroutine[Any, Any, T], then: Callable[[T], object] | None = None) -> None:
        """Runs a coroutine of the session, one at a time, and shows a refusal as a toast.

        `then` is called only if the player is still on this screen.
        """
        if self._asked_at is not None:
            work.close()
            return

        def answered(answer: T) -> None:
            self._stop_waiting()
            if then and self in self.stage.screens:
                then(answer)

        self._asked_at = self.stage.time
        self.app.spawn(work, answered, self._refused)

    def animate(self, dt: float) -> None:
        is_slow = self._asked_at is not None and self.stage.time - self._asked_at >= PATIENCE_SECONDS
        if is_slow and not self.busy:
            self.busy = WAITING
            self.refresh()
        super().animate(dt)

    def _refused(self, refusal: Refused) -> None:
        self._stop_waiting()
        if self.session.failure is None:
            self.stage.refuse(str(refusal))

    def _stop_waiting(self) -> None:
        self._asked_at = self.busy = None
        self.refresh()
