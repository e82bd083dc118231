"""Host for friends: opens the own world to them, shows its invite, and closes it again."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from halls_client.net.doorway import Terms
from halls_client.screens.base import AppScreen
from halls_client.screens.community.rows import note
from halls_client.screens.hosting.form import HostForm
from halls_client.screens.hosting.panels import how_it_works, invite_card, needs, roster, side
from halls_client.screens.page import Page
from halls_client.screens.parts import heading, hourglass, trouble
from halls_client.ui import CENTER, Button, Divider, Label, Look, Row, Spacer, Widget, theme
from halls_protocol.address import Address, is_loopback
from halls_shared.contract import Refused

if TYPE_CHECKING:
    from halls_client.app import App

BY_ANOTHER = (
    "A server of its own hosts this world, and goes on when you quit. Change or stop it where it runs."
)
ONLY_HERE = "Only this computer can use that invite. To let others in, start it with --listen 0.0.0.0."


class HostScreen(Page, AppScreen):
    title = "Host for friends"
    music = "hub"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._steward, self._doorway = app.steward, app.steward.doorway
        self._form = HostForm(self, self._submit)
        self._invite_of_another = None if self._steward.is_hosting else self._doorway.invite_of_another()
        self._error: str | None = None
        self._shown = self._state()

    def panels(self) -> list[Widget]:
        if self._doorway.is_changing:
            words = Label("One moment. Your game is saved.", theme.BODY.sized(18), anchor=CENTER)
            return [side(Spacer(), hourglass(self.stage), words, Spacer())]
        if self._invite_of_another:
            return [self._hosted_by_another(self._invite_of_another), roster(self.app)]
        if terms := self._doorway.terms:
            return [self._open(terms), roster(self.app)]
        return [self._closed(), how_it_works(self._form.port.text.strip()[:5] or "…")]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._invite_of_another:
            self._steward.count()
        if self._shown != (state := self._state()):
            self._shown = state
            self.refresh()

    def _state(self) -> object:
        return self._doorway.is_changing, self._doorway.invite, self._steward.guests

    def _trouble(self) -> Widget | None:
        words = self._error or self._doorway.trouble
        return trouble(words) if words else None

    def _closed(self) -> Widget:
        start = Button(
            "Start hosting",
            self._submit,
            look=Look.PRIMARY,
            disabled=self.busy,
            autofocus=self.session.persona.has_password,
            key="start",
        )
        return side(
            heading("icon/crown", "Open your world"),
            Divider(),
            *self._form.account_fields(),
            self._form.address_fields(),
            Spacer(),
            self._trouble(),
            start,
        )

    def _open(self, terms: Terms) -> Widget:
        stop = partial(self._steward.guard, "Stop hosting?", "Stop", self._stop)
        return side(
            heading("icon/letter", "Your world is open"),
            Divider(),
            invite_card(self.stage, self._doorway.invite or ""),
            self._form.address_fields(),
            Spacer(),
            self._trouble() or needs(terms.address.port),
            Spacer(),
            Row(
                Button("Change address", self._move, grow=1, key="move"),
                Button("Stop hosting", stop, look=Look.DANGER, grow=1, key="stop"),
                gap=12,
            ),
        )

    def _hosted_by_another(self, invite: str) -> Widget:
        return side(
            heading("icon/letter", "Your world is open"),
            Divider(),
            invite_card(self.stage, invite),
            Spacer(),
            trouble(ONLY_HERE) if is_loopback(Address.parse(invite).host) else None,
            note(BY_ANOTHER),
        )

    def _submit(self) -> None:
        if self._steward.is_hosting:
            self._move()
            return
        self._error = None
        try:
            account = self._form.read_account() if self._form.needs_claim else None
            address = self._form.read_address()
        except Refused as refusal:
            self._refused(refusal)
            return
        if account:
            self.ask(self.session.claim(*account), lambda _: self._start(address), self._refused)
        else:
            self._start(address)

    def _move(self) -> None:
        self._error = None
        try:
            address = self._form.read_address()
            if self._doorway.terms and address == self._doorway.terms.address:
                raise Refused("Type another address or port first.")
        except Refused as refusal:
            self._refused(refusal)
        else:
            self._steward.guard("Change the invite?", "Change", partial(self._start, address))

    def _start(self, address: Address) -> None:
        name = self.session.welcome.name
        self._form.name.text, self._form.password.text, self._form.name.autofocus = name, "", False
        try:
            self._steward.change(Terms(address, f"{name}'s world"))
        except Refused as refusal:
            self._refused(refusal)
        self.refresh()

    def _stop(self) -> None:
        self._error = None
        self._steward.change(None)

    def _refused(self, refusal: Refused) -> None:
        self._error = str(refusal)
        self.stage.audio.play("refuse")
        self.refresh()
