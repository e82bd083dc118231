"""The solo world's server as a child process. It imports little, so that it can be started first."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from halls_protocol.errors import Code, Failure
from halls_protocol.home import Beacon, Home

_STOP_LIMIT_S = 10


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

    @property
    def beacon(self) -> Beacon | None:
        """Set once the folder's server is one that has come up since this one was started."""
        beacon = self.home.read_beacon()
        return None if beacon == self._stale else beacon

    def start_unless_hosted(self) -> None:
        """A head start, where the folder's last server was a child too, and so is most likely gone."""
        if (beacon := self.home.read_beacon()) is None or beacon.is_embedded:
            self.start()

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
