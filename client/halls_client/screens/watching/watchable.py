"""The player's choice of whether others may watch them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from halls_client.ui import Toggle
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
