"""What a host fills in: who they are, and where friends find them."""

from collections.abc import Callable

from halls_client.screens.base import AppScreen
from halls_client.screens.community.rows import note
from halls_client.screens.join_form import captioned, reveal_button
from halls_client.ui import Button, Row, TextField, Widget
from halls_protocol.address import Address
from halls_protocol.names import (
    MAX_NAME_LENGTH,
    MAX_PASSWORD_LENGTH,
    MIN_PASSWORD_LENGTH,
    check_new_password,
    tidy_name,
)
from halls_shared.contract import Refused

PORTS = range(1024, 65536)
"""Lower ones take an administrator."""
NO_NETWORK = "This computer seems to be on no network: connect it, or type the address that friends use."
ACCOUNT = "Your progress stays yours. With this name and password you can also log in from another computer."


class HostForm:
    def __init__(self, screen: AppScreen, submit: Callable[[], object]) -> None:
        self._screen, self._session = screen, screen.session
        self._own_address = screen.app.steward.doorway.own_address()
        settings, is_new = screen.stage.settings, not self._session.persona.has_password
        self.name = TextField(
            "" if is_new else self._session.welcome.name,
            max_length=MAX_NAME_LENGTH,
            autofocus=is_new,
            key="name",
        )
        self.password = TextField(
            password=True, max_length=MAX_PASSWORD_LENGTH, on_submit=submit, grow=1, key="password"
        )
        self.address = TextField(
            settings.hosting_address or self._own_address or "", max_length=253, grow=1, key="address"
        )
        self.port = TextField(
            str(settings.hosting_port), max_length=12, on_submit=submit, width=92, key="port"
        )

    @property
    def needs_claim(self) -> bool:
        return not self._session.persona.has_password or self.name.text.strip() != self._session.welcome.name

    def read_account(self) -> tuple[str, str]:
        """Like `read_address`, it raises `Refused` and leaves the focus on the field at fault."""
        self._screen.focus.set(self.name)
        name = tidy_name(self.name.text)
        self._screen.focus.set(self.password)
        if not self._session.persona.has_password:
            check_new_password(self.password.text)
        elif not self.password.text:
            raise Refused("Type your password to change your name.")
        return name, self.password.text

    def read_address(self) -> Address:
        """A port typed after the address moves to its own field."""
        port = self.port.text.strip()
        if not (port.isdecimal() and int(port) in PORTS):
            self._screen.focus.set(self.port)
            raise Refused(f"A port is a number from {PORTS[0]} to {PORTS[-1]}.")
        try:
            address = Address.parse(self.address.text, int(port))
        except Refused as error:
            self._screen.focus.set(self.address)
            advice = "Type an address such as 192.168.1.20 or play.example.org."
            raise Refused(advice if self.address.text.strip() or self._own_address else NO_NETWORK) from error
        self.address.text = address.place.rpartition(":")[0]
        self.port.text = str(address.port)
        return Address(address.host, address.port)

    def account_fields(self) -> list[Widget]:
        is_new = not self._session.persona.has_password
        advice = f"at least {MIN_PASSWORD_LENGTH} characters" if is_new else "only to change your name"
        return [
            captioned("Your name, as friends will see it", self.name),
            captioned(f"Password ({advice})", Row(self.password, reveal_button(self.password))),
            note(ACCOUNT),
        ]

    def address_fields(self) -> Widget:
        reset = Button(
            "Local",
            self._use_own_address,
            size=15,
            width=84,
            height=40,
            tooltip="Use this computer's address on your home network",
            disabled=None if self._own_address else NO_NETWORK,
        )
        address = captioned("The address that friends use", Row(self.address, reset))
        address.grow = 1
        return Row(address, captioned("Port", self.port))

    def _use_own_address(self) -> None:
        self.address.text = self._own_address or ""
