"""The player's own pause: its menu, and what the run is played for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.net.conversation import Status
from halls_client.screens.connection import ConnectionBadge
from halls_client.screens.figures import clock_face
from halls_client.screens.hold import pause_budget
from halls_client.ui import (
    CENTER,
    Align,
    Button,
    Column,
    Dialog,
    Fit,
    Label,
    Look,
    Panel,
    Row,
    ScrollList,
    Widget,
    confirm,
    theme,
)

if TYPE_CHECKING:
    from halls_client.screens.run import RunScreen

MENU_WIDTH, TERMS_WIDTH, GAP = 420, 440, 20


class PauseMenu(Dialog):
    def __init__(self, under: RunScreen) -> None:
        has_terms = under.rivalry.stakes or under.modifiers
        super().__init__(under.stage, "Paused", width=MENU_WIDTH + (TERMS_WIDTH + GAP) * bool(has_terms))
        self._under = under

    def content(self) -> list[Widget | None]:
        terms = _terms(self._under)
        beside = Panel(ScrollList(terms, gap=8), skin="ui/inset", width=TERMS_WIDTH) if terms else None
        return [Row(Column(*self._menu(), gap=12, grow=1), beside, gap=GAP, align=Align.STRETCH)]

    def _menu(self) -> list[Widget | None]:
        under, app = self._under, self._under.app
        is_cut_off = under.session.status is not Status.ONLINE
        deadline = Label(lambda: f"Scored where it stands in {under.time_left()}", anchor=CENTER)
        is_timed, has_deadline = under.run.is_timed, under.own_deadline_ms is not None
        is_racing = under.race_seconds_left is not None
        return [
            pause_budget(under) if is_timed and has_deadline else None,
            Button("Resume", self.close, look=Look.PRIMARY, icon="icon/play", autofocus=True),
            Button("How to play", under.show_lessons, icon="icon/help", sound=None),
            Button("Settings", app.show_settings, icon="icon/gear"),
            Button(
                "Save and leave",
                self._ask_to_leave if is_timed or is_racing else app.go_to_hub,
                icon="icon/save",
                tooltip=None if is_timed or is_racing else "The run waits for you in the hub.",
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
            deadline if has_deadline and not is_timed else None,
            Row(ConnectionBadge(app), justify=Align.CENTER),
        ]

    def _ask_to_leave(self) -> None:
        under = self._under
        question = f"Time away counts as a pause. Come back within {under.time_left()}, or the run is scored."
        title = "Leave a timed run?"
        if under.race_seconds_left is not None:
            title, question = (
                "Leave the race?",
                f"It goes on without you. In {under.time_left()} your run is scored.",
            )
        confirm(self.stage, title, question, "Leave", under.app.go_to_hub)

    def _ask_to_abandon(self) -> None:
        under = self._under
        question = f"It ends here and is scored where it stands. {under.rivalry.forfeit}".strip()
        confirm(
            self.stage,
            "Abandon this run?",
            question,
            "Abandon",
            lambda: under.ask(under.session.abandon(under.run)),
        )


def _terms(under: RunScreen) -> list[Widget]:
    """What the run is played for, and under which modifiers."""
    terms: list[Widget] = []
    if stakes := under.rivalry.stakes:
        terms += [Label(under.mode.title, theme.HEADING), *(Label(line, fit=Fit.WRAP) for line in stakes)]
    if warning := under.rivalry.warning:
        terms.append(Label(warning, theme.STRONG, color=theme.WARNING, fit=Fit.WRAP))
    if under.race_seconds_left is not None:
        terms.append(Label(lambda: f"{clock_face(under.race_seconds_left or 0)} left", theme.NUMBER))
    if under.modifiers:
        terms.append(Label("Modifiers", theme.HEADING))
    for modifier in under.modifiers:
        name = Label(modifier.name, theme.STRONG.sized(15), color=theme.PRESTIGE)
        terms.append(Column(name, Label(modifier.description, theme.SMALL, fit=Fit.WRAP), gap=0))
    return terms
