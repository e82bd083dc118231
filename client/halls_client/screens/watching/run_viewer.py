"""The viewer on a server's run, whether that is finished or still being played."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from halls_client.net.conversation import Status
from halls_client.net.spectator import Spectator
from halls_client.screens.base import AppScreen
from halls_client.screens.watching import actions
from halls_client.screens.watching.ending import Ending, ending_words
from halls_client.screens.watching.export import export
from halls_client.screens.watching.viewer import Viewer
from halls_client.ui import Action, Button, Widget
from halls_protocol.records import labelled

if TYPE_CHECKING:
    from halls_client.hall import Hall

STALL_SECONDS = 2


class RunViewer(Viewer):
    def __init__(
        self, opener: AppScreen, hall: Hall, spectator: Spectator, reopen: Callable[[], None]
    ) -> None:
        """`opener` is the screen beneath, which asks the server on this one's behalf."""
        player = labelled(spectator.player, spectator.is_bot)
        super().__init__(opener.stage, hall, spectator.playback, player, spectator.opponent)
        self.spectator, self._opener, self._reopen = spectator, opener, reopen
        self._is_live = self._was_live = spectator.playback.is_growing

    def notice(self) -> str:
        if not self.playback.is_growing or self.projector.starved_seconds < STALL_SECONDS:
            return super().notice()
        if self._opener.session.status is not Status.ONLINE:
            return "Reconnecting…"
        return f"Waiting for {self.player}…" if self.hall.game.ticks_per_second else ""

    def ending(self) -> Ending:
        result, refusal = self.spectator.result, self.spectator.refusal
        if refusal is not None:
            return Ending("The run is out of sight", refusal, ())
        if result is None or self.playback.fault is not None:
            return super().ending()
        outcome, verdict = result.outcome, result.match.verdict if result.match else None
        words = ending_words(
            self.hall, self.playback.simulation.header.mode, outcome.ending, result.closure, verdict
        )
        rank = f"Rank {result.rank:,} at the finish" if result.rank else ""
        told = ("The run has ended" if self._was_live else "", words, rank)
        return Ending(outcome.headline, " · ".join(filter(None, told)), outcome.parts)

    def watch_again(self) -> None:
        """Whoever joined late is missing the start, which comes with the finished run."""
        if self.playback.first and self.spectator.result:
            self.close()
            self._reopen()
        else:
            super().watch_again()

    def export_button(self) -> Widget | None:
        if self.spectator.result is None:
            return None
        return Button("Export", self._export, icon="icon/save", size=14, height=36, width=116, key="export")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._is_live and not self.playback.is_growing:
            self._is_live = False
            if not self.projector.is_following:
                self.stage.toast("This run is no longer live", self.spectator.refusal or "It has ended.")

    def on_action(self, action: Action) -> None:
        if action != actions.EXPORT:
            super().on_action(action)
        elif self.spectator.result is None:
            self.stage.refuse("Only a finished run can be exported.")
        else:
            self._export()

    def on_close(self) -> None:
        self.spectator.close()

    def _export(self) -> None:
        self.projector.is_paused = True
        export(self._opener, self.spectator.run_id)
