"""The solo world: the server that runs in the data folder, started as a child process if there is none."""

import subprocess
import sys
from collections.abc import AsyncGenerator, Sequence
from pathlib import Path
from typing import Any

from halls_client.net.routes import endpoint, plain_identity
from halls_client.net.wire import Dropped
from halls_protocol.errors import Code, Failure
from halls_protocol.home import Beacon, Home
from halls_protocol.messages import Credentials, OwnerLogin
from halls_protocol.reactor import Clock, sleep

_POLL_S = 0.02
_START_LIMIT_S = 60
_STOP_LIMIT_S = 10
_HOST_PATIENCE_ATTEMPTS = 12
"""Half a minute or so of reconnecting, in which a host can restart their server before a child takes over."""


class ChildServer:
    """A server on a free loopback port. It stops when its standard input closes, so with its parent."""

    def __init__(self, home: Home, options: Sequence[str] = ()) -> None:
        self.home = home
        self._options = options
        self._process: subprocess.Popen[bytes] | None = None
        self._stale: Beacon | None = None

    @property
    def _log_file(self) -> Path:
        return self.home.root / "embedded.log"

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self) -> None:
        """Does nothing if it runs already. It exits by itself if another server has the folder."""
        if self.is_running:
            return
        self.home.create()
        self._stale = self.home.read_beacon()
        command = [sys.executable, "-P", "-m", "halls_server", "run", "--embedded", "--port", "0"]
        with self._log_file.open("ab") as log:
            self._process = subprocess.Popen(
                [*command, "--data", str(self.home.root), *self._options],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=log,
            )

    async def wait_until_up(self, clock: Clock) -> Beacon | None:
        """Its beacon, or None if it has exited."""
        for _ in range(int(_START_LIMIT_S / _POLL_S)):
            if not self.is_running:
                break
            if (beacon := self.home.read_beacon()) != self._stale:
                return beacon
            await sleep(clock, _POLL_S)
        return None

    def failure(self) -> Failure:
        last_words = self._log_file.read_text("utf-8", errors="replace").strip().rpartition("\n")[2]
        return Failure(Code.UNREACHABLE, f"The server stopped. {last_words.removeprefix('Error: ')}".strip())

    def stop(self) -> None:
        if self._process is not None:
            process, self._process = self._process, None
            try:
                process.communicate(timeout=_STOP_LIMIT_S)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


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
        started = await self._child.wait_until_up(self._reactor)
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
