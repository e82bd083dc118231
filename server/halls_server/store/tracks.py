"""How far a finished run had come at each point of its track.

It reads what `runs.record` reads, and skips the inputs and the rest of each mark. A chart needs many runs at
once, and making objects of all that would hold up the writer, and then the garbage collector.
"""

import zlib

import msgspec
from msgspec import Struct

from halls_server.store.database import Transaction


class _Mark(Struct, array_like=True, gc=False):
    progress: int


class Milestone(Struct, array_like=True, gc=False):
    """The start of a `TrackPoint`."""

    step: int
    elapsed_ms: int
    mark: _Mark


class _Record(Struct):
    track: list[Milestone] = []


def milestones(tx: Transaction, run_id: int) -> list[Milestone]:
    data = tx.value("SELECT record FROM runs WHERE id = ?", run_id)
    return msgspec.msgpack.decode(zlib.decompress(data), type=_Record).track
