"""Opens the solo world to friends and closes it again, by starting its server anew with other options."""

from typing import NamedTuple

from twisted.internet.defer import Deferred

from halls_client.net.child import ChildServer
from halls_client.net.interfaces import network_address
from halls_client.net.solo import POLL_S, wait_until_up
from halls_protocol.address import Address
from halls_protocol.reactor import Clock, sleep
from halls_shared.contract import Refused

EVERY_INTERFACE = "0.0.0.0"
OTHER_WINDOW = "Another window of the game runs this world: host from that one."
_STOP_LIMIT_S = 15


class Terms(NamedTuple):
    address: Address
    """The one that friends use. The server listens on its port."""
    name: str


class Doorway:
    """The window asks, and reads the fields. The work is done on the reactor's thread, like the child's."""

    def __init__(self, clock: Clock, child: ChildServer, listen: str = EVERY_INTERFACE) -> None:
        self.terms: Terms | None = None
        """Set while friends can come in, as is `invite`."""
        self.invite: str | None = None
        self.is_changing = False
        self.trouble: str | None = None
        """Why the last change was undone."""
        self._clock, self._child, self._listen = clock, child, listen

    def own_address(self) -> str | None:
        return network_address() if self._listen == EVERY_INTERFACE else self._listen

    def invite_of_another(self) -> str | None:
        """That of a `halls-server run`, or of another window, which hosts this world already."""
        beacon = self._child.home.read_beacon()
        if beacon is None or (
            beacon.is_embedded and (self._child.is_running or not beacon.local.fingerprint)
        ):
            return None
        return beacon.invite

    def change(self, terms: Terms | None) -> None:
        """None closes it. A change that fails is undone."""
        if self.is_changing:
            return
        if terms and not (self._child.is_running or self.terms):
            raise Refused(OTHER_WINDOW)
        self.is_changing, self.trouble = True, None
        self._clock.callFromThread(lambda: Deferred.fromCoroutine(self._change(terms)))

    async def _change(self, terms: Terms | None) -> None:
        try:
            for attempt in dict.fromkeys((terms, terms and self.terms, None)):
                if await self._restart(attempt):
                    return
                self.trouble = self.trouble or self._child.last_words().replace(" with --port", "")
        except OSError as error:
            self.trouble = str(error)
        finally:
            self.is_changing = False

    async def _restart(self, terms: Terms | None) -> bool:
        child = self._child
        child.options = self._options(terms) if terms else ()
        child.ask_to_stop()
        for _ in range(int(_STOP_LIMIT_S / POLL_S)):
            if not child.is_stopping:
                break
            await sleep(self._clock, POLL_S)
        else:
            child.kill()
        child.start()
        beacon = await wait_until_up(child, self._clock)
        self.terms, self.invite = (terms, beacon.invite) if terms and beacon else (None, None)
        return beacon is not None

    def _options(self, terms: Terms) -> tuple[str, ...]:
        return (
            f"--listen={self._listen}",
            f"--port={terms.address.port}",
            f"--advertise={terms.address.place}",
            f"--name={terms.name}",
            "--tls",
            "--invite-only",
        )
