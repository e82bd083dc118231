"""The runs that others are playing now."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.screens.base import AppScreen
from halls_client.screens.feed import Feed
from halls_client.screens.page import Page
from halls_client.screens.parts import heading, time_ago
from halls_client.screens.watching.rows import (
    BUTTON_HEIGHT,
    occasion,
    run_row,
    two_lines,
    watch_button,
    withheld,
)
from halls_client.screens.watching.watchable import WATCHABLE, watchable_toggle
from halls_client.screens.ways import show_history
from halls_client.ui import Align, Button, Divider, Label, Panel, Row, Widget, theme
from halls_protocol.messages import ListRunning
from halls_protocol.records import RunningRun, labelled

if TYPE_CHECKING:
    from halls_client.app import App

RENEW_SECONDS = 3
NOBODY = "Nobody else is playing just now. Runs appear here as they begin."
NOBODY_AT_HOME = "Nobody else plays in your own world. Join a server, or host one, to watch others."


class LiveScreen(Page, AppScreen):
    title = "Watch live"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._running = Feed(self, lambda: self.session.ask(ListRunning()), RENEW_SECONDS)
        self._empty = NOBODY_AT_HOME if app.is_alone else NOBODY

    def panels(self) -> list[Widget]:
        feed = self._running
        runs = feed.scroll_list(
            [self._row(run) for run in feed.value.runs] if feed.value else [],
            gap=5,
            empty=self._empty,
            grow=1,
        )
        title = heading("icon/eye", "Being played now", Label(WATCHABLE), watchable_toggle(self.app))
        return [Panel(title, Divider(), runs, padding=(28, 24), grow=1)]

    def update(self, dt: float) -> None:
        super().update(dt)
        self._running.update()

    def _row(self, run: RunningRun) -> Widget:
        begun = f"Began {time_ago(self.session.server_now_ms, run.started_ms).lower()}"
        history = Button(
            "",
            partial(show_history, self.app, run.player),
            icon="icon/log",
            size=15,
            width=44,
            height=BUTTON_HEIGHT,
            tooltip="Their history",
            key=f"history-{run.run_id}",
        )
        deed = withheld(run.refusal, 250) if run.refusal else watch_button(self, run)
        return run_row(
            self,
            run,
            two_lines(labelled(run.player, run.is_bot), begun, theme.PARCHMENT, width=300),
            two_lines(*occasion(self, run)),
            Row(deed, history, gap=4, justify=Align.END, width=298),
        )
