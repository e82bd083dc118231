"""The Tavern: staff who earn gold and help about the town, and rumours that become favours."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from halls_shared.amounts import PERMILLE, compound, saturate, scale
from halls_shared.delve.loadout import Favour
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.town import MAX_HEEDED, Knack, Role, Site
from halls_shared.delve.town.estate import MINUTE_MS, Estate, Request
from halls_shared.delve.town.taxes import COIN
from halls_shared.rng import stream
from halls_shared.wording import counted


class Worker(NamedTuple):
    role: Role
    rank: int


def staff(estate: Estate) -> list[Worker]:
    return [Worker(estate.plan.role[name], rank) for name, rank in estate.town.staff.items()]


def takings_of(estate: Estate, worker: Worker) -> int:
    rank = estate.plan.tavern.ranks[worker.rank]
    return estate.gold(worker.role.takings, rank.power, estate.factor(Knack.TAKINGS))


def per_hour(estate: Estate) -> int:
    if not estate.is_open(Site.TAVERN):
        return 0
    house = estate.gold(estate.plan.tavern.takings, estate.factor(Knack.TAKINGS))
    return house + sum(takings_of(estate, worker) for worker in staff(estate))


def whisper_work(estate: Estate) -> int:
    return estate.plan.tavern.whisper_minutes * MINUTE_MS * PERMILLE


def whispers(estate: Estate) -> int:
    return estate.town.gossip // whisper_work(estate)


def settle(estate: Estate, paid_ms: int, income: int) -> None:
    town = estate.town
    coins, town.takings_remainder = divmod(town.takings_remainder + paid_ms * per_hour(estate) * income, COIN)
    estate.progress.gold = saturate(estate.progress.gold + coins)
    most = estate.plan.tavern.whispers * whisper_work(estate)
    town.gossip = min(most, town.gossip + paid_ms * estate.factor(Knack.GOSSIP))


def applicants(estate: Estate) -> list[Worker]:
    """Those at the door. Renown makes each rank likelier than the one below it."""
    plan, town = estate.plan.tavern, estate.town
    dice = stream(town.seed, "applicants", town.clock_ms // (plan.applicant_minutes * MINUTE_MS))
    weights = (compound(row.weight, estate.factor(Knack.RENOWN), rank) for rank, row in enumerate(plan.ranks))
    ends = list(accumulate(weights))
    # Renown moves the thresholds, not the draws, so that hiring one applicant does not deal the rest again.
    everyone = [
        Worker(role, bisect_right(ends, dice.below(PERMILLE) * ends[-1] // PERMILLE))
        for role in dice.shuffled(plan.roles)
    ]
    return [worker for worker in everyone if estate.is_open(worker.role.site)][: plan.applicants]


def new_applicants_in_ms(estate: Estate) -> int:
    period_ms = estate.plan.tavern.applicant_minutes * MINUTE_MS
    return period_ms - estate.town.clock_ms % period_ms


def fee(estate: Estate, worker: Worker) -> int:
    return estate.gold(estate.plan.tavern.ranks[worker.rank].fee)


def power_of(estate: Estate, worker: Worker) -> int:
    return scale(worker.role.power, estate.plan.tavern.ranks[worker.rank].power)


def why_no_place(estate: Estate, worker: Worker) -> str:
    """One of a higher rank takes over the bed of whoever has the role."""
    held, beds = estate.town.staff.get(worker.role.id), estate.stat(Stat.TAVERN_BEDS)
    if held is not None:
        return f"Your {worker.role.name} is as good or better." if held >= worker.rank else ""
    is_full = len(estate.town.staff) >= beds
    return f"You have only {counted(beds, 'bed')}. Dismiss someone first." if is_full else ""


def why_not_hire(estate: Estate, request: Request) -> str:
    for worker in applicants(estate):
        if (worker.role.id, worker.rank) == (request.target, *request.numbers):
            return why_no_place(estate, worker) or estate.why_not_pay(fee(estate, worker))
    return "That applicant is not at the door."


def hire(estate: Estate, request: Request) -> None:
    worker = Worker(estate.plan.role[request.target], request.numbers[0])
    estate.progress.gold -= fee(estate, worker)
    estate.town.staff[worker.role.id] = worker.rank


def why_not_dismiss(estate: Estate, request: Request) -> str:
    return "" if request.target in estate.town.staff else "Nobody has that job here."


def dismiss(estate: Estate, request: Request) -> None:
    del estate.town.staff[request.target]


def most_heeded(estate: Estate) -> int:
    plan = estate.plan.tavern
    return min(plan.heeded + estate.knack(Knack.HEEDED), MAX_HEEDED, len(plan.rumours))


def why_not_listen(estate: Estate, request: Request) -> str:
    if estate.town.offers:
        return "Choose among the rumours that you have heard first."
    if len(estate.town.rumours) >= most_heeded(estate):
        return "Your hero can keep no more in mind. Descend to use what you know."
    return "" if whispers(estate) else "Nobody has anything to tell yet."


def listen(estate: Estate, request: Request) -> None:
    town, plan = estate.town, estate.plan.tavern
    town.gossip -= whisper_work(estate)
    unheard = [rumour.id for rumour in plan.rumours if rumour.id not in town.rumours]
    town.offers = request.dice.shuffled(unheard)[: plan.offers]


def why_not_heed(estate: Estate, request: Request) -> str:
    return "" if request.target in estate.town.offers else "Nobody is telling that rumour."


def heed(estate: Estate, request: Request) -> None:
    estate.town.rumours.append(request.target)
    estate.town.offers = []


def spend_rumours(estate: Estate) -> tuple[Favour, ...]:
    rumours = [estate.plan.rumour[name] for name in estate.town.rumours]
    estate.town.rumours = []
    return tuple(Favour(rumour.name, rumour.art, rumour.boosts) for rumour in rumours)
