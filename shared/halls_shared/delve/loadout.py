"""What a run takes from the account: upgrades, perks, gear and the rest, and the checks on them."""

from collections.abc import Collection, Iterable, Mapping
from typing import Annotated

import msgspec
from msgspec import Meta

from halls_shared.amounts import MAX_AMOUNT, PERMILLE, compound
from halls_shared.contract import Refused
from halls_shared.delve.schema.effects import Boost, Stat
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.entries import Upgrade
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import SLOTS, Champion, Item, Levels
from halls_shared.records import read_record
from halls_shared.schema import Amount, Record

MAX_FAVOURS = 16
MAX_PRESTIGE = 10_000
MAX_UPGRADE_LEVEL = 999
"""No price can be met this far up, even with Infinite Scaling."""


class Favour(Record, frozen=True):
    """A bonus that the town sends along, such as a rumour or the sum of the Legacies."""

    name: str
    art: str
    boosts: Annotated[tuple[Boost, ...], Meta(max_length=16)]


class Loadout(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    upgrades: Levels = ()
    hero: Champion | None = None
    """For a duel, in which the hero's own upgrades count."""
    prestige: Annotated[int, Meta(ge=0, le=MAX_PRESTIGE)] = 0
    perks: tuple[str, ...] = ()
    lore: tuple[str, ...] = ()
    """The fragments known. Their bonuses apply, and a Memory Fragment holds another."""
    favours: Annotated[tuple[Favour, ...], Meta(max_length=MAX_FAVOURS)] = ()
    gear: Annotated[tuple[Item, ...], Meta(max_length=len(SLOTS))] = ()
    """Each is put on in the first free slot that it fits."""
    supplies: Levels = ()
    xp: Annotated[int, Meta(ge=0, le=MAX_AMOUNT)] = 0
    trials: tuple[str, ...] = ()
    dungeon: str = ""
    """Unset, it is the mode's own."""
    record: Amount = 0
    """The deepest floor of the Halls since the last prestige, by which a key's dungeon is measured."""
    points: Annotated[int, Meta(ge=0, le=MAX_AMOUNT)] = 0
    """What ascending would pay by the runs so far. Zero means that it is not open yet."""


def highest_level(content: Content, upgrade: Upgrade, perks: Iterable[str]) -> int:
    is_uncapped = upgrade.is_endless and content.unlocks(perks, Feature.INFINITE_SCALING)
    return MAX_UPGRADE_LEVEL if is_uncapped else upgrade.max_level


def loadout_of(levels: Mapping[str, int], content: Content, perks: Collection[str] = ()) -> Loadout:
    """Holds to the content's upgrades, perks and limits, which a host may have changed since the purchase."""
    bought = [row for row in content.upgrades if levels.get(row.id)]
    return Loadout(
        tuple((row.id, min(levels[row.id], highest_level(content, row, perks))) for row in bought),
        perks=tuple(row.id for row in content.perks if row.id in perks),
    )


def write_loadout(levels: Mapping[str, int], content: Content) -> bytes:
    return msgspec.msgpack.encode(loadout_of(levels, content))


def standard_loadout(content: Content) -> bytes:
    return write_loadout(content.balance.standard_upgrades, content)


def fits_content(upgrades: Levels, content: Content, perks: Collection[str] = ()) -> bool:
    is_known = upgrades == loadout_of(dict(upgrades), content, perks).upgrades
    return is_known and all(level > 0 for _, level in upgrades)


def read_loadout(data: bytes, content: Content) -> Loadout:
    loadout = read_record(data, Loadout, "loadout")
    if not fits_content(loadout.upgrades, content, loadout.perks):
        raise Refused("The loadout has upgrades or levels that this content does not.")
    for what, names, table in (
        ("perk", loadout.perks, content.perk),
        ("fragment", loadout.lore, content.fragment),
        ("challenge", loadout.trials, content.trial),
        ("consumable", [name for name, _ in loadout.supplies], content.consumable),
        ("dungeon", [loadout.dungeon] if loadout.dungeon else [], content.dungeon),
    ):
        for index, name in enumerate(names):
            if name not in table:
                raise Refused(f"The loadout has a {what} that this content does not: {name!r}.")
            if name in names[:index]:
                raise Refused(f"The loadout has the {what} {name!r} twice.")
    if any(count < 1 for _, count in loadout.supplies):
        raise Refused("The loadout has fewer than one of a consumable.")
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
