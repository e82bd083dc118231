"""The replay file: a whole run, with the content that it was played on and the result that it claims.

A file is `MAGIC`, a two-byte big-endian format version, and one zlib stream of the msgpack `Replay`.
"""

import zlib
from collections.abc import Iterable
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from halls_protocol.inputs import Repeat, count_inputs, pack_inputs, unpack_inputs
from halls_shared.contract import Header, Input, Refused
from halls_shared.library import Library
from halls_shared.packs import Pack
from halls_shared.simulation import MAX_STEPS, AnySimulation
from halls_shared.wording import abridged

MAGIC = b"HALLS-REPLAY"
FORMAT_VERSION = 1
MAX_REPLAY_BYTES = 64 * 1024 * 1024
"""Before and after decompression."""

_PREFIX_BYTES = len(MAGIC) + 2


class BadReplay(Refused):
    pass


class Claim(Struct, frozen=True):
    score: int
    steps: int
    digest: bytes

    @classmethod
    def of(cls, run: AnySimulation) -> "Claim":
        return cls(run.outcome.score, run.steps, run.digest())


class Replay(Struct, frozen=True):
    header: Header
    pack: bytes
    repeats: Annotated[list[Repeat], Meta(max_length=MAX_STEPS)]
    claim: Claim
    player: str = ""
    opponent: str = ""
    """The name of the player whose ghost record the header carries."""

    @classmethod
    def of(cls, run: AnySimulation, moves: Iterable[Input], library: Library, player: str = "") -> "Replay":
        return cls(run.header, library.packs[run.header.pack].data, pack_inputs(moves), Claim.of(run), player)


def write_replay(replay: Replay) -> bytes:
    return MAGIC + FORMAT_VERSION.to_bytes(2) + zlib.compress(msgspec.msgpack.encode(replay))


def read_replay(data: bytes) -> Replay:
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise BadReplay("This is not a Halls of Ruin replay.")
    if len(data) > MAX_REPLAY_BYTES:
        raise BadReplay(f"The replay is larger than {MAX_REPLAY_BYTES:,} bytes.")
    if len(data) <= _PREFIX_BYTES:
        raise BadReplay("The replay is cut short.")
    version = int.from_bytes(data[len(MAGIC) : _PREFIX_BYTES])
    if version != FORMAT_VERSION:
        raise BadReplay(f"The replay has format {version}, which this release does not know: update it.")
    try:
        return msgspec.msgpack.decode(_inflate(data[_PREFIX_BYTES:]), type=Replay)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadReplay(f"The replay is damaged: {abridged(str(error))}.") from error


def _inflate(stream: bytes) -> bytes:
    inflater = zlib.decompressobj()
    body = inflater.decompress(stream, MAX_REPLAY_BYTES + 1)
    if len(body) > MAX_REPLAY_BYTES:
        raise BadReplay(f"The replay unpacks to more than {MAX_REPLAY_BYTES:,} bytes.")
    if not inflater.eof:
        raise BadReplay("The replay is cut short.")
    if inflater.unused_data:
        raise BadReplay("The replay is damaged: it has bytes after its end.")
    return body


def verify_replay(replay: Replay, library: Library) -> AnySimulation:
    """Simulates the run again and returns it at its end. Raises `Refused` unless its claim is true."""
    pack = Pack(replay.pack)
    if pack.hash != replay.header.pack:
        raise BadReplay("The replay's content is not the content that its header names.")
    if (count := count_inputs(replay.repeats)) != replay.claim.steps:
        raise BadReplay(f"The replay claims {replay.claim.steps} steps, but holds {count}.")
    library.add(pack)
    try:
        run = library.simulation(replay.header)
    except Refused as refusal:
        raise BadReplay(abridged(str(refusal))) from refusal
    try:
        for move in unpack_inputs(replay.repeats):
            run.step(move)
    except Refused as refusal:
        raise BadReplay(f"Input {run.steps + 1} of the replay is not legal: {refusal}") from refusal
    found = Claim.of(run)
    if found.score != replay.claim.score:
        raise BadReplay(f"The replay claims a score of {replay.claim.score}, but plays to {found.score}.")
    if found != replay.claim:
        raise BadReplay("The replay does not end in the state that it claims.")
    return run
