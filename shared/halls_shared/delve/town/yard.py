"""The Training Grounds: a drill that fills by itself, and sparring. The next hero gets both as XP."""

from halls_shared.amounts import PERMILLE, scale
from halls_shared.delve.rules.scaling import xp_to_advance
from halls_shared.delve.schema.town import Knack, Partner, Site
from halls_shared.delve.state import MAX_LEVEL
from halls_shared.delve.town.estate import MINUTE_MS, Estate, Request
from halls_shared.delve.town.stamina import Stamina
from halls_shared.delve.town.state import Bout, Exchange, Stance

STANCES = tuple(Stance)


def turned(stance: Stance, steps: int) -> Stance:
    """One step on is the stance that beats this one, and two is the one that it beats."""
    return STANCES[(STANCES.index(stance) + steps) % len(STANCES)]


def halves_won(exchange: Exchange) -> int:
    """2 for a win, 1 for a tie and 0 for a loss."""
    return {turned(exchange.theirs, 1): 2, exchange.theirs: 1}.get(exchange.own, 0)


def drill_work(estate: Estate) -> int:
    return estate.plan.yard.minutes * MINUTE_MS * PERMILLE


def full_xp(estate: Estate) -> int:
    balance, level = estate.content.balance, min(max(2, estate.progress.record), MAX_LEVEL)
    climb = (xp_to_advance(balance, 1) + xp_to_advance(balance, level - 1)) * (level - 1) // 2
    return scale(climb, estate.plan.yard.xp_share, estate.factor(Knack.LESSONS))


def drilled_xp(estate: Estate) -> int:
    return full_xp(estate) * min(estate.town.drill, drill_work(estate)) // drill_work(estate)


def sparred_xp(estate: Estate) -> int:
    return scale(full_xp(estate), estate.town.sparred)


def xp(estate: Estate) -> int:
    return drilled_xp(estate) + sparred_xp(estate) if estate.is_open(Site.YARD) else 0


def level_with(estate: Estate, amount: int) -> int:
    level = 1
    while level < MAX_LEVEL and amount >= (needed := xp_to_advance(estate.content.balance, level)):
        amount, level = amount - needed, level + 1
    return level


def wind(estate: Estate) -> Stamina:
    plan, town = estate.plan.yard, estate.town
    return Stamina.at(plan.bouts, plan.bout_minutes * MINUTE_MS, town.wind_rested_ms, town.clock_ms)


def settle(estate: Estate, paid_ms: int, income: int) -> None:
    estate.town.drill = min(drill_work(estate), estate.town.drill + paid_ms * estate.factor(Knack.DRILL))


def spend_training(estate: Estate) -> int:
    amount = xp(estate)
    estate.town.drill = estate.town.sparred = 0
    return amount


def is_sparring(estate: Estate) -> bool:
    return bool(estate.town.bout and estate.town.bout.shown)


def lesson(partner: Partner, exchange: Exchange) -> int:
    return partner.lesson * halves_won(exchange) // 2


def why_not_spar(estate: Estate, request: Request) -> str:
    if not (partner := estate.plan.partner.get(request.target)):
        return "Nobody of that name spars here."
    if is_sparring(estate):
        return "Finish this bout first."
    if reason := estate.why_not_yet(partner.from_floor):
        return reason
    if estate.town.sparred >= estate.plan.yard.sparring_cap:
        return "Your hero has learned all that sparring can teach. Descend to use it."
    return "" if wind(estate).left else "Your hero is out of breath."


def spar(estate: Estate, request: Request) -> None:
    estate.town.wind_rested_ms = wind(estate).rested_after_use(estate.town.clock_ms)
    estate.town.bout = Bout(request.target, request.dice.pick(STANCES))


def why_not_answer(estate: Estate, request: Request) -> str:
    if not is_sparring(estate):
        return "No bout is under way."
    return "" if request.target in STANCES else "There is no such move."


def answer(estate: Estate, request: Request) -> None:
    town, plan = estate.town, estate.plan.yard
    bout = town.bout
    assert bout and bout.shown
    partner = estate.plan.partner[bout.partner]
    steps = request.dice.weighted(list(enumerate(partner.habits)))
    bout.exchanges.append(exchange := Exchange(Stance(request.target), turned(bout.shown, steps)))
    town.sparred = min(plan.sparring_cap, town.sparred + lesson(partner, exchange))
    bout.shown = request.dice.pick(STANCES) if len(bout.exchanges) < plan.exchanges else None
