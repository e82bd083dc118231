"""All that an account owns, as the ledger counts it, and moving it in and out."""

from collections import Counter

from halls_shared.contract import Refused
from halls_shared.delve.account import goods, stash, wallet
from halls_shared.delve.account.document import Progress
from halls_shared.delve.rules.items import flaw_in_item
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Item
from halls_shared.delve.town import works
from halls_shared.documents import check_holding


def holdings(content: Content, progress: Progress) -> dict[str, int]:
    """Counts what a host has removed too, so that editing the content cannot unbalance the ledger."""
    held = Counter({currency: wallet.balance(progress, currency) for currency in wallet.NOUNS})
    held.update(goods.item_id(item) for item in progress.stash)
    held.update(goods.item_id(item, goods.BLUEPRINT) for item in progress.blueprints)
    held.update({goods.supply_id(name): count for name, count in progress.supplies.items()})
    held.update(+Counter(works.holdings(content, progress)))
    return dict(held)


def give(content: Content, progress: Progress, holding: str, amount: int) -> None:
    """Refuses goods for which there is no room, since their giver can keep them."""
    _check(content, holding, amount)
    if holding in wallet.NOUNS:
        wallet.earn(progress, holding, amount)
        return
    if amount > (room := _room(content, progress, holding)):
        raise Refused(f"There is room for only {room:,} more." if room > 0 else "There is no room for that.")
    if item := _item(content, holding):
        _shelf(progress, holding).extend([item] * amount)
    else:
        stash.store_supply(content, progress, goods.supply_named(holding), amount)


def take(content: Content, progress: Progress, holding: str, amount: int) -> None:
    _check(content, holding, amount)
    if holding in wallet.NOUNS:
        wallet.spend(progress, holding, amount)
        return
    item, supply = _item(content, holding), goods.supply_named(holding)
    held = _shelf(progress, holding).count(item) if item else progress.supplies.get(supply, 0)
    if amount > held:
        raise Refused(f"You have only {held:,} of those." if held else "You have none of those.")
    if not item:
        stash.set_supply(progress, supply, held - amount)
        return
    for _ in range(amount):
        stash.remove(_shelf(progress, holding), item)


def _check(content: Content, holding: str, amount: int) -> None:
    known = [*wallet.NOUNS, *map(goods.supply_id, content.consumable)]
    check_holding([holding] if _item(content, holding) else known, holding, amount)


def _item(content: Content, holding: str) -> Item | None:
    item = goods.item_named(holding) if goods.kind_of(holding) in (goods.ITEM, goods.BLUEPRINT) else None
    return item if item and not flaw_in_item(content, item) else None


def _shelf(progress: Progress, holding: str) -> list[Item]:
    return progress.stash if goods.kind_of(holding) == goods.ITEM else progress.blueprints


def _room(content: Content, progress: Progress, holding: str) -> int:
    plan = content.account
    return {
        goods.ITEM: stash.room(content, progress),
        goods.BLUEPRINT: plan.blueprints - len(stash.blueprints(content, progress)),
        goods.SUPPLY: plan.supplies - progress.supplies.get(goods.supply_named(holding), 0),
    }[goods.kind_of(holding)]
