"""The Guildhall's upgrades: their prices, their locks, and buying them."""

from halls_shared.amounts import compound
from halls_shared.contract import Command, refuse_for
from halls_shared.delve.account import standing, wallet
from halls_shared.delve.account.document import Progress
from halls_shared.delve.account.orders import number_in
from halls_shared.delve.loadout import MAX_UPGRADE_LEVEL, highest_level
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.entries import Upgrade
from halls_shared.delve.schema.pack import Content

_USELESS_WITHOUT = {
    Stat.SALVAGER: Feature.CRAFTING,
    Stat.CRAFT_SPEED: Feature.CRAFTING,
    Stat.TAVERN_BEDS: Feature.TAVERN,
}


def cost(upgrade: Upgrade, level: int) -> int:
    """The price of the level after this one."""
    return compound(upgrade.cost, upgrade.cost_growth, level)


def level_of(content: Content, progress: Progress, upgrade: Upgrade) -> int:
    """No more than its limit, which a host may have lowered."""
    return min(progress.upgrades.get(upgrade.id, 0), highest_level(content, upgrade, progress.perks))


def levels_left(content: Content, progress: Progress, upgrade: Upgrade) -> int:
    return highest_level(content, upgrade, progress.perks) - level_of(content, progress, upgrade)


def price(content: Content, progress: Progress, upgrade: Upgrade, count: int) -> int:
    level = level_of(content, progress, upgrade)
    return sum(cost(upgrade, level + step) for step in range(count))


def affordable(content: Content, progress: Progress, upgrade: Upgrade) -> int:
    """How many levels the account's gold would buy."""
    level, gold, most = (
        level_of(content, progress, upgrade),
        progress.gold,
        levels_left(content, progress, upgrade),
    )
    for count in range(most):
        gold -= cost(upgrade, level + count)
        if gold < 0:
            return count
    return most


def why_locked(content: Content, progress: Progress, upgrade: Upgrade) -> str:
    """Nothing is on sale that would do nothing for its buyer."""
    feature = _USELESS_WITHOUT.get(upgrade.stat)
    if feature and (reason := standing.why_locked(content, progress, feature)):
        return reason
    if upgrade.stat is Stat.AWAY_HOURS:
        hours = standing.stat(content, progress, upgrade.stat)
        for keepsake in standing.owned_keepsakes(content, progress):
            if keepsake.away_hours >= hours + upgrade.flat:
                return f"{keepsake.name} does this already."
    return f"Reach floor {upgrade.from_floor:,}." if progress.record < upgrade.from_floor else ""


def why_not_buy(content: Content, progress: Progress, name: str, count: int = 1) -> str:
    if name not in content.upgrade:
        return "The Delve has no such upgrade."
    upgrade = content.upgrade[name]
    if not (left := levels_left(content, progress, upgrade)):
        return f"{upgrade.name} is at its highest level."
    if count > left:
        return f"{upgrade.name} has only {left:,} more to buy."
    locked = why_locked(content, progress, upgrade)
    return locked or wallet.why_short(progress, wallet.GOLD, price(content, progress, upgrade, count))


def buy(content: Content, progress: Progress, command: Command) -> None:
    count = number_in(command, 1, MAX_UPGRADE_LEVEL, default=1)
    refuse_for(why_not_buy(content, progress, command.target, count))
    _raise(content, progress, content.upgrade[command.target], count)


def has_steward(content: Content, progress: Progress) -> bool:
    return any(row.has_steward for row in standing.owned_keepsakes(content, progress))


def on_sale(content: Content, progress: Progress, category: str = "") -> list[Upgrade]:
    """Those of which a level can be bought now, in one category or in all."""
    rows = [row for row in content.upgrades if category in ("", row.category)]
    return [row for row in rows if not why_not_buy(content, progress, row.id)]


def why_not_buy_all(content: Content, progress: Progress, category: str = "") -> str:
    if not has_steward(content, progress):
        return "You have no steward. Abyss Tokens hire one at the Rift."
    return "" if on_sale(content, progress, category) else "There is nothing here that you can afford."


def buy_all(content: Content, progress: Progress, command: Command) -> None:
    """The steward buys the cheapest level of the category, or of all, until the gold runs out."""
    refuse_for(why_not_buy_all(content, progress, command.target))
    prices = {row.id: price(content, progress, row, 1) for row in on_sale(content, progress, command.target)}
    while prices and prices[name := min(prices, key=prices.__getitem__)] <= progress.gold:
        upgrade = content.upgrade[name]
        _raise(content, progress, upgrade, 1)
        prices[name] = price(content, progress, upgrade, 1)
        if not levels_left(content, progress, upgrade):
            del prices[name]


def _raise(content: Content, progress: Progress, upgrade: Upgrade, count: int) -> None:
    wallet.spend(progress, wallet.GOLD, price(content, progress, upgrade, count))
    progress.upgrades[upgrade.id] = level_of(content, progress, upgrade) + count
