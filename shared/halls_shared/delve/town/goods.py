"""What crates and stalls hold: how it is drawn, whether there is room for it, and where it goes."""

from collections.abc import Sequence
from typing import TypeVar

from halls_shared.amounts import saturate
from halls_shared.delve.rules.items import draw_item
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.schema.town import Kind, Lot, Site
from halls_shared.delve.state import Item
from halls_shared.delve.town.estate import Estate
from halls_shared.delve.town.state import Goods
from halls_shared.rng import Stream

AnyLot = TypeVar("AnyLot", bound=Lot)
STASH_IS_FULL = "Your stash is full. Make room at the Gate."


def material_value(content: Content, item: Item) -> int:
    return 2 * (1 + item.rarity) * (10 + item.floor) // 10


def lots_on_offer(estate: Estate, lots: Sequence[AnyLot]) -> list[AnyLot]:
    """Blueprints turn up only once there is a forge to use them."""
    return [lot for lot in lots if lot.kind is not Kind.BLUEPRINT or estate.is_open(Site.FORGE)]


def draw_lot(estate: Estate, lots: Sequence[AnyLot], dice: Stream) -> AnyLot:
    return dice.weighted([(lot, lot.weight) for lot in lots_on_offer(estate, lots)])


def draw_goods(estate: Estate, lot: Lot, dice: Stream, floor: int) -> Goods:
    content = estate.content
    if lot.kind in (Kind.GEAR, Kind.BLUEPRINT):
        return Goods(lot.kind, item=draw_item(content, dice, floor, 0, content.rarity_rank(lot.at_least)))
    if lot.kind is Kind.SUPPLY:
        amount = min(lot.amount, content.balance.heroes.max_supply)
        return Goods(lot.kind, amount, consumable=dice.pick(content.consumables).id)
    grown = {Kind.GOLD: estate.gold(lot.amount), Kind.MATERIALS: estate.materials(lot.amount)}
    return Goods(lot.kind, grown.get(lot.kind, lot.amount))


def stash_room(estate: Estate) -> int:
    return max(0, estate.stat(Stat.STASH) - len(estate.progress.stash))


def why_no_room(estate: Estate, goods: Goods) -> str:
    progress, most = estate.progress, estate.content.balance.heroes.max_supply
    if goods.kind is Kind.GEAR and not stash_room(estate):
        return STASH_IS_FULL
    if goods.kind is Kind.BLUEPRINT and goods.item in progress.blueprints:
        return "You have that blueprint already."
    if goods.kind is Kind.BLUEPRINT and len(progress.blueprints) >= estate.plan.forge.blueprints:
        return "The Forge has no room for another blueprint. Burn one there."
    if goods.kind is Kind.SUPPLY and progress.supplies.get(goods.consumable, 0) + goods.amount > most:
        return f"You can store only {most} of each consumable."
    return ""


def receive(estate: Estate, goods: Goods) -> None:
    progress = estate.progress
    if goods.item:
        (progress.stash if goods.kind is Kind.GEAR else progress.blueprints).append(goods.item)
    elif goods.kind is Kind.SUPPLY:
        progress.supplies[goods.consumable] = progress.supplies.get(goods.consumable, 0) + goods.amount
    else:
        # The other kinds are named as the account's balances are.
        setattr(progress, goods.kind, saturate(getattr(progress, goods.kind) + goods.amount))
