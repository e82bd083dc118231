"""Minion Expeditions. A party makes trip after trip, and brings materials and a crate from each.

What a crate holds is drawn when it is opened, which keeps luck out of settling.
"""

from halls_shared.amounts import PERMILLE, saturate, scale
from halls_shared.delve.rules.items import material_value
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.town import Destination, Knack
from halls_shared.delve.town.estate import MINUTE_MS, Estate, Request
from halls_shared.delve.town.goods import draw_goods, draw_lot, receive, why_no_room
from halls_shared.delve.town.state import Goods

MAX_FINDS = 8
NO_FINDS = "The table is bare."


def trip_work(destination: Destination) -> int:
    return destination.minutes * MINUTE_MS * PERMILLE


def haul(estate: Estate, destination: Destination) -> int:
    return estate.materials(destination.materials, estate.factor(Knack.HAULS))


def idle_parties(estate: Estate) -> int:
    return max(0, estate.stat(Stat.EXPEDITIONS) - len(estate.town.parties))


def crates(estate: Estate) -> int:
    return sum(estate.town.crates.values())


def settle(estate: Estate, paid_ms: int, income: int) -> None:
    town, progress = estate.town, estate.progress
    for name, work in town.parties.items():
        destination = estate.plan.destination[name]
        trips, town.parties[name] = divmod(
            work + paid_ms * estate.factor(Knack.MARCHING), trip_work(destination)
        )
        if trips:
            progress.materials = saturate(progress.materials + trips * haul(estate, destination))
            town.crates[name] = min(town.crates.get(name, 0) + trips, estate.plan.barracks.crates)


def why_not_send(estate: Estate, request: Request) -> str:
    if not (destination := estate.plan.destination.get(request.target)):
        return "The map shows no such place."
    if destination.id in estate.town.parties:
        return "A party is working there already."
    if reason := estate.why_not_yet(destination.from_floor):
        return reason
    return "" if idle_parties(estate) else "Every party is out. Recall one first."


def send(estate: Estate, request: Request) -> None:
    estate.town.parties[request.target] = 0


def why_not_recall(estate: Estate, request: Request) -> str:
    return "" if request.target in estate.town.parties else "No party is there."


def recall(estate: Estate, request: Request) -> None:
    del estate.town.parties[request.target]


def why_not_unpack(estate: Estate, request: Request) -> str:
    if not crates(estate):
        return "No crate has come back yet."
    return "The table is full. Take or salvage what is on it." if len(estate.town.finds) >= MAX_FINDS else ""


def unpack(estate: Estate, request: Request) -> None:
    """Opens as many crates as the table has room for."""
    town, floor = estate.town, max(1, scale(estate.progress.record, estate.plan.barracks.loot_depth))
    for destination in estate.plan.barracks.destinations:
        while town.crates.get(destination.id) and len(town.finds) < MAX_FINDS:
            town.crates[destination.id] -= 1
            lot = draw_lot(estate, destination.lots, request.dice)
            town.finds.append(draw_goods(estate, lot, request.dice, floor))
    town.crates = {name: count for name, count in town.crates.items() if count}


def why_not_take(estate: Estate, request: Request) -> str:
    index, finds = request.numbers[0], estate.town.finds
    return why_no_room(estate, finds[index]) if index < len(finds) else "That is not on the table."


def take(estate: Estate, request: Request) -> None:
    receive(estate, estate.town.finds.pop(request.numbers[0]))


def why_not_take_all(estate: Estate, request: Request) -> str:
    reasons = [why_no_room(estate, goods) for goods in estate.town.finds]
    return next(iter(reasons), NO_FINDS) if all(reasons) else ""


def take_all(estate: Estate, request: Request) -> None:
    """What has no room stays on the table."""
    finds, estate.town.finds = estate.town.finds, []
    for goods in finds:
        if why_no_room(estate, goods):
            estate.town.finds.append(goods)
        else:
            receive(estate, goods)


def salvage_of(estate: Estate, goods: Goods) -> int:
    """Items are broken up, and consumables for which there is no room. The rest is kept."""
    if goods.item:
        return material_value(estate.content, goods.item)
    return goods.amount if why_no_room(estate, goods) else 0


def why_not_salvage(estate: Estate, request: Request) -> str:
    return "" if estate.town.finds else NO_FINDS


def salvage(estate: Estate, request: Request) -> None:
    for goods in estate.town.finds:
        if goods.item or why_no_room(estate, goods):
            estate.progress.materials = saturate(estate.progress.materials + salvage_of(estate, goods))
        else:
            receive(estate, goods)
    estate.town.finds = []
