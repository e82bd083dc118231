"""How items are drawn, and what one is worth. Luck and pity move the thresholds, never the draws."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from msgspec.structs import replace

from halls_shared.amounts import PERMILLE, scale
from halls_shared.delve.rules.scaling import floor_gold
from halls_shared.delve.schema.effects import Boost, Stat
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.entries import Affix, ItemBase, Slot, Unique
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import MAX_FLOOR, SLOTS, Item
from halls_shared.rng import Stream

MAX_AFFIXES_A_SIDE = 2
_GROW_WITH_DEPTH = (Stat.HEALTH, Stat.ATTACK, Stat.DEFENSE)


def rarity_for(content: Content, draw: int, luck: int) -> int:
    """The rarity for a draw below 1000, where low is rare. One past the table's end drops as its last."""
    drops, threshold = content.balance.drops, 0
    luck_factor = PERMILLE + luck * drops.luck_bonus
    for rank in range(len(drops.rarity_chances) - 1, 0, -1):
        threshold += drops.rarity_chances[rank]
        if draw < scale(threshold, luck_factor):
            return min(rank, len(content.rarities) - 1)
    return 0


def draw_item(
    content: Content,
    dice: Stream,
    floor: int,
    luck: int,
    at_least: int,
    features: Collection[Feature] = frozenset(),
    *,
    is_abyssal: bool = False,
) -> Item:
    """In the Abyss, the first affix is one of its own."""
    rarity = max(rarity_for(content, dice.below(PERMILLE), luck), at_least)
    if Feature.MYTHICS not in features and rarity == content.rarity_rank(content.balance.drops.mythic_rarity):
        rarity = max(0, rarity - 1)
    base = _draw_base(content, dice, content.rarities[rarity].id, features)
    pool = dice.shuffled(_affixes_for(content, base.slot, is_abyssal=False))
    if is_abyssal:
        pool[:0] = dice.shuffled(_affixes_for(content, base.slot, is_abyssal=True))[:1]
    return Item(base.id, floor, rarity, _first_affixes(pool, content.rarities[rarity].affixes))


@lru_cache(maxsize=256)
def _affixes_for(content: Content, slot: Slot, is_abyssal: bool) -> tuple[Affix, ...]:
    return tuple(affix for affix in content.affixes if slot in affix.slots and affix.is_abyssal == is_abyssal)


@lru_cache(maxsize=256)
def _uniques_of(content: Content, rarity: str) -> tuple[Unique, ...]:
    return tuple(row for row in content.uniques if row.rarity == rarity)


def _draw_base(content: Content, dice: Stream, rarity: str, features: Collection[Feature]) -> ItemBase:
    drops, ordinary = content.balance.drops, dice.pick(content.items)
    if uniques := _uniques_of(content, rarity):
        return dice.pick(uniques)
    if rarity == drops.set_rarity and Feature.SETS in features and dice.chance(drops.set_chance):
        return dice.pick(dice.pick(content.sets).pieces)
    return ordinary


def _first_affixes(pool: Sequence[Affix], count: int) -> tuple[str, ...]:
    allowed: list[str] = []
    on_side = {True: 0, False: 0}
    for affix in pool:
        if len(allowed) == count:
            break
        if on_side[affix.prefix] < MAX_AFFIXES_A_SIDE:
            on_side[affix.prefix] += 1
            allowed.append(affix.id)
    return tuple(allowed)


def can_temper(content: Content, item: Item) -> bool:
    better = content.rarities[item.rarity + 1 :]
    return bool(better) and not _uniques_of(content, better[0].id)


def tempered(content: Content, dice: Stream, item: Item) -> Item:
    """One rarity better. It keeps its affixes, and draws any more that it is due."""
    slot, own = content.item[item.base].slot, [content.affix[name] for name in item.affixes]
    new = [row for row in _affixes_for(content, slot, is_abyssal=False) if row not in own]
    affixes = _first_affixes(own + dice.shuffled(new), content.rarities[item.rarity + 1].affixes)
    return replace(item, rarity=item.rarity + 1, affixes=affixes)


def flaw_in_item(content: Content, item: Item) -> str:
    """The first part of an item that this content could not have made, if any."""
    if item.base not in content.item:
        return "a kind"
    if not 0 <= item.floor <= MAX_FLOOR:
        return "a floor"
    if not 0 <= item.rarity < len(content.rarities):
        return "a rarity"
    slot, names = content.item[item.base].slot, item.affixes
    are_known = all(name in content.affix and slot in content.affix[name].slots for name in names)
    is_sound = are_known and len(set(names)) == len(names) <= content.rarities[item.rarity].affixes
    return "" if is_sound else "an affix"


def base_boosts(content: Content, item: Item) -> tuple[Boost, ...]:
    """The item's own figures, without its affixes. Drawbacks do not grow."""
    power = content.rarities[item.rarity].power
    depth = PERMILLE + item.floor * content.balance.drops.power_per_floor
    return tuple(
        replace(
            boost,
            flat=max(1, scale(boost.flat, power, depth if boost.stat in _GROW_WITH_DEPTH else PERMILLE)),
        )
        if boost.flat > 0
        else boost
        for boost in content.item[item.base].boosts
    )


def slots_for(content: Content, item: Item) -> list[int]:
    return [index for index, slot in enumerate(SLOTS) if slot is content.item[item.base].slot]


def item_value(content: Content, item: Item, share: int) -> int:
    """A share of the item's list price."""
    power = content.rarities[item.rarity].power
    return floor_gold(content.balance, item.floor, content.balance.economy.item_price, power, share)


def salvage_value(content: Content, item: Item) -> int:
    return item_value(content, item, content.balance.economy.salvage_share)


def material_value(content: Content, item: Item) -> int:
    """What it breaks into at home."""
    plain = 1 + item.floor // content.balance.economy.floors_per_material
    power = content.rarities[item.rarity].power
    return max(1, scale(plain, power, power))
