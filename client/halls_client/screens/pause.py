"""The dialogs over a run: the player's own pause, and the wait for a server that does not answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.net.session import Status
from halls_client.screens.base import DEAF_SECONDS
from halls_client.screens.connection import ConnectionBadge
from halls_client.screens.parts import hourglass
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Dialog,
    Fit,
    KeyPress,
    Label,
    Look,
    Row,
    Widget,
    confirm,
    theme,
)

if TYPE_CHECKING:
    from halls_client.screens.run import RunScreen


class PauseMenu(Dialog):
    def __init__(self, under: RunScreen) -> None:
        super().__init__(under.stage, "Paused", width=420)
        self._under = under

    def content(self) -> list[Widget | None]:
        under, app = self._under, self._under.app
        is_cut_off = under.session.status is not Status.ONLINE
        deadline = Label(lambda: f"Scored where it stands in {under.time_left()}", anchor=CENTER)
        return [
            Button("Resume", self.close, look=Look.PRIMARY, icon="icon/play", autofocus=True),
            Button("How to play", under.show_lessons, icon="icon/help", sound=None),
            Button("Settings", app.show_settings, icon="icon/gear"),
            Button(
                "Save and leave", app.go_to_hub, icon="icon/save", tooltip="The run waits for you in the hub."
            ),
            Button(
                "Abandon run",
                self._ask_to_abandon,
                look=Look.DANGER,
                icon="icon/skull",
                sound=None,
                disabled="Only the server can end a run, and it is not answering."
                if is_cut_off
                else under.busy,
            ),
            None if under.run.deadline_ms is None else deadline,
            Row(ConnectionBadge(app), justify=Align.CENTER),
        ]

    def _ask_to_abandon(self) -> None:
        under = self._under
        question = "It ends here and is scored where it stands."
        if under.run.challenge:
            question += " The attempt stays spent."
        confirm(
            self.stage,
            "Abandon this run?",
            question,
            "Abandon",
            lambda: under.ask(under.session.abandon(under.run)),
        )


class Hold(Dialog):
    """Lifts by itself once play can go on."""

    def __init__(self, under: RunScreen) -> None:
        title = "Waiting for your score" if under.awaits_score else "Paused until the server answers"
        super().__init__(under.stage, title, width=580)
        self._under = under
        self._opened_at = self.stage.time

    def content(self) -> list[Widget]:
        app = self._under.app
        words = "Your moves are saved on this computer, and are sent as soon as the server answers."
        return [
            hourglass(self.stage),
            Label(words, theme.BODY.sized(17), anchor=CENTER, fit=Fit.WRAP),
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
