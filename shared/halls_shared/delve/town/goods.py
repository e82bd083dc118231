"""What crates and stalls hold: how it is drawn, whether there is room for it, and where it goes."""

from collections.abc import Sequence
from typing import TypeVar

from halls_shared.delve.account import stash, wallet
from halls_shared.delve.rules.items import draw_item
from halls_shared.delve.schema.town import Kind, Lot, Site
from halls_shared.delve.state import Item
from halls_shared.delve.town.estate import Estate
from halls_shared.delve.town.state import Goods
from halls_shared.rng import Stream

AnyLot = TypeVar("AnyLot", bound=Lot)
STASH_IS_FULL = "Your stash is full. Make room at the Gate."


def lots_on_offer(estate: Estate, lots: Sequence[AnyLot]) -> list[AnyLot]:
    """Blueprints turn up only once there is a forge to use them."""
    return [lot for lot in lots if lot.kind is not Kind.BLUEPRINT or estate.is_open(Site.FORGE)]


def draw_lot(estate: Estate, lots: Sequence[AnyLot], dice: Stream) -> AnyLot:
    return dice.weighted([(lot, lot.weight) for lot in lots_on_offer(estate, lots)])


def draw_goods(estate: Estate, lot: Lot, dice: Stream, floor: int) -> Goods:
    content = estate.content
    if lot.kind in (Kind.GEAR, Kind.BLUEPRINT):
        least, features = content.rarity_rank(lot.at_least), content.features(estate.progress.perks)
        return Goods(lot.kind, item=draw_item(content, dice, floor, 0, least, features))
    if lot.kind is Kind.SUPPLY:
        amount = min(lot.amount, content.account.supplies)
        return Goods(lot.kind, amount, consumable=dice.pick(content.consumables).id)
    grown = {Kind.GOLD: estate.gold(lot.amount), Kind.MATERIALS: estate.materials(lot.amount)}
    return Goods(lot.kind, grown.get(lot.kind, lot.amount))


def stash_room(estate: Estate) -> int:
    return stash.room(estate.content, estate.progress)


def blueprints(estate: Estate) -> list[Item]:
    return stash.blueprints(estate.content, estate.progress)


def why_no_room(estate: Estate, goods: Goods) -> str:
    progress, most = estate.progress, estate.content.account.supplies
    if goods.kind is Kind.GEAR and not stash_room(estate):
        return STASH_IS_FULL
    if goods.kind is Kind.BLUEPRINT and goods.item in progress.blueprints:
        return "You have that blueprint already."
    if goods.kind is Kind.BLUEPRINT and len(blueprints(estate)) >= estate.content.account.blueprints:
        return "The Forge has no room for another blueprint. Burn one there."
    if goods.kind is Kind.SUPPLY and progress.supplies.get(goods.consumable, 0) + goods.amount > most:
        return f"You can store only {most} of each consumable."
    return ""


def receive(estate: Estate, goods: Goods) -> None:
    progress = estate.progress
    if goods.item:
        (progress.stash if goods.kind is Kind.GEAR else progress.blueprints).append(goods.item)
    elif goods.kind is Kind.SUPPLY:
        stash.store_supply(estate.content, progress, goods.consumable, goods.amount)
    else:
        # The other kinds are named as the currencies are.
        wallet.earn(progress, goods.kind, goods.amount)
