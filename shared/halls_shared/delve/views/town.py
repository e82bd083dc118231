"""The town's knacks, staff and goods, in words."""

from typing import NamedTuple

from halls_shared.amounts import PERMILLE
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.schema.town import Destination, Kind, Knack, Lot
from halls_shared.delve.town.estate import Estate
from halls_shared.delve.town.goods import lots_on_offer
from halls_shared.delve.town.state import Goods
from halls_shared.delve.views.homecoming import holding_emblem
from halls_shared.delve.views.names import item_name
from halls_shared.delve.views.text import Teller
from halls_shared.wording import percent

_COUNTED_KNACKS = {
    Knack.HEEDED: "Rumours for a descent",
    Knack.ORDERS: "Orders in the queue",
    Knack.STALLS: "Stalls",
}
_KNACKS = {
    Knack.TAXES: "Taxes",
    Knack.TAKINGS: "Tavern takings",
    Knack.GOSSIP: "Speed of gossip",
    Knack.RENOWN: "Odds of better applicants",
    Knack.HAULS: "Materials from trips",
    Knack.MARCHING: "Marching speed",
    Knack.FORGING: "Forging speed",
    Knack.THRIFT: "Materials saved in crafting",
    Knack.DRILL: "Drilling speed",
    Knack.LESSONS: "XP from training",
    Knack.HAGGLING: "Chance in haggling",
}
_KINDS = {
    Kind.GEAR: "gear",
    Kind.BLUEPRINT: "blueprints",
    Kind.SUPPLY: "supplies",
    Kind.GOLD: "gold",
    Kind.MATERIALS: "materials",
    Kind.KEYS: "Dungeon Keys",
}


class GoodsView(NamedTuple):
    name: str
    art: str
    text: str = ""


def knack_text(knack: Knack, amount: int) -> str:
    if knack in _COUNTED_KNACKS:
        return f"{_COUNTED_KNACKS[knack]} +{amount:,}"
    return f"{_KNACKS[knack]} {percent(amount, signed=True)}"


def goods_view(content: Content, goods: Goods) -> GoodsView:
    if goods.item:
        name, art = item_name(content, goods.item), content.item[goods.item.base].art
        if goods.kind is Kind.BLUEPRINT:
            return GoodsView(f"Blueprint: {name}", art, "The Forge can make it again and again.")
        return GoodsView(name, art)
    if goods.kind is Kind.SUPPLY:
        row = content.consumable[goods.consumable]
        return GoodsView(f"{row.name} ×{goods.amount:,}", row.art, Teller(content).deeds(row.actions))
    name, art = holding_emblem(content, goods.kind)
    return GoodsView(f"{name} ×{goods.amount:,}", art)


def crate_kinds(estate: Estate, destination: Destination) -> str:
    return ", ".join(dict.fromkeys(_KINDS[lot.kind] for lot in lots_on_offer(estate, destination.lots)))


def crate_odds(estate: Estate, destination: Destination) -> list[str]:
    lots = lots_on_offer(estate, destination.lots)
    total = sum(lot.weight for lot in lots)
    return [f"{percent(lot.weight * PERMILLE // total)}: {_lot_text(estate, lot)}" for lot in lots]


def _lot_text(estate: Estate, lot: Lot) -> str:
    if lot.kind in (Kind.GEAR, Kind.BLUEPRINT):
        rarity = estate.content.rarities[estate.content.rarity_rank(lot.at_least)]
        return f"{_KINDS[lot.kind]}, {rarity.name} or better"
    grown = {Kind.GOLD: estate.gold(lot.amount), Kind.MATERIALS: estate.materials(lot.amount)}
    return f"{_KINDS[lot.kind]} ×{grown.get(lot.kind, lot.amount):,}"
