"""The base of what a key lays over the run, and the same key puts away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.ui import Action, Button, Dialog, Widget

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen


class Overlay(Dialog):
    def __init__(self, under: DungeonScreen, title: str, action: Action, *, width: float) -> None:
        super().__init__(under.stage, title, width=width)
        self.under, self._action = under, action

    def close_button(self) -> Widget:
        return Button("Close", self.back, hotkey=self._action, size=16, sound=None)
