"""Plays a Speedrun's seconds as they pass, each as an input."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.screens.lessons import HowToPlay
from halls_client.screens.pause import PauseMenu
from halls_shared.delve import inputs

if TYPE_CHECKING:
    from halls_client.delve.run_screen import DelveScreen

TICKING_SECONDS = 5
"""The last of a floor's time, which can be heard to pass."""


class Timekeeper:
    def __init__(self, screen: DelveScreen) -> None:
        self._screen = screen
        self._unticked_seconds = 0.0

    def update(self, dt: float) -> None:
        if not self._is_stopped:
            is_due, self._unticked_seconds = divmod(self._unticked_seconds + dt, 1)
            if is_due:
                self._play_second()

    @property
    def _is_stopped(self) -> bool:
        """Time in the pack or the log counts, or it would drain the budget for pauses unseen."""
        run = self._screen.run
        is_in_menu = any(isinstance(screen, PauseMenu | HowToPlay) for screen in self._screen.stage.screens)
        return is_in_menu or not run.is_open or run.is_paused or run.simulation.is_over

    def _play_second(self) -> None:
        screen = self._screen
        state, limit = screen.run.simulation.state, screen.sight.time_limit
        if state.floor_seconds >= limit:
            screen.sight.fill()  # This second hurts, so the sight must be taken before it.
        if happenings := screen.run.play(inputs.tick()):
            screen.interject(happenings)
        elif limit - state.floor_seconds < TICKING_SECONDS:
            screen.props.sound("tick")
