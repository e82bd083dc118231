"""What a run takes from the account: its prestiges, permanent upgrades and attuned element."""

import msgspec

from halls_shared.arena.schema.balance import Acceleration
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.units import Element
from halls_shared.contract import Refused
from halls_shared.records import read_record


class Loadout(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    prestiges: int = 0
    permanents: tuple[tuple[str, int], ...] = ()
    attuned: Element = Element.FIRE


def standard_loadout(content: Content) -> bytes:
    return msgspec.msgpack.encode(Loadout())


def read_loadout(data: bytes, content: Content) -> Loadout:
    loadout = read_record(data, Loadout, "loadout")
    levels = dict(loadout.permanents)
    fits = (
        name in content.permanent and 0 < n <= content.permanent[name].max_level for name, n in levels.items()
    )
    if loadout.prestiges < 0 or len(levels) < len(loadout.permanents) or not all(fits):
        raise Refused("The loadout has upgrades or levels that this content does not.")
    return loadout


def acceleration(content: Content, prestiges: int) -> Acceleration:
    steps = content.balance.prestige.accelerations
    return steps[min(prestiges, len(steps) - 1)]


def visual_tier(content: Content, prestiges: int) -> int:
    """From 0 to 3."""
    return sum(prestiges >= least for least in content.balance.prestige.tiers_from)
