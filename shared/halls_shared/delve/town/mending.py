"""Fits a stored town to content that its host has changed since."""

from halls_shared.amounts import saturate
from halls_shared.delve.rules.items import flaw_in_item
from halls_shared.delve.town.estate import Estate
from halls_shared.delve.town.state import Goods


def mend(estate: Estate) -> None:
    """Drops what the content no longer has. An order's materials come back."""
    town, plan, content = estate.town, estate.plan, estate.content
    top_rank = len(plan.tavern.ranks) - 1
    town.staff = {name: min(rank, top_rank) for name, rank in town.staff.items() if name in plan.role}
    town.offers = [name for name in town.offers if name in plan.rumour]
    town.rumours = [name for name in town.rumours if name in plan.rumour]
    town.parties = {name: work for name, work in town.parties.items() if name in plan.destination}
    town.crates = {name: count for name, count in town.crates.items() if name in plan.destination}
    town.finds = [goods for goods in town.finds if _is_known(estate, goods)]
    if town.bout and town.bout.partner not in plan.partner:
        town.bout = None
    for order in [order for order in town.orders if flaw_in_item(content, order.item)]:
        town.orders.remove(order)
        estate.progress.materials = saturate(estate.progress.materials + order.paid)


def _is_known(estate: Estate, goods: Goods) -> bool:
    if goods.item:
        return not flaw_in_item(estate.content, goods.item)
    return not goods.consumable or goods.consumable in estate.content.consumable
