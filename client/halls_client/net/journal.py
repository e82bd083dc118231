"""A run's inputs on the player's disk, so that quitting while offline loses none.

A journal is lines of JSON: an `_Opening`, then each input as it is played and each count of steps as the
server confirms it. Every line reaches the operating system at once; a torn last line is ignored. The file's
name has the epoch, so that a displaced window on this machine never writes into its successor's journal.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import msgspec

from halls_protocol.home import write_private
from halls_protocol.inputs import BoundedInput
from halls_shared.contract import Input

_VERSION = 1
_DAMAGE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class _Opening(msgspec.Struct):
    epoch: int
    seed: int
    first: int
    version: int = _VERSION


@dataclass(frozen=True)
class Backlog:
    """Inputs that the server may not have."""

    epoch: int
    first: int
    moves: Sequence[Input]


class Journals:
    """The journals of one account on one server."""

    def __init__(self, folder: Path, epoch: int, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._has_failed = False
        self._folder = folder
        self._epoch = epoch
        self._latest: tuple[int, BinaryIO] | None = None
        """The journal last added to, kept open: opening it for each input cost most of the time."""

    def recover(self, run_id: int, seed: int) -> Backlog | None:
        """What the last launch that played this run left unconfirmed."""
        with self._doing_without():
            found = (_read(path, seed) for path in self._folder.glob(f"{run_id}.*.jsonl"))
            return max(filter(None, found), key=lambda backlog: backlog.epoch, default=None)
        return None

    def rewrite(self, run_id: int, seed: int, first: int, moves: Sequence[Input]) -> None:
        lines = [_Opening(self._epoch, seed, first), *moves]
        with self._doing_without():
            self.close()
            write_private(self._path(run_id), msgspec.json.Encoder().encode_lines(lines))
            for path in self._folder.glob(f"{run_id}.*.jsonl"):
                if path != self._path(run_id):
                    path.unlink(missing_ok=True)

    def append(self, run_id: int, entry: Input | int) -> None:
        """Adds an input, or a count of confirmed steps. A gap would mislead, so one failure ends it."""
        if not self._has_failed:
            with self._doing_without():
                if self._latest is None or self._latest[0] != run_id:
                    self.close()
                    self._latest = (run_id, self._path(run_id).open("ab"))
                self._latest[1].write(msgspec.json.encode(entry) + b"\n")
                self._latest[1].flush()

    def close(self) -> None:
        """Windows can neither replace nor delete an open file."""
        latest, self._latest = self._latest, None
        if latest is not None:
            with self._doing_without():
                latest[1].close()

    def discard(self, run_id: int) -> None:
        with self._doing_without():
            self.close()
            self._path(run_id).unlink(missing_ok=True)

    def discard_all_but(self, run_ids: Collection[int]) -> None:
        kept = {str(run_id) for run_id in run_ids}
        with self._doing_without():
            self.close()
            for path in self._folder.glob("*.jsonl"):
                if path.name.partition(".")[0] not in kept:
                    path.unlink(missing_ok=True)

    @contextmanager
    def _doing_without(self) -> Iterator[None]:
        """A full disk here must not stop play, since the server still saves."""
        try:
            yield
        except OSError as error:
            if not self._has_failed:
                self._notify(f"Cannot write to this disk ({error.strerror}): do not quit while offline.")
            self._has_failed = True

    def _path(self, run_id: int) -> Path:
        return self._folder / f"{run_id}.{self._epoch}.jsonl"


def _read(path: Path, seed: int) -> Backlog | None:
    head, *lines = path.read_bytes().split(b"\n")
    try:
        opening = msgspec.json.decode(head, type=_Opening)
    except _DAMAGE:
        return None
    if opening.seed != seed or opening.version > _VERSION:
        return None
    moves: list[Input] = []
    confirmed = opening.first
    with suppress(*_DAMAGE):
        for entry in map(msgspec.json.Decoder(BoundedInput | int).decode, lines[:-1]):
            if isinstance(entry, int):
                confirmed = entry
            else:
                moves.append(entry)
    return Backlog(opening.epoch, confirmed, moves[confirmed - opening.first :])
