"""The form that takes an address, a name and a password."""

from collections.abc import Callable
from typing import NamedTuple

from halls_client.ui import Button, Column, Label, Row, Screen, Tabs, TextField, Widget, theme
from halls_protocol.address import Address
from halls_protocol.names import (
    MAX_NAME_LENGTH,
    MAX_PASSWORD_LENGTH,
    MIN_PASSWORD_LENGTH,
    check_new_password,
    tidy_name,
)
from halls_shared.contract import Refused

MAX_INVITE_LENGTH = 400
VERBS = {True: "Sign up", False: "Log in"}
TAB_NAMES = {True: "I am new here", False: "I have an account"}


class Filled(NamedTuple):
    address: Address
    name: str
    password: str


class JoinForm:
    def __init__(self, screen: Screen, submit: Callable[[], object]) -> None:
        self._screen = screen
        self.signs_up = True
        self.address = TextField(
            placeholder="halls://… or HOST:PORT", max_length=MAX_INVITE_LENGTH, grow=1, key="address"
        )
        self.name = TextField(max_length=MAX_NAME_LENGTH, key="name")
        self.password = TextField(
            password=True, max_length=MAX_PASSWORD_LENGTH, on_submit=submit, grow=1, key="password"
        )
        self.address.autofocus = True

    @property
    def verb(self) -> str:
        return VERBS[self.signs_up]

    def fill(self, address: Address, name: str) -> None:
        """With a name, it is a login that lacks only its password."""
        self.address.text, self.name.text = address.invite, name
        self.signs_up = self.signs_up and not name
        wanted = self.password if name else self.name
        for field in (self.address, self.name, self.password):
            field.autofocus = field is wanted
        self._screen.focus.set(wanted)

    def read(self) -> Filled:
        """Raises `Refused`, and leaves the focus on the field at fault."""
        focus = self._screen.focus
        focus.set(self.address)
        if not self.address.text.strip():
            raise Refused("Paste the host's invite, or type HOST:PORT.")
        address = Address.parse(self.address.text)
        focus.set(self.name)
        name = tidy_name(self.name.text)
        focus.set(self.password)
        if self.signs_up:
            check_new_password(self.password.text)
        elif not self.password.text:
            raise Refused("Type your password.")
        return Filled(address, name, self.password.text)

    def build(self) -> list[Widget]:
        paste = Button("Paste", self._paste, size=15, width=92, height=40)
        advice = f" (at least {MIN_PASSWORD_LENGTH} characters)" if self.signs_up else ""
        return [
            Tabs(TAB_NAMES, self.signs_up, self._choose),
            captioned("Invite or address, from the host", Row(self.address, paste)),
            captioned("Name (shown in the standings)" if self.signs_up else "Name", self.name),
            captioned(f"Password{advice}", Row(self.password, reveal_button(self.password))),
        ]

    def _choose(self, signs_up: bool) -> None:
        self.signs_up = signs_up

    def _paste(self) -> None:
        self.address.text = ""
        self.address.paste()
        self._screen.focus.set(self.name if self.address.text else self.address)


def reveal_button(field: TextField) -> Widget:
    def reveal() -> None:
        field.password = not field.password

    return Button("Show" if field.password else "Hide", reveal, size=15, width=92, height=40)


def captioned(label: str, field: Widget) -> Widget:
    return Column(Label(label, theme.STRONG.sized(15), color=theme.IRON), field, gap=4, padding=(0, 3))
