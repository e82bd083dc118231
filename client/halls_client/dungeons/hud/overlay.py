"""The bases of what lies over a run. The keys that walk and strike also work them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.dungeons import actions
from halls_client.screens.base import DEAF_SECONDS
from halls_client.ui import (
    CENTER,
    WIDTH,
    Action,
    Button,
    Dialog,
    KeyPress,
    Label,
    Panel,
    Stack,
    Widget,
    theme,
)
from halls_client.ui.keys import ARROWS

if TYPE_CHECKING:
    from halls_client.dungeons.run_screen import DungeonScreen

WARNING_Y = 698


class Overlay(Dialog):
    def __init__(self, under: DungeonScreen, title: str, *, width: float) -> None:
        super().__init__(under.stage, title, width=width)
        self.under = under

    def build(self) -> Widget:
        """It pauses the run, which is not free where time counts."""
        under = self.under
        if not (under.run.is_timed or under.race_seconds_left is not None):
            return super().build()
        warning = Label(
            lambda: f"Paused. Scored where it stands in {under.time_left()}",
            theme.STRONG,
            color=theme.WARNING,
        )
        return Stack(super().build(), Panel(warning, skin="ui/tooltip").at(WIDTH / 2, WARNING_Y, CENTER))

    def close_button(self, hotkey: Action) -> Widget:
        """The key that brought it puts it away."""
        return Button("Close", self.back, hotkey=hotkey, size=16, sound=None)

    def on_key(self, key: KeyPress) -> bool:
        keys = self.stage.keys
        if arrow := next((move.arrow for move in actions.MOVES if keys.key(move) == key.name), None):
            self.stage.keyboard_in_use = True
            self.focus.move(*ARROWS[arrow])
        elif keys.key(actions.SWORD) == key.name and self.focus.widget:
            self.focus.widget.activate()
        else:
            return False
        return True


class Interruption(Overlay):
    """One that comes unasked, while the player may still be fighting."""

    dimming = 0.6

    def __init__(self, under: DungeonScreen, title: str) -> None:
        super().__init__(under, title, width=600)
        self._opened_at = self.stage.time

    def on_key(self, key: KeyPress) -> bool:
        return self.stage.time - self._opened_at < DEAF_SECONDS or super().on_key(key)
