"""Shops: their stock, their prices and buying."""

from halls_shared.amounts import PERMILLE
from halls_shared.delve.rules import spoils
from halls_shared.delve.rules.items import item_value
from halls_shared.delve.rules.run import Run
from halls_shared.delve.rules.scaling import floor_gold
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.state import Item, Ware
from halls_shared.delve.tallies import Tally


def open_shop(run: Run, at_least: str | None = None) -> None:
    content, economy, state = run.content, run.balance.economy, run.state
    least, rare = content.rarity_rank(at_least), content.rarity_rank(run.balance.drops.pity_rarity)
    owed = rare if state.shops_since_rare + 1 >= run.balance.drops.pity_shops else 0
    items = [
        spoils.draw_here(run, run.stream("wares", shelf), least if shelf else max(least, owed))
        for shelf in range(economy.shop_items)
    ]
    state.shops_since_rare = 0 if any(item.rarity >= rare for item in items) else state.shops_since_rare + 1
    potion = run.balance.heroes.potion
    others = run.stream("supplies").shuffled([row.id for row in content.consumables if row.id != potion])
    supplies = [potion, *others][: economy.shop_supplies]
    run.state.wares = [*map(Ware, items), *map(Ware, supplies)]


def price_of(run: Run, ware: Ware) -> int:
    share = PERMILLE - run.stat(run.hero, Stat.DISCOUNT)
    if isinstance(ware.goods, Item):
        return item_value(run.content, ware.goods, share)
    return floor_gold(run.balance, run.depth, run.content.consumable[ware.goods].price, share)


def why_not_pay(run: Run, price: int) -> str:
    return f"You need {price - run.state.gold:,} more gold." if price > run.state.gold else ""


def why_not_buy(run: Run, index: int) -> str:
    if not 0 <= index < len(run.state.wares):
        return "The shop has no such ware."
    ware = run.state.wares[index]
    if ware.sold:
        return "That is sold."
    if isinstance(ware.goods, str) and not spoils.supply_room(run, ware.goods):
        return "You cannot carry more of those."
    return why_not_pay(run, price_of(run, ware))


def buy(run: Run, index: int) -> None:
    ware = run.state.wares[index]
    ware.sold = True
    run.count(Tally.PURCHASES)
    spoils.change_gold(run, -price_of(run, ware))
    if isinstance(ware.goods, Item):
        spoils.come_by(run, ware.goods)
    else:
        spoils.gain_supply(run, ware.goods, 1)
