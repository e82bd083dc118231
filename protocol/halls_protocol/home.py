"""The data folder, where a server keeps its world and tells the clients of this machine how to reach it."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

import msgspec
from platformdirs import user_data_path

from halls_protocol.address import Address


def write_private(path: Path, data: bytes) -> None:
    """Replaces the file at one stroke, readable by its owner alone."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
        draft.write(data)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)


class Beacon(msgspec.Struct, frozen=True):
    """Written by a server once it listens. A killed server leaves a stale one behind."""

    local: Address
    invite: str
    fingerprint: str
    owner_secret: str
    is_embedded: bool
    version: int = 1


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def default(cls) -> "Home":
        """`$HALLS_DATA`, or else the platform's folder for it."""
        root = os.environ.get("HALLS_DATA")
        return cls(Path(root).absolute() if root else user_data_path("halls-of-ruin", appauthor=False))

    def create(self) -> None:
        """For its owner alone, as it holds password hashes and the seeds of open challenges."""
        self.root.mkdir(mode=0o700, parents=True, exist_ok=True)

    @property
    def _beacon_file(self) -> Path:
        return self.root / "server.json"

    def read_beacon(self) -> Beacon | None:
        try:
            return msgspec.json.decode(self._beacon_file.read_bytes(), type=Beacon)
        except (FileNotFoundError, msgspec.DecodeError):
            return None

    def write_beacon(self, beacon: Beacon) -> None:
        write_private(self._beacon_file, msgspec.json.encode(beacon))
