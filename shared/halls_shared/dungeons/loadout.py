"""What the hero sets out with: the account's own kit, or the standard one for the dungeon."""

from typing import Annotated

import msgspec
from msgspec import Meta

from halls_shared.contract import Refused
from halls_shared.dungeons.layout import Plan
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.schema.world import Supply
from halls_shared.dungeons.units import DUNGEON_COUNT, QUARTERS
from halls_shared.records import read_record

PIECES_PER_HEART = 4
_Tally = Annotated[int, Meta(ge=0, le=DUNGEON_COUNT)]
_Amount = Annotated[int, Meta(ge=0, le=999)]


class Kit(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    bosses: _Tally
    """Dungeons cleared, which also says what weapons are owned."""
    pieces: _Tally
    stock: dict[Supply, _Amount]
    room: dict[Supply, _Amount]
    has_this_piece: bool = False


class Loadout(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kit: Kit | None = None
    """None is the standard one."""


def standard_loadout(content: Content) -> bytes:
    return msgspec.msgpack.encode(Loadout())


def standard_kit(content: Content, plan: Plan) -> Kit:
    """That of a player who has come straight here, and found every second heart piece."""
    bosses, room = (plan.number or content.balance.wild_like) - 1, content.balance.hero.room
    return Kit(bosses, bosses // 2, {supply: (room[supply] + 1) // 2 for supply in Supply}, room)


def read_loadout(data: bytes) -> Loadout:
    loadout = read_record(data, Loadout, "loadout")
    if loadout.kit and not len(loadout.kit.stock) == len(loadout.kit.room) == len(Supply):
        raise Refused("The loadout leaves out a supply.")
    return loadout


def max_health(content: Content, bosses: int, pieces: int) -> int:
    return (content.balance.hero.hearts + pieces // PIECES_PER_HEART) * QUARTERS + bosses
