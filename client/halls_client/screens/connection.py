"""The badge that shows which server the player is on, and whether it answers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from halls_client.net.conversation import Status
from halls_client.screens.parts import cut
from halls_client.ui import Fit, Label, Painter, Picture, Row, Widget, theme, tip
from halls_client.ui.widget import Options

if TYPE_CHECKING:
    from halls_client.app import App

UNPACED = "This server is unpaced: it does not hold runs to real time, so bots may outrun you."
STYLE = theme.CAPTION.sized(14)
NAME_WIDTH = 156
UNPACED_NAME_WIDTH = 92


class ConnectionBadge(Row):
    """Follows the session by itself. A `compact` one is only an icon, which changes shape in an outage."""

    def __init__(self, app: App, *, compact: bool = False, **options: Unpack[Options]) -> None:
        self._app = app
        self._icon = Picture("icon/signal", 24 if compact else 18)
        self._words = Label(self._state, STYLE, fit=Fit.ELLIPSIS)
        options.setdefault("key", "connection")
        options["tooltip"] = self._explain
        super().__init__(self._icon, None if compact else self._words, gap=6, **options)

    @property
    def _is_online(self) -> bool:
        return self._app.session.status is Status.ONLINE

    def _state(self) -> str:
        if not self._is_online:
            return "Reconnecting…"
        session = self._app.session
        if self._app.is_own_world:
            place = "Hosting" if self._app.steward.is_hosting else "Your own world"
        else:
            place = cut(
                session.server_name or "Online",
                STYLE,
                UNPACED_NAME_WIDTH if session.greeting.unpaced else NAME_WIDTH,
            )
        return f"{place}, unpaced" if session.greeting.unpaced else place

    def _explain(self) -> Widget:
        session = self._app.session
        place = f"{session.server_name or 'Server'}: {session.label}"
        where = "It runs on this computer." if self._app.is_own_world else place
        safety = "Every move is saved as you play."
        if not self._is_online:
            safety = "Your moves are kept here, and sent when the server answers."
        return tip(self._state(), where, safety, UNPACED if session.greeting.unpaced else None)

    def draw(self, painter: Painter) -> None:
        self._icon.name = "icon/signal" if self._is_online else "icon/warning"
        self._icon.opacity = 1 if self._is_online else 0.75 + 0.25 * self.stage.sway(1)
        self._words.style = self._words.style.colored(theme.SUCCESS if self._is_online else theme.WARNING)
        super().draw(painter)
