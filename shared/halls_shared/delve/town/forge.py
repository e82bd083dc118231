"""The Crafting Queue. A blueprint is never used up: each copy of its item costs materials and time."""

from halls_shared.amounts import PERMILLE, saturate, scale
from halls_shared.delve.account import stash
from halls_shared.delve.rules.items import material_value
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.town import MAX_ORDERS, Knack
from halls_shared.delve.state import Item
from halls_shared.delve.town.estate import MINUTE_MS, SECOND_MS, Estate, Request
from halls_shared.delve.town.goods import STASH_IS_FULL, blueprints, stash_room
from halls_shared.delve.town.stamina import Stamina
from halls_shared.delve.town.state import Order

MAX_THRIFT = 500


def speed(estate: Estate) -> int:
    return max(1, estate.factor(Knack.FORGING) + estate.stat(Stat.CRAFT_SPEED))


def most_orders(estate: Estate) -> int:
    return min(estate.plan.forge.orders + estate.knack(Knack.ORDERS), MAX_ORDERS)


def cost_of(estate: Estate, item: Item) -> int:
    thrift = min(estate.knack(Knack.THRIFT), MAX_THRIFT)
    return scale(material_value(estate.content, item), estate.plan.forge.cost, PERMILLE - thrift)


def work_of(estate: Estate, item: Item) -> int:
    return estate.plan.forge.minutes * MINUTE_MS * estate.content.rarities[item.rarity].power


def on_anvil(estate: Estate) -> Order | None:
    return next((order for order in estate.town.orders if order.work_left), None)


def finished(estate: Estate) -> list[Order]:
    return [order for order in estate.town.orders if not order.work_left]


def arm(estate: Estate) -> Stamina:
    plan, town = estate.plan.forge, estate.town
    return Stamina.at(plan.blows, plan.blow_rest_seconds * SECOND_MS, town.arm_rested_ms, town.clock_ms)


def settle(estate: Estate, paid_ms: int, income: int) -> None:
    _work(estate, paid_ms)


def _work(estate: Estate, time_ms: int) -> None:
    work = time_ms * speed(estate)
    for order in estate.town.orders:
        done = min(work, order.work_left)
        order.work_left -= done
        work -= done


def why_no_blueprint(estate: Estate, request: Request) -> str:
    """A command names one by its place in `blueprints`."""
    return "" if request.numbers[0] < len(blueprints(estate)) else "You have no such blueprint."


def why_not_craft(estate: Estate, request: Request) -> str:
    if reason := why_no_blueprint(estate, request):
        return reason
    if len(estate.town.orders) >= most_orders(estate):
        return "The queue is full." + " Collect what is finished." * bool(finished(estate))
    return estate.why_not_pay(materials=cost_of(estate, blueprints(estate)[request.numbers[0]]))


def craft(estate: Estate, request: Request) -> None:
    item = blueprints(estate)[request.numbers[0]]
    cost, work = cost_of(estate, item), work_of(estate, item)
    estate.progress.materials -= cost
    estate.town.orders.append(Order(item, cost, work, work))


def burn(estate: Estate, request: Request) -> None:
    stash.break_up(
        estate.content, estate.progress, estate.progress.blueprints, [blueprints(estate)[request.numbers[0]]]
    )


def why_not_cancel(estate: Estate, request: Request) -> str:
    index, orders = request.numbers[0], estate.town.orders
    if index >= len(orders):
        return "The queue has no such order."
    return "" if orders[index].work_left else "That is finished already."


def cancel(estate: Estate, request: Request) -> None:
    order = estate.town.orders.pop(request.numbers[0])
    estate.progress.materials = saturate(estate.progress.materials + order.paid)


def why_not_hammer(estate: Estate, request: Request) -> str:
    if not on_anvil(estate):
        return "Nothing is on the anvil."
    return "" if arm(estate).left else "Your arm needs a moment's rest."


def hammer(estate: Estate, request: Request) -> None:
    estate.town.arm_rested_ms = arm(estate).rested_after_use(estate.town.clock_ms)
    _work(estate, estate.plan.forge.blow_work_seconds * SECOND_MS)


def why_not_collect(estate: Estate, request: Request) -> str:
    if not finished(estate):
        return "Nothing is finished yet."
    return "" if stash_room(estate) else STASH_IS_FULL


def collect(estate: Estate, request: Request) -> None:
    """What the stash has no room for stays in the queue."""
    for order in finished(estate)[: stash_room(estate)]:
        estate.town.orders.remove(order)
        estate.progress.stash.append(order.item)
