"""The way in: opens sessions with the solo world, with a server by password, or by a saved login."""

from typing import Any, Protocol

from halls_client.net.child import ChildServer
from halls_client.net.doorway import EVERY_INTERFACE, Doorway
from halls_client.net.profile import Profile, SavedLogin
from halls_client.net.routes import RemoteRoute
from halls_client.net.session import Session
from halls_client.net.solo import SoloRoute
from halls_protocol.address import Address
from halls_protocol.home import Home
from halls_protocol.messages import Login, Resume
from halls_shared.library import Library
from halls_shared.registry import GAMES


class Sessions(Protocol):
    """What the window needs of a `Client`, so that tests can give it servers in memory."""

    profile: Profile
    doorway: Doorway

    def solo(self) -> Session: ...

    def log_in(self, address: Address, name: str, password: str, *, sign_up: bool = False) -> Session: ...

    def resume(self, login: SavedLogin) -> Session: ...


class Client:
    """Each method returns at once: `tick` the session, and wait for its `ready`."""

    def __init__(
        self,
        reactor: Any,
        home: Home,
        library: Library | None = None,
        *,
        child: ChildServer | None = None,
        listen: str = EVERY_INTERFACE,
    ) -> None:
        """`listen` is where the solo world listens once it is opened to friends."""
        self.profile = Profile(home)
        self.library = library or Library(GAMES)
        self._reactor = reactor
        self._child = child or ChildServer(home)
        self.doorway = Doorway(reactor, self._child, listen)

    def solo(self) -> Session:
        route = SoloRoute(self._reactor, self._child, self.profile.device)
        return Session(self._reactor, route, self.profile, self.library)

    def log_in(
        self, address: Address, name: str, password: str, *, sign_up: bool = False, is_bot: bool = False
    ) -> Session:
        login = Login(name, password, self.profile.device, sign_up, is_bot, address.key or "")
        return self._remote(address, login)

    def resume(self, login: SavedLogin) -> Session:
        return self._remote(login.address, Resume(login.token), login.server)

    def visit(self, address: Address) -> Session:
        """With no account: enough for challenges and standings."""
        return self._remote(address, None)

    def close(self) -> None:
        """Stops the solo server, if this client started it."""
        self._child.stop()

    def _remote(self, address: Address, login: Login | Resume | None, identity: str | None = None) -> Session:
        route = RemoteRoute(self._reactor, address, self.profile, login, identity)
        return Session(self._reactor, route, self.profile, self.library)
