"""Items as the player reads them, and how one compares with what is worn."""

from msgspec import Struct

from halls_shared.delve.rules.appraisal import gain_from, kit_with
from halls_shared.delve.rules.items import base_boosts, salvage_value, slots_for
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.entries import Slot
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Item
from halls_shared.delve.views.names import item_name
from halls_shared.delve.views.stats import StatLine, stat_line
from halls_shared.delve.views.text import Teller, boost_text


class ItemView(Struct, frozen=True):
    name: str
    art: str
    slot: Slot
    rarity: int
    """From 0 for Common."""
    rarity_name: str
    floor: int
    stats: tuple[str, ...]
    affixes: tuple[str, ...]
    salvage: int


class Comparison(Struct, frozen=True):
    slot: int
    worn: ItemView | None
    changes: tuple[StatLine, ...]
    """What would happen to the hero's stats, with signs."""
    gain_permille: int
    """A rough verdict: above zero is better."""


def item_view(content: Content, item: Item) -> ItemView:
    base, affixes = content.item[item.base], [content.affix[name] for name in item.affixes]
    return ItemView(
        item_name(content, item),
        base.art,
        base.slot,
        item.rarity,
        content.rarities[item.rarity].name,
        item.floor,
        stats=tuple(map(boost_text, base_boosts(content, item))),
        affixes=tuple(" ".join(Teller(content).effect(affix.effect)) for affix in affixes),
        salvage=salvage_value(content, item),
    )


def worn_views(run: Run) -> list[ItemView | None]:
    """In the order of `state.SLOTS`."""
    return [item_view(run.content, item) if item else None for item in run.hero.worn]


def bag_views(run: Run) -> list[ItemView | None]:
    """One for each space of the bag."""
    views: list[ItemView | None] = [item_view(run.content, item) for item in run.hero.bag]
    return views + [None] * (run.stat(run.hero, Stat.BAG) - len(views))


def compare(run: Run, item: Item) -> list[Comparison]:
    """One for each slot that the item fits: two for a ring."""
    return [_comparison(run, item, slot) for slot in slots_for(run.content, item)]


def _comparison(run: Run, item: Item, slot: int) -> Comparison:
    now, then, worn = run.kit(run.hero).steady, kit_with(run, item, slot).steady, run.hero.worn[slot]
    changes = [
        stat_line(stat, then[stat] - now[stat], signed=True) for stat in Stat if then[stat] != now[stat]
    ]
    return Comparison(
        slot, item_view(run.content, worn) if worn else None, tuple(changes), gain_from(run, item, slot)
    )
