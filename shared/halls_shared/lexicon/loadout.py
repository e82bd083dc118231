"""What a run takes from the account, which is only its ascension level."""

import msgspec

from halls_shared.contract import Refused
from halls_shared.lexicon.schema import Content
from halls_shared.records import read_record


class Loadout(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    ascension: int = 0


def top_level(content: Content) -> int:
    return len(content.balance.ascension.twists)


def write_loadout(ascension: int = 0) -> bytes:
    return msgspec.msgpack.encode(Loadout(ascension))


def read_loadout(data: bytes, content: Content) -> Loadout:
    loadout = read_record(data, Loadout, "loadout")
    if not 0 <= loadout.ascension <= top_level(content):
        raise Refused(f"The ascension levels run from 0 to {top_level(content)}.")
    return loadout
