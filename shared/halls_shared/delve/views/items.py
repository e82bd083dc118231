"""Items as the player reads them, and how one compares with what is worn."""

from collections.abc import Sequence

from msgspec import Struct

from halls_shared.delve.rules.appraisal import gain_from, kit_with
from halls_shared.delve.rules.builds import pieces_worn, set_bonuses
from halls_shared.delve.rules.items import base_boosts, salvage_value, slots_for
from halls_shared.delve.rules.run import Run
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.entries import Slot
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Item
from halls_shared.delve.views.names import item_name
from halls_shared.delve.views.stats import StatLine, stat_line
from halls_shared.delve.views.text import Teller


class BonusView(Struct, frozen=True):
    pieces: int
    text: str
    is_active: bool


class SetView(Struct, frozen=True):
    name: str
    worn: int
    size: int
    bonuses: tuple[BonusView, ...]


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
    abyss_affixes: tuple[str, ...] = ()
    power_name: str = ""
    power: str = ""
    """What only a Legendary or a Mythic does."""
    item_set: SetView | None = None


class Comparison(Struct, frozen=True):
    slot: int
    worn: ItemView | None
    changes: tuple[StatLine, ...]
    """What would happen to the hero's stats, with signs."""
    gain_permille: int
    """A rough verdict: above zero is better."""
    bonuses_gained: tuple[str, ...] = ()
    bonuses_lost: tuple[str, ...] = ()
    """The names of set bonuses."""


def item_view(content: Content, item: Item, worn: Sequence[Item | None] = ()) -> ItemView:
    """`worn` counts toward its set."""
    base, teller, unique = content.item[item.base], Teller(content), content.unique.get(item.base)
    affixes = [content.affix[name] for name in item.affixes]
    return ItemView(
        item_name(content, item),
        base.art,
        base.slot,
        item.rarity,
        content.rarities[item.rarity].name,
        item.floor,
        stats=tuple(teller.boosts(base_boosts(content, item))),
        affixes=tuple(" ".join(teller.effect(affix.effect)) for affix in affixes if not affix.is_abyssal),
        salvage=salvage_value(content, item),
        abyss_affixes=tuple(" ".join(teller.effect(affix.effect)) for affix in affixes if affix.is_abyssal),
        power_name=unique.trait.name if unique else "",
        power=teller.trait(unique.trait) if unique else "",
        item_set=_set_view(content, item, worn),
    )


def _set_view(content: Content, item: Item, worn: Sequence[Item | None]) -> SetView | None:
    if (row := content.set_of.get(item.base)) is None:
        return None
    count, teller = pieces_worn(content, worn)[row.id], Teller(content)
    bonuses = [BonusView(bonus.pieces, teller.trait(bonus), count >= bonus.pieces) for bonus in row.bonuses]
    return SetView(row.name, count, len(row.pieces), tuple(bonuses))


def carried_view(run: Run, item: Item) -> ItemView:
    """With the progress that the hero has made toward its set."""
    return item_view(run.content, item, run.hero.worn)


def worn_views(run: Run) -> list[ItemView | None]:
    """In the order of `state.SLOTS`."""
    return [carried_view(run, item) if item else None for item in run.hero.worn]


def bag_views(run: Run) -> list[ItemView | None]:
    """One for each space of the bag."""
    views: list[ItemView | None] = [carried_view(run, item) for item in run.hero.bag]
    return views + [None] * (run.stat(run.hero, Stat.BAG) - len(views))


def compare(run: Run, item: Item) -> list[Comparison]:
    """One for each slot that the item fits: two for a ring."""
    return [_comparison(run, item, slot) for slot in slots_for(run.content, item)]


def _comparison(run: Run, item: Item, slot: int) -> Comparison:
    now, then, worn = run.kit(run.hero).steady, kit_with(run, item, slot).steady, run.hero.worn[slot]
    changes = [
        stat_line(stat, then[stat] - now[stat], signed=True) for stat in Stat if then[stat] != now[stat]
    ]
    after = [item if place == slot else other for place, other in enumerate(run.hero.worn)]
    had, has = ([bonus.name for bonus in set_bonuses(run.content, gear)] for gear in (run.hero.worn, after))
    return Comparison(
        slot,
        carried_view(run, worn) if worn else None,
        tuple(changes),
        gain_from(run, item, slot),
        tuple(name for name in has if name not in had),
        tuple(name for name in had if name not in has),
    )
