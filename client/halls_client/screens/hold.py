"""The wait for a server that does not answer, and what any pause costs a timed run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.screens.base import DEAF_SECONDS
from halls_client.screens.connection import ConnectionBadge
from halls_client.screens.entry import PAUSE_TERMS
from halls_client.screens.parts import hourglass
from halls_client.ui import (
    CENTER,
    Align,
    Bar,
    Button,
    Dialog,
    Fit,
    KeyPress,
    Label,
    Panel,
    Picture,
    Row,
    Widget,
    theme,
)
from halls_protocol.limits import PAUSE_BUDGET_MS

if TYPE_CHECKING:
    from halls_client.screens.run import RunScreen


class Hold(Dialog):
    """Lifts by itself once play can go on."""

    def __init__(self, under: RunScreen) -> None:
        title = "Waiting for your score" if under.awaits_score else "Paused until the server answers"
        super().__init__(under.stage, title, width=580)
        self._under = under
        self._opened_at = self.stage.time

    def content(self) -> list[Widget | None]:
        under, app = self._under, self._under.app
        has_budget = under.run.is_timed and under.own_deadline_ms is not None
        words = "Your moves are saved on this computer, and are sent as soon as the server answers."
        return [
            hourglass(self.stage),
            Label(words, theme.BODY.sized(17), anchor=CENTER, fit=Fit.WRAP),
            pause_budget(under) if has_budget and not under.awaits_score else None,
            Row(ConnectionBadge(app), justify=Align.CENTER),
            Row(Button("Save and leave", app.go_to_hub, icon="icon/save"), justify=Align.CENTER),
        ]

    def update(self, dt: float) -> None:
        if not (self._under.run.is_paused or self._under.awaits_score):
            self.close()

    def on_key(self, key: KeyPress) -> bool:
        return self.stage.time - self._opened_at < DEAF_SECONDS

    def back(self) -> None:
        self.stage.refuse("The run goes on when the server answers.")


def pause_budget(under: RunScreen) -> Widget:
    def left_ms() -> int:
        return (under.run.deadline_ms or 0) - under.session.server_now_ms

    words = Label(lambda: f"Scored where it stands in {under.time_left()}", theme.STRONG, color=theme.WARNING)
    return Panel(
        Row(Picture("icon/hourglass", 22), words, justify=Align.CENTER),
        Bar(left_ms, PAUSE_BUDGET_MS, height=14),
        Label(PAUSE_TERMS, theme.SMALL, anchor=CENTER, fit=Fit.WRAP),
        skin="ui/inset",
        gap=6,
        padding=(14, 10),
    )
