"""Where to play: the player's own world, saved logins, and the form that joins another server."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.profile import SavedLogin
from halls_client.net.session import Session
from halls_client.screens.hosting.button import host_button
from halls_client.screens.join_form import JoinForm
from halls_client.screens.page import Page
from halls_client.screens.parts import Name, heading, hourglass, trouble
from halls_client.ui import (
    Button,
    Card,
    Column,
    Divider,
    Fit,
    Label,
    Look,
    Panel,
    Picture,
    Row,
    ScrollList,
    Spacer,
    Widget,
    confirm,
    theme,
)
from halls_client.ui.buttons import Handler
from halls_protocol.address import Address
from halls_protocol.errors import Code, Failure
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

HOSTING = "To play together, one of you chooses Host for friends and sends the others the invite."
OWN_INVITE = "That is your own invite, and you are in that world. Send it to a friend."


class ServersScreen(Page):
    title = "Servers"
    music = "hub"

    def __init__(self, app: App, address: Address | None = None, name: str = "") -> None:
        super().__init__(app)
        self._form = JoinForm(self, self._submit)
        self._logins: list[SavedLogin] = []
        self._list_error: str | None = None
        self._error: str | None = None
        self._connecting_to: str | None = None
        self._read_logins()
        if address is not None:
            self._form.fill(address, name)

    def panels(self) -> list[Widget]:
        return [self._worlds(), self._joining()]

    def back(self) -> None:
        if self._connecting_to:
            self._cancel()
        else:
            super().back()

    def on_close(self) -> None:
        self._cancel()

    # The list

    def _worlds(self) -> Widget:
        is_here = self.app.has_session and self.app.is_own_world
        own = _world(
            "icon/crown", "Your own world", "On this computer, with no sign-up", is_here, self._go_home
        )
        saved = ScrollList(
            [self._saved(login) for login in self._logins],
            empty="Servers that you join are remembered here.",
            error=self._list_error,
            on_retry=self._read_logins,
            grow=1,
        )
        return Panel(
            heading("icon/server", "Your worlds"),
            Divider(),
            Column(own, host_button(self.app, height=40), padding=4),
            Label("Saved logins", theme.STRONG.sized(15), color=theme.IRON),
            saved,
            gap=10,
            padding=(28, 24),
            grow=1,
        )

    def _saved(self, login: SavedLogin) -> Widget:
        place = f"{login.server_name} ({login.address.place})" if login.server_name else login.address.place
        card = _world("icon/person", login.name, place, self._is_at(login), partial(self._resume, login))
        card.grow = 1
        forget = partial(self._ask_to_forget, login)
        return Row(card, Button("", forget, icon="icon/trash", sound=None, tooltip="Forget this login"))

    def _is_at(self, login: SavedLogin) -> bool:
        here = self.app.login
        return (
            self.app.has_session
            and here is not None
            and (here.server, here.name) == (login.server, login.name)
        )

    def _read_logins(self) -> None:
        try:
            self._logins, self._list_error = self.app.sessions.profile.logins(), None
        except (Refused, OSError) as error:
            self._list_error = str(error)

    def _ask_to_forget(self, login: SavedLogin) -> None:
        question = f"{login.name} stays on {login.where}, but you will need the password to return."
        confirm(self.stage, "Forget this login?", question, "Forget", partial(self._forget, login))

    def _forget(self, login: SavedLogin) -> None:
        try:
            self.app.sessions.profile.forget_login(login)
        except (Refused, OSError) as error:
            self.stage.refuse(str(error))
        self._read_logins()

    # The form

    def _joining(self) -> Widget:
        if self._connecting_to:
            words = Label(f"Connecting to {self._connecting_to}…", fit=Fit.WRAP, grow=1)
            status: Widget = Row(hourglass(self.stage, 32), words, gap=12)
            action = Button("Cancel", self._cancel, key="cancel")
        else:
            hint = Label(HOSTING, theme.BODY.sized(15), color=theme.SECONDARY, fit=Fit.WRAP)
            status = trouble(self._error) if self._error else hint
            action = Button(self._form.verb, self._submit, look=Look.PRIMARY, key="submit")
        title = heading("icon/signal", "Join a server")
        return Panel(
            title, Divider(), *self._form.build(), Spacer(), status, action, gap=10, padding=(28, 24), grow=1
        )

    def _submit(self) -> None:
        try:
            address, name, password = self._form.read()
            if (own := self.app.steward.doorway.invite) and Address.parse(own).place == address.place:
                raise Refused(OWN_INVITE)
        except Refused as refusal:
            self._refused(None, refusal)
        else:
            log_in = partial(self.app.sessions.log_in, address, name, password, sign_up=self._form.signs_up)
            self._leave_for(log_in, address)

    # Connecting

    def _go_home(self) -> None:
        if self.app.has_session and self.app.is_own_world:
            self.close()
        else:
            self._join(self.app.sessions.solo(), None)

    def _resume(self, login: SavedLogin) -> None:
        if self._is_at(login):
            self.close()
        else:
            self._leave_for(partial(self.app.sessions.resume, login), login.address, login)

    def _leave_for(
        self, connect: Callable[[], Session], address: Address, login: SavedLogin | None = None
    ) -> None:
        self.app.steward.guard("Leave your world?", "Leave", lambda: self._join(connect(), address, login))

    def _join(self, session: Session, address: Address | None, login: SavedLogin | None = None) -> None:
        self._error, self._connecting_to = None, address.place if address else "your own world"
        self.app.join(session, address, partial(self._refused, login))

    def _refused(self, login: SavedLogin | None, refusal: Refused) -> None:
        self._error, self._connecting_to = str(refusal), None
        if login and isinstance(refusal, Failure) and refusal.code == Code.BAD_LOGIN:
            self._form.fill(login.address, login.name)
        self.stage.audio.play("refuse")
        self.refresh()

    def _cancel(self) -> None:
        if self._connecting_to:
            self._connecting_to = None
            self.app.cancel_joining()


def _world(icon: str, name: str, place: str, is_here: bool, go: Handler) -> Widget:
    words = Column(
        Name(name, theme.STRONG.sized(18), color=theme.PARCHMENT),
        Label(place, theme.SMALL, color=theme.IRON, fit=Fit.WRAP),
        gap=2,
        grow=1,
    )
    mark = Label("You are here", theme.CAPTION, color=theme.SUCCESS) if is_here else Picture("icon/play", 20)
    return Card(Row(Picture(icon, 40), words, mark, gap=12), on_click=go, selected=is_here)
