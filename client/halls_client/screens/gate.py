"""What shows while there is no session: the wait for one, or why the last has stopped."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.profile import SavedLogin
from halls_client.net.session import Session
from halls_client.screens.base import ShellScreen
from halls_client.screens.doors import DOOR_XS, SILL_Y
from halls_client.screens.parts import hourglass
from halls_client.screens.scenery import BACKDROP, Fires, draw_title_bar
from halls_client.ui import (
    CANVAS,
    CENTER,
    Align,
    Button,
    Divider,
    Fit,
    Label,
    Look,
    Painter,
    Panel,
    Picture,
    Row,
    Widget,
    theme,
)
from halls_client.ui.buttons import Handler
from halls_protocol.errors import Code, Failure
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

TITLES: dict[str, str] = {
    Code.DISPLACED: "You are playing elsewhere",
    Code.BAD_LOGIN: "Log in again",
    Code.BANNED: "You are banned here",
    Code.BUSY: "The server is busy",
    Code.CERTIFICATE: "This is not the server you know",
    Code.VERSION: "The versions differ",
}
WORDS = theme.BODY.sized(17)


class Gate(ShellScreen):
    """It never reconnects unasked: two windows would take one account from each other for ever."""

    backdrop = BACKDROP
    music = "hub"

    def __init__(self, app: App, login: SavedLogin | None, refusal: Refused | None = None) -> None:
        super().__init__(app)
        self._login, self._refusal = login, refusal
        self._fires = Fires(self.stage)

    def wait_for(self, session: Session) -> None:
        self._refusal = None
        self.app.join(session, self._login.address if self._login else None, self._stopped)

    def build(self) -> Widget:
        parts = self._waiting() if self._refusal is None else self._explanation(self._refusal)
        return Panel(*parts, gap=14, padding=(36, 28), width=640 if self._refusal else 460).at(
            640, 330, CENTER
        )

    def update(self, dt: float) -> None:
        self._fires.update(dt)

    def draw_behind(self, painter: Painter) -> None:
        self._fires.draw(painter)
        for x in DOOR_XS:
            painter.sprite("hub/door/sealed", x, SILL_Y)
        painter.fill(CANVAS, theme.INK, 0.3)
        draw_title_bar(painter, "Halls of Ruin")

    def back(self) -> None:
        self.app.offer_to_quit()

    def _waiting(self) -> list[Widget]:
        words = f"Connecting to {self._login.where}…" if self._login else "Lighting the torches…"
        cancel = Button("Cancel", self._cancel, size=15)
        return [
            hourglass(self.stage),
            Label(words, WORDS, anchor=CENTER, fit=Fit.WRAP),
            *([Row(cancel, justify=Align.CENTER)] if self._login else []),
        ]

    def _explanation(self, refusal: Refused) -> list[Widget]:
        code = refusal.code if isinstance(refusal, Failure) else Code.REFUSED
        title = TITLES.get(code, "Not connected" if self._login else "Your world did not open")
        verb, remedy = self._remedy(code)
        first = Button(verb, remedy, look=Look.PRIMARY, grow=1, autofocus=True)
        servers = Button("Servers", self.app.show_servers, grow=1)
        leave = Button("Quit", self.app.quit, grow=1)
        return [
            Row(Picture("icon/warning", 36), Label(title, theme.TITLE), gap=12, justify=Align.CENTER),
            Divider(),
            Label(str(refusal), WORDS, anchor=CENTER, fit=Fit.WRAP),
            Row(first, servers, leave, gap=12, padding=(0, 4)),
        ]

    def _remedy(self, code: str) -> tuple[str, Handler]:
        """A saved login is not offered again where it would fail in the same way."""
        if self._login and code == Code.BAD_LOGIN:
            return "Log in", partial(self.app.show_servers, self._login.address, self._login.name)
        if code == Code.CERTIFICATE:
            return "New invite", self.app.show_servers
        return "Play here" if code == Code.DISPLACED else "Try again", self._reconnect

    def _stopped(self, refusal: Refused) -> None:
        self._refusal = refusal
        self.refresh()

    def _cancel(self) -> None:
        self.app.cancel_joining()
        self._stopped(Refused("You stopped connecting."))

    def _reconnect(self) -> None:
        sessions = self.app.sessions
        self.wait_for(sessions.resume(self._login) if self._login else sessions.solo())
