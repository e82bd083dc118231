"""How items are drawn, and what one is worth. Luck and pity move the thresholds, never the draws."""

from functools import lru_cache

from msgspec.structs import replace

from halls_shared.amounts import PERMILLE, scale
from halls_shared.delve.rules.scaling import floor_gold
from halls_shared.delve.schema.effects import Boost, Stat
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import SLOTS, Item
from halls_shared.rng import Stream

MAX_AFFIXES_A_SIDE = 2
_GROW_WITH_DEPTH = (Stat.HEALTH, Stat.ATTACK, Stat.DEFENSE)


def rarity_for(content: Content, draw: int, luck: int) -> int:
    """The rarity for a draw below 1000, where low is rare. One past the table's end drops as its last."""
    drops, threshold = content.balance.drops, 0
    for rank in range(len(drops.rarity_chances) - 1, 0, -1):
        threshold += drops.rarity_chances[rank]
        if draw < scale(threshold, PERMILLE + luck * drops.luck_bonus):
            return min(rank, len(content.rarities) - 1)
    return 0


def draw_item(content: Content, dice: Stream, floor: int, luck: int, at_least: int) -> Item:
    rarity = max(rarity_for(content, dice.below(PERMILLE), luck), at_least)
    base = dice.pick(content.items)
    pool = dice.shuffled([affix for affix in content.affixes if base.slot in affix.slots])
    allowed = [
        affix.id
        for index, affix in enumerate(pool)
        if sum(earlier.prefix == affix.prefix for earlier in pool[:index]) < MAX_AFFIXES_A_SIDE
    ]
    return Item(base.id, floor, rarity, tuple(allowed[: content.rarities[rarity].affixes]))


@lru_cache(maxsize=4096)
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
