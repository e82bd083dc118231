"""What this installation remembers of servers: its device name, pinned certificates and saved logins."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from halls_protocol.address import Address
from halls_protocol.home import Home, write_private
from halls_shared.contract import Refused

_VERSION = 1


class SavedLogin(msgspec.Struct, frozen=True):
    server: str
    """The identity of the server that gave the token. No other server is ever sent it."""
    address: Address
    name: str
    token: str
    server_name: str = ""

    @property
    def where(self) -> str:
        return self.server_name or self.address.place


class _Document(msgspec.Struct):
    version: int
    device: str
    pins: dict[str, str] = {}
    logins: list[SavedLogin] = []


class Profile:
    """Reads its file afresh each time, since several windows and bots may share it."""

    def __init__(self, home: Home) -> None:
        self.folder = home.root / "client"
        self._file = self.folder / "profile.json"
        if not self._file.exists():
            home.create()
            self._write(_Document(_VERSION, secrets.token_hex(16)))
        self.device = self._read().device

    def journal_folder(self, server: str, account_id: int) -> Path:
        return self.folder / "journals" / f"{server[:24]}-{account_id}"

    def pinned(self, address: Address) -> str | None:
        return self._read().pins.get(address.place)

    def pin(self, address: Address, fingerprint: str) -> None:
        if self.pinned(address) != fingerprint:
            with self._editing() as document:
                document.pins[address.place] = fingerprint

    def logins(self) -> list[SavedLogin]:
        """The most recently used first."""
        return self._read().logins

    def save_login(self, login: SavedLogin) -> None:
        with self._editing() as document:
            document.logins = [login, *_others(document.logins, login)]

    def forget_login(self, login: SavedLogin) -> None:
        with self._editing() as document:
            document.logins = _others(document.logins, login)

    def forget_account(self, server: str, name: str, account_id: int) -> None:
        """Its saved login and its journals."""
        if (journals := self.journal_folder(server, account_id)).exists():
            shutil.rmtree(journals)
        with self._editing() as document:
            document.logins = [one for one in document.logins if (one.server, one.name) != (server, name)]

    @contextmanager
    def _editing(self) -> Iterator[_Document]:
        document = self._read()
        yield document
        self._write(document)

    def _read(self) -> _Document:
        try:
            document = msgspec.json.decode(self._file.read_text("utf-8-sig"), type=_Document)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise Refused(f"{self._file} is damaged ({error}): mend it, or delete it and log in.") from error
        if document.version > _VERSION:
            raise Refused(f"{self._file} is from a later release: update Halls of Ruin.")
        return document

    def _write(self, document: _Document) -> None:
        write_private(self._file, msgspec.json.format(msgspec.json.encode(document)))


def _others(logins: list[SavedLogin], login: SavedLogin) -> list[SavedLogin]:
    return [other for other in logins if (other.server, other.name) != (login.server, login.name)]
