"""What the account keeps between runs: items, blueprints and supplies, and salvaging them.

Nothing that comes home is turned away. Items past the stash's limit wait in the overflow, and only when that
is full too is its cheapest salvaged. What a host has removed from the content stays stored, but unseen.
"""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from halls_shared.contract import Command, Refused
from halls_shared.delve.account import standing, wallet
from halls_shared.delve.account.document import Progress
from halls_shared.delve.account.goods import item_named
from halls_shared.delve.rules.items import flaw_in_item, material_value
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Item


def sound(content: Content, items: Iterable[Item]) -> list[Item]:
    return [item for item in items if not flaw_in_item(content, item)]


def worth(content: Content, item: Item) -> tuple[int, int]:
    """Orders items from the first to be given up to the last."""
    return material_value(content, item), item.floor


def limit(content: Content, progress: Progress) -> int:
    added = sum(row.stash for row in standing.owned_keepsakes(content, progress))
    return standing.stat(content, progress, Stat.STASH) + added


def stashed(content: Content, progress: Progress) -> list[Item]:
    return sound(content, progress.stash)[: limit(content, progress)]


def overflow(content: Content, progress: Progress) -> list[Item]:
    return sound(content, progress.stash)[limit(content, progress) :]


def room(content: Content, progress: Progress) -> int:
    return limit(content, progress) - len(stashed(content, progress))


def blueprints(content: Content, progress: Progress) -> list[Item]:
    return sound(content, progress.blueprints)


def supplies(content: Content, progress: Progress) -> dict[str, int]:
    return {row.id: progress.supplies[row.id] for row in content.consumables if row.id in progress.supplies}


def store(content: Content, progress: Progress, items: Iterable[Item]) -> int:
    """Returns how many were salvaged for want of room."""
    progress.stash += items
    return _thin(content, progress, progress.stash, overflow(content, progress), content.account.overflow)


def store_blueprints(content: Content, progress: Progress, items: Iterable[Item]) -> int:
    """Returns how many were salvaged: second copies, which are of no use, and those that found no room."""
    copies = 0
    for item in items:
        if item in progress.blueprints:
            wallet.earn(progress, wallet.MATERIALS, material_value(content, item))
            copies += 1
        else:
            progress.blueprints.append(item)
    kept = blueprints(content, progress)
    return copies + _thin(content, progress, progress.blueprints, kept, content.account.blueprints)


def store_supply(content: Content, progress: Progress, name: str, count: int) -> None:
    held = progress.supplies.get(name, 0)
    set_supply(progress, name, max(held, min(held + count, content.account.supplies)))


def set_supply(progress: Progress, name: str, count: int) -> None:
    progress.supplies[name] = count
    if not count:
        del progress.supplies[name]


def remove(items: list[Item], item: Item) -> None:
    """The last copy goes, so that one in the overflow goes before its twin in the stash."""
    del items[len(items) - 1 - items[::-1].index(item)]


def scrap(content: Content, progress: Progress, rarity: int) -> list[Item]:
    """The items of this rarity or a lower one, but for those planned for the next run."""
    spare = Counter(sound(content, progress.stash)) - Counter(filter(None, progress.plan.gear))
    return [item for item in spare.elements() if item.rarity <= rarity]


def find(items: list[Item], name: str, where: str) -> Item:
    item = item_named(name)
    if item is None or item not in items:
        raise Refused(f"That is not {where}.")
    return item


def salvage(content: Content, progress: Progress, command: Command) -> None:
    item = find(sound(content, progress.stash), command.target, "in your stash")
    break_up(content, progress, progress.stash, [item])


def salvage_blueprint(content: Content, progress: Progress, command: Command) -> None:
    item = find(blueprints(content, progress), command.target, "among your blueprints")
    break_up(content, progress, progress.blueprints, [item])


def salvage_all(content: Content, progress: Progress, command: Command) -> None:
    if all(rarity.id != command.target for rarity in content.rarities):
        raise Refused("The Delve has no such rarity.")
    if not (items := scrap(content, progress, content.rarity_rank(command.target))):
        raise Refused("You have nothing so plain to salvage.")
    break_up(content, progress, progress.stash, items)


def _thin(content: Content, progress: Progress, shelf: list[Item], among: list[Item], most: int) -> int:
    excess = sorted(among, key=partial(worth, content))[: max(0, len(among) - most)]
    break_up(content, progress, shelf, excess)
    return len(excess)


def break_up(content: Content, progress: Progress, shelf: list[Item], items: Iterable[Item]) -> None:
    for item in items:
        remove(shelf, item)
        wallet.earn(progress, wallet.MATERIALS, material_value(content, item))
