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
        self.options = options
        """For the next start. They overrule the usual ones."""
        self._process: subprocess.Popen[bytes] | None = None
        self._stale: Beacon | None = None

    @property
    def _log_file(self) -> Path:
        return self.home.root / "embedded.log"

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def is_stopping(self) -> bool:
        process = self._process
        return self.is_running and process is not None and process.stdin is not None and process.stdin.closed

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
        self.ask_to_stop()  # One that died by itself has left its pipe open.
        self.home.create()
        self._stale = self.home.read_beacon()
        command = [sys.executable, "-P", "-m", "halls_server", "run", "--embedded", "--port", "0"]
        with self._log_file.open("ab") as log:
            self._process = subprocess.Popen(
                [*command, "--data", str(self.home.root), *self.options],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=log,
            )

    def last_words(self) -> str:
        line = self._log_file.read_text("utf-8", errors="replace").strip().rpartition("\n")[2]
        return line.removeprefix("Error: ")

    def failure(self) -> Failure:
        return Failure(Code.UNREACHABLE, f"The server stopped. {self.last_words()}".strip())

    def ask_to_stop(self) -> None:
        if self._process is not None and self._process.stdin is not None:
            self._process.stdin.close()

    def kill(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.wait()

    def stop(self) -> None:
        if self._process is not None:
            self.ask_to_stop()
            try:
                self._process.wait(_STOP_LIMIT_S)
            except subprocess.TimeoutExpired:
                self.kill()
