"""The base of a screen that comes unasked between a run and its result."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from halls_client.audio.names import Tune
from halls_client.screens.base import DEAF_SECONDS, AppScreen
from halls_client.ui import Button, KeyPress, Look, Widget

if TYPE_CHECKING:
    from halls_client.app import App


class Celebration(AppScreen):
    music: Tune | None = "hub"

    def __init__(self, app: App, onward: Callable[[], None]) -> None:
        """`onward` leads to the result, and so does Escape."""
        super().__init__(app)
        self.onward = onward
        self._opened_at = self.stage.time

    def onward_button(self, width: float) -> Widget:
        return Button("Onward", self.onward, look=Look.PRIMARY, width=width, autofocus=True)

    def on_key(self, key: KeyPress) -> bool:
        return self.stage.time - self._opened_at < DEAF_SECONDS

    def back(self) -> None:
        self.onward()
