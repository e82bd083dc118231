"""The player's choice of whether others may watch them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.ui import Column, Fit, Label, Row, Toggle, Widget, theme
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

WATCHABLE = "Let others watch me"
NOTES = {
    True: "Players here can watch your runs live, and their replays.",
    False: "Only your finished runs on a board, or against a player's ghost, can be watched.",
}


def watchable_toggle(app: App) -> Toggle:
    """It turns once the server has taken the choice."""

    def choose(is_watchable: bool) -> None:
        app.errands.run(app.session.set_watchable(is_watchable), lambda _: app.stage.refresh(), refused)

    def refused(refusal: Refused) -> None:
        app.stage.refuse(str(refusal))

    return Toggle(app.session.is_watchable, choose, tooltip=NOTES[app.session.is_watchable], key="watchable")


def watchable_setting(app: App) -> Widget:
    toggle = watchable_toggle(app)
    toggle.tooltip = None
    note = Label(NOTES[toggle.value], theme.SMALL, color=theme.SECONDARY, fit=Fit.WRAP, height=38)
    return Column(Row(Label(WATCHABLE, theme.BODY.sized(17), grow=1), toggle), note, gap=0)
