"""The solo world: the server that runs in the data folder, started as a child process if there is none."""

from collections.abc import AsyncGenerator
from typing import Any

from halls_client.net.child import ChildServer
from halls_client.net.routes import endpoint, plain_identity
from halls_client.net.wire import Dropped
from halls_protocol.home import Beacon
from halls_protocol.messages import Credentials, OwnerLogin
from halls_protocol.reactor import Clock, sleep

POLL_S = 0.02
_START_LIMIT_S = 60
_HOST_PATIENCE_ATTEMPTS = 12
"""Half a minute or so of reconnecting, in which a host can restart their server before a child takes over."""


async def wait_until_up(child: ChildServer, clock: Clock) -> Beacon | None:
    """Its beacon, or None if it has exited."""
    for _ in range(int(_START_LIMIT_S / POLL_S)):
        if not child.is_running:
            break
        if beacon := child.beacon:
            return beacon
        await sleep(clock, POLL_S)
    return None


class SoloRoute:
    """Attaches to the folder's server, and starts one whenever none answers."""

    label = "your own world"

    def __init__(self, reactor: Any, child: ChildServer, device: str) -> None:
        self._reactor = reactor
        self._child = child
        self._device = device
        self._patience = 0

    async def endpoints(self) -> AsyncGenerator[Any, None]:
        if beacon := self._child.home.read_beacon():
            yield self._follow(beacon)
        if self._patience:
            self._patience -= 1
            return
        self._child.start()
        started = await wait_until_up(self._child, self._reactor)
        # A child that exits may have lost the folder to another window's.
        if beacon := started or self._child.home.read_beacon():
            yield self._follow(beacon)
        if started is None:
            raise Dropped(str(self._child.failure()).rstrip("."))

    def _follow(self, beacon: Beacon) -> Any:
        self._beacon = beacon
        return endpoint(self._reactor, beacon.local, tls=beacon.local.fingerprint is not None)

    def identify(self, certificate: str | None, claimed: str) -> str:
        if (certificate or claimed) != self._beacon.fingerprint:
            raise Dropped("another server has taken its port")
        self._patience = 0 if self._beacon.is_embedded else _HOST_PATIENCE_ATTEMPTS
        return plain_identity(self._beacon.fingerprint)

    def credentials(self) -> Credentials:
        return OwnerLogin(self._beacon.owner_secret, self._device)
