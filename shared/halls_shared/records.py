"""Reading the bytes that a header carries into a run: its loadout and its ghost."""

from typing import TypeVar

import msgspec

from halls_shared.contract import Refused

Kind = TypeVar("Kind", bound=msgspec.Struct)


class Versioned(msgspec.Struct, frozen=True):
    """What can be read of a record or a document of any version."""

    version: int


def read_record(data: bytes, kind: type[Kind], what: str) -> Kind:
    try:
        return msgspec.msgpack.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refused(f"The {what} cannot be read: {error}.") from error


def read_ghost_record(data: bytes, kind: type[Kind], version: int) -> Kind:
    if read_record(data, Versioned, "ghost").version != version:
        raise Refused("This ghost is from another release: update Halls of Ruin.")
    return read_record(data, kind, "ghost")
