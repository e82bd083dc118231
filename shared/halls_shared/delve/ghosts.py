"""A hero as a record: what `ghost` writes, what an account keeps for duels, and the checks on both."""

import msgspec

from halls_shared.contract import Refused
from halls_shared.delve.loadout import Loadout, fits_content, loadout_of
from halls_shared.delve.rules.items import flaw_in_item
from halls_shared.delve.schema.entries import Slot
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import MAX_FLOOR, MAX_LEVEL, SLOTS, Champion, Item, State
from halls_shared.records import Versioned, read_ghost_record

VERSION = 1
MAX_BOONS = 64


class _Record(Versioned, frozen=True, forbid_unknown_fields=True):
    hero: Champion


def champion_of(state: State, loadout: Loadout, content: Content) -> Champion | None:
    """None until a class is chosen.

    Wounds, the bag, whatever lasts only a few floors, and what perks add beyond a subclass stay behind.
    """
    hero = state.hero
    if not hero.kind:
        return None
    boons = tuple(held.id for held in hero.boons if not content.boon[held.id].floors)
    upgrades = loadout_of(dict(loadout.upgrades), content).upgrades
    worn, talents = tuple(hero.worn), tuple(hero.talents)
    return Champion(
        hero.kind, hero.level, state.floor, worn, boons[:MAX_BOONS], upgrades, hero.subclass, talents
    )


def write_ghost(champion: Champion | None) -> bytes:
    return msgspec.msgpack.encode(_Record(VERSION, champion)) if champion else b""


def read_ghost(data: bytes, content: Content) -> Champion | None:
    if not data:
        return None
    champion = read_ghost_record(data, _Record, VERSION).hero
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
        "a calling": _is_called_soundly(champion, content),
    }
    return next((part for part, is_sound in checks.items() if not is_sound), "")


def _is_called_soundly(champion: Champion, content: Content) -> bool:
    row, talents = content.subclass.get(champion.subclass), champion.talents
    if champion.second_class:
        return False
    if row is None:
        return not champion.subclass and not talents
    is_from_tree = all(name in pair for name, pair in zip(talents, row.tree, strict=False))
    return row.hero_class == champion.kind and len(talents) <= len(row.tree) and is_from_tree


def _is_wearable(item: Item, slot: Slot, content: Content) -> bool:
    return not flaw_in_item(content, item) and content.item[item.base].slot is slot
