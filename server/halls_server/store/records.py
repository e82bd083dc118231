"""How a run's inputs and track are stored, and the two ways of reading them."""

import zlib
from typing import TypeVar

import msgspec
from msgspec import Struct

from halls_protocol.errors import Code, Failure
from halls_protocol.inputs import Repeat
from halls_protocol.records import TrackPoint
from halls_server.store.database import Transaction

REPLAY_GONE = "This server keeps the replays of unranked runs only for a time, and that one is gone."


class Record(Struct):
    """A stretch of a run, or all of it."""

    repeats: list[Repeat] = []
    track: list[TrackPoint] = []

    def extend(self, later: "Record") -> None:
        self.repeats += later.repeats
        self.track += later.track


class _Progress(Struct, array_like=True, gc=False):
    """The start of a `Mark`."""

    progress: int


class Milestone(Struct, array_like=True, gc=False):
    """The start of a `TrackPoint`."""

    step: int
    elapsed_ms: int
    mark: _Progress


class _Milestones(Struct):
    track: list[Milestone] = []


Reading = TypeVar("Reading", Record, _Milestones)


def pack(record: Record) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(record))


def unpack(data: bytes, reading: type[Reading]) -> Reading:
    return msgspec.msgpack.decode(zlib.decompress(data), type=reading)


def whole(tx: Transaction, run_id: int) -> Record:
    """Of a finished run."""
    return unpack(_stored(tx, run_id), Record)


def milestones(tx: Transaction, run_id: int) -> list[Milestone]:
    """For a chart of many runs: making objects of all the rest would hold up the writer and the collector."""
    return unpack(_stored(tx, run_id), _Milestones).track


def _stored(tx: Transaction, run_id: int) -> bytes:
    if (record := tx.value("SELECT record FROM runs WHERE id = ?", run_id)) is None:
        raise Failure(Code.NOT_FOUND, REPLAY_GONE)
    return bytes(record)
