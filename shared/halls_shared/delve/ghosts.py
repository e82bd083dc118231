"""A hero as a record: what `ghost` writes, what an account keeps for duels, and the checks on both."""

import msgspec

from halls_shared.contract import Refused
from halls_shared.delve.loadout import Loadout, fits_content
from halls_shared.delve.schema.entries import Slot
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import MAX_LEVEL, SLOTS, Champion, Item, State
from halls_shared.simulation import MAX_STEPS

VERSION = 1
MAX_BOONS = 64
MAX_FLOOR = MAX_STEPS * 9
"""No input goes further down than the deepest rift."""


class _Versioned(msgspec.Struct, frozen=True):
    version: int


class _Record(_Versioned, frozen=True, forbid_unknown_fields=True):
    hero: Champion


def champion_of(state: State, loadout: Loadout, content: Content) -> Champion | None:
    """Wounds, the bag and whatever lasts only a few floors stay behind. None until a class is chosen."""
    hero = state.hero
    if not hero.kind:
        return None
    boons = tuple(held.id for held in hero.boons if not content.boon[held.id].floors)
    return Champion(hero.kind, hero.level, state.floor, tuple(hero.worn), boons[:MAX_BOONS], loadout.upgrades)


def write_ghost(champion: Champion | None) -> bytes:
    return msgspec.msgpack.encode(_Record(VERSION, champion)) if champion else b""


def read_ghost(data: bytes, content: Content) -> Champion | None:
    if not data:
        return None
    try:
        if msgspec.msgpack.decode(data, type=_Versioned).version != VERSION:
            raise Refused("The ghost's record is from another release: update Halls of Ruin.")
        champion = msgspec.msgpack.decode(data, type=_Record).hero
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refused(f"The ghost's record cannot be read: {error}.") from error
    if flaw := flaw_in(champion, content):
        raise Refused(f"The ghost has {flaw} that this content does not allow.")
    return champion


def flaw_in(champion: Champion, content: Content) -> str:
    """The first part of a hero that no run on this content could have made, if any."""
    worn, boons = champion.worn, champion.boons
    checks = {
        "a class": champion.kind in content.hero_class,
        "a level": 1 <= champion.level <= MAX_LEVEL,
        "a floor": 0 <= champion.floor <= MAX_FLOOR,
        "gear": len(worn) == len(SLOTS)
        and all(_is_wearable(item, slot, content) for item, slot in zip(worn, SLOTS, strict=True) if item),
        "boons": len(boons) <= MAX_BOONS and all(name in content.boon for name in boons),
        "upgrades": fits_content(champion.upgrades, content),
    }
    return next((part for part, is_sound in checks.items() if not is_sound), "")


def _is_wearable(item: Item, slot: Slot, content: Content) -> bool:
    return (
        item.base in content.item
        and content.item[item.base].slot is slot
        and 0 <= item.floor <= MAX_FLOOR
        and 0 <= item.rarity < len(content.rarities)
        and len(set(item.affixes)) == len(item.affixes) <= content.rarities[item.rarity].affixes
        and all(name in content.affix and slot in content.affix[name].slots for name in item.affixes)
    )
