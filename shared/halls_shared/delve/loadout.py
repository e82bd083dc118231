"""What a run takes from the account: its upgrade levels, and what those do to a stat."""

from collections.abc import Mapping

import msgspec

from halls_shared.amounts import PERMILLE, compound
from halls_shared.contract import Refused
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Champion, Levels


class Loadout(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    upgrades: Levels = ()
    hero: Champion | None = None
    """For a duel, in which the hero's own upgrades count."""


def loadout_of(levels: Mapping[str, int], content: Content) -> Loadout:
    """Holds to the content's upgrades and limits, which a host may have changed since the purchase."""
    return Loadout(
        tuple((row.id, min(levels[row.id], row.max_level)) for row in content.upgrades if levels.get(row.id))
    )


def write_loadout(levels: Mapping[str, int], content: Content) -> bytes:
    return msgspec.msgpack.encode(loadout_of(levels, content))


def standard_loadout(content: Content) -> bytes:
    return write_loadout(content.balance.standard_upgrades, content)


def fits_content(upgrades: Levels, content: Content) -> bool:
    is_known = upgrades == loadout_of(dict(upgrades), content).upgrades
    return is_known and all(level > 0 for _, level in upgrades)


def read_loadout(data: bytes, content: Content) -> Loadout:
    try:
        loadout = msgspec.msgpack.decode(data, type=Loadout)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refused(f"The loadout cannot be read: {error}.") from error
    if not fits_content(loadout.upgrades, content):
        raise Refused("The loadout has upgrades or levels that this content does not.")
    return loadout


def upgrade_bonus(content: Content, loadout: Loadout, stat: Stat) -> tuple[int, int]:
    """What the upgrades add to a stat, and the per-mille factor by which they then multiply it."""
    flat, factor = 0, PERMILLE
    for name, level in loadout.upgrades:
        upgrade = content.upgrade[name]
        if upgrade.stat is stat:
            flat += upgrade.flat * level
            factor = compound(factor, upgrade.growth or PERMILLE, level)
    return flat, factor
