"""Wearing, stowing, swapping and salvaging items, and what events do to those that are worn."""

from halls_shared.delve import events
from halls_shared.delve.rules.items import can_temper, salvage_value, slots_for, tempered
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.spoils import change_gold
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import Item


def _why_not_fit(run: Run, item: Item, slot: int) -> str:
    return "" if slot in slots_for(run.content, item) else "That item is not worn there."


def why_not_wear(run: Run, slot: int) -> str:
    return _why_not_fit(run, run.state.drops[0], slot)


def why_not_stow(run: Run) -> str:
    return "Your bag is full." if len(run.hero.bag) >= run.stat(run.hero, Stat.BAG) else ""


def why_not_scrap(run: Run, index: int) -> str:
    return "" if 0 <= index < len(run.hero.bag) else "Your bag holds nothing there."


def why_not_swap(run: Run, index: int, slot: int) -> str:
    return why_not_scrap(run, index) or _why_not_fit(run, run.hero.bag[index], slot)


def wear(run: Run, slot: int) -> None:
    if replaced := _put_on(run, run.state.drops.pop(0), slot):
        (_salvage if why_not_stow(run) else _stow)(run, replaced)


def stow(run: Run) -> None:
    _stow(run, run.state.drops.pop(0))


def salvage(run: Run) -> None:
    _salvage(run, run.state.drops.pop(0))


def swap(run: Run, index: int, slot: int) -> None:
    if replaced := _put_on(run, run.hero.bag.pop(index), slot):
        run.hero.bag.insert(index, replaced)


def scrap(run: Run, index: int) -> None:
    _salvage(run, run.hero.bag.pop(index))


def to_temper(run: Run) -> Item | None:
    worn = [item for item in run.hero.worn if item and can_temper(run.content, item)]
    return min(worn, key=lambda item: (item.rarity, -item.floor), default=None)


def temper(run: Run) -> None:
    if item := to_temper(run):
        better = run.hero.worn[run.hero.worn.index(item)] = tempered(run.content, run.stream("temper"), item)
        run.refit()
        run.emit(events.ItemTempered(better))


def to_forfeit(run: Run) -> Item | None:
    return min(filter(None, run.hero.worn), key=lambda item: salvage_value(run.content, item), default=None)


def forfeit(run: Run) -> None:
    if item := to_forfeit(run):
        hand_over(run, item)


def hand_over(run: Run, item: Item) -> None:
    run.hero.worn[run.hero.worn.index(item)] = None
    run.refit()
    run.emit(events.ItemTraded(item))


def _put_on(run: Run, item: Item, slot: int) -> Item | None:
    """Raises the limit of health but never health itself, or swapping would be a free potion."""
    replaced, run.hero.worn[slot] = run.hero.worn[slot], item
    run.refit()
    run.emit(events.ItemWorn(item, slot))
    return replaced


def _stow(run: Run, item: Item) -> None:
    run.hero.bag.append(item)
    run.emit(events.ItemStowed(item))


def _salvage(run: Run, item: Item) -> None:
    run.emit(events.ItemSalvaged(item))
    change_gold(run, salvage_value(run.content, item))
