"""The Black Market. Its stock follows from the town's clock, and only the deals struck are stored.

A command names the rotation that the player saw, so that a late click buys nothing else.
"""

from typing import NamedTuple

from msgspec.structs import replace

from halls_shared.amounts import PERMILLE, clamp, scale
from halls_shared.delve.schema.town import MAX_STALLS, Knack, Ploy
from halls_shared.delve.town.estate import MINUTE_MS, Estate, Request
from halls_shared.delve.town.goods import draw_goods, draw_lot, receive, why_no_room
from halls_shared.delve.town.state import Deal, Goods, Mood
from halls_shared.rng import stream

BEST_CHANCE, WORST_CHANCE = 950, 50
_GONE = {Mood.SOLD: "That is sold.", Mood.WITHDRAWN: "The dealer has put that away."}
_DEAF = {
    Mood.FIRM: "That is the dealer's last word.",
    Mood.OFFENDED: "The dealer will hear no more from you.",
}


class Stall(NamedTuple):
    goods: Goods
    asking: int
    deal: Deal

    @property
    def price(self) -> int:
        return max(1, scale(self.asking, self.deal.price))

    @property
    def is_gone(self) -> bool:
        return self.deal.mood in _GONE


def rotation(estate: Estate) -> int:
    return estate.town.clock_ms // (estate.plan.market.minutes * MINUTE_MS)


def new_stock_in_ms(estate: Estate) -> int:
    return (rotation(estate) + 1) * estate.plan.market.minutes * MINUTE_MS - estate.town.clock_ms


def stall_count(estate: Estate) -> int:
    return min(estate.plan.market.stalls + estate.knack(Knack.STALLS), MAX_STALLS)


def deals(estate: Estate) -> dict[int, Deal]:
    return estate.town.deals if estate.town.deals_rotation == rotation(estate) else {}


def stall(estate: Estate, index: int) -> Stall:
    plan = estate.plan.market
    dice = stream(estate.town.seed, "market", rotation(estate), index)
    offer = draw_lot(estate, plan.offers, dice)
    goods = draw_goods(estate, offer, dice, max(estate.progress.record, plan.least_floor))
    power = estate.content.rarities[goods.item.rarity].power if goods.item else PERMILLE
    asking = estate.gold(offer.price, power, least_floor=plan.least_floor)
    return Stall(goods, asking, deals(estate).get(index, Deal()))


def stalls(estate: Estate) -> list[Stall]:
    return [stall(estate, index) for index in range(stall_count(estate))]


def chance(estate: Estate, ploy: Ploy, deal: Deal) -> int:
    odds = ploy.chance + estate.knack(Knack.HAGGLING) - deal.ploys * estate.plan.market.wariness
    return clamp(odds, WORST_CHANCE, BEST_CHANCE)


def _why_not_deal(estate: Estate, request: Request) -> str:
    index, seen = request.numbers
    if seen != rotation(estate):
        return "The stock has just changed."
    if index >= stall_count(estate):
        return "The market has no such stall."
    return _GONE.get(deals(estate).get(index, Deal()).mood, "")


def _strike(estate: Estate, index: int, deal: Deal) -> None:
    estate.town.deals = deals(estate) | {index: deal}
    estate.town.deals_rotation = rotation(estate)


def why_not_buy(estate: Estate, request: Request) -> str:
    if reason := _why_not_deal(estate, request):
        return reason
    chosen = stall(estate, request.numbers[0])
    return why_no_room(estate, chosen.goods) or estate.why_not_pay(chosen.price)


def buy(estate: Estate, request: Request) -> None:
    chosen = stall(estate, request.numbers[0])
    estate.progress.gold -= chosen.price
    receive(estate, chosen.goods)
    _strike(estate, request.numbers[0], replace(chosen.deal, mood=Mood.SOLD))


def why_not_haggle(estate: Estate, request: Request) -> str:
    if request.target not in estate.plan.ploy:
        return "There is no such way to haggle."
    return _why_not_deal(estate, request) or _DEAF.get(deals(estate).get(request.numbers[0], Deal()).mood, "")


def haggle(estate: Estate, request: Request) -> None:
    """Failing also undoes what earlier ploys won."""
    index, ploy = request.numbers[0], estate.plan.ploy[request.target]
    deal = deals(estate).get(index, Deal())
    ploys = deal.ploys + 1
    if request.dice.chance(chance(estate, ploy, deal)):
        mood = Mood.WILLING if ploys < estate.plan.market.patience else Mood.FIRM
        _strike(estate, index, Deal(scale(deal.price, PERMILLE - ploy.discount), ploys, mood))
    else:
        mood = Mood.OFFENDED if ploy.markup else Mood.WITHDRAWN
        _strike(estate, index, Deal(PERMILLE + ploy.markup, ploys, mood))
