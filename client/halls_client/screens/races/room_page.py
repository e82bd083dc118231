"""The base of the pages that show one race, and keep up with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.net.race_room import RaceRoom
from halls_client.screens.base import AppScreen
from halls_client.screens.page import Page
from halls_client.ui import Kept

if TYPE_CHECKING:
    from halls_client.app import App


class RoomPage(Page, AppScreen):
    music = "hub"

    def __init__(self, app: App, room: RaceRoom) -> None:
        super().__init__(app)
        self.room, self.hall = room, app.halls[room.race.game]
        self.kept = Kept(self.stage)
        """Of 64 racers' rows, few differ from one change to the next."""
        self._shown = (room.changes, room.phase)

    def on_change(self) -> None:
        """The race or its places have changed."""

    def keep_up(self, dt: float) -> None:
        super().keep_up(dt)
        if self._shown != (self.room.changes, self.room.phase):
            self._shown = (self.room.changes, self.room.phase)
            self.refresh()
            self.on_change()
