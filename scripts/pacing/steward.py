"""What a casual bot does in town between runs, by the commands that a player has.

Upgrades, perks, ascending and the choice of dungeon are its caller's.
"""

from collections import Counter
from functools import partial

from halls_shared.delve.account import keepsakes, keys, legacies, plan, stash
from halls_shared.delve.account.document import Progress
from halls_shared.delve.account.goods import item_id
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.schema.town import Kind, Site
from halls_shared.delve.state import SLOTS
from halls_shared.delve.town import barracks, buildings, forge, goods, market, tavern, yard
from halls_shared.delve.town.state import Goods
from pacing.visit import Visit

SPARES = len(SLOTS)
"""The items kept beside those worn, which a death loses."""
PACKED = 2
"""Of each consumable."""


def tend(rules: DelveProgress, progress: Progress, now_ms: int, luck: int) -> int:
    """Settles and tends `progress` in place, and returns the seconds that a person would have spent."""
    rules.settle(progress, now_ms, 0)
    rules.attend(progress, now_ms)
    visit = Visit(rules, progress, now_ms, luck)
    for site, chore in _CHORES.items():
        if visit.estate.is_open(site):
            chore(visit)
    for chore in (_extend, _outfit, _spend_what_lasts):
        chore(visit)
    return visit.seconds


def _barracks(visit: Visit) -> None:
    """Keeps its parties at the deepest places that it knows."""
    while visit.town.crates and visit.do("barracks.unpack"):
        visit.do("barracks.take-all")
        visit.do("barracks.salvage")
    known = [
        row for row in visit.content.town.barracks.destinations if row.from_floor <= visit.progress.record
    ]
    parties = len(visit.town.parties) + barracks.idle_parties(visit.estate)
    wanted = [row.id for row in sorted(known, key=lambda row: -row.from_floor)[:parties]]
    for name in [name for name in visit.town.parties if name not in wanted]:
        visit.do("barracks.recall", name)
    for name in [name for name in wanted if name not in visit.town.parties]:
        visit.do("barracks.send", name)


def _tavern(visit: Visit) -> None:
    for worker in tavern.applicants(visit.estate):
        if visit.can_spare(tavern.fee(visit.estate, worker)) and not tavern.why_no_place(
            visit.estate, worker
        ):
            visit.do("tavern.hire", worker.role.id, worker.rank)
    while visit.town.offers or (tavern.whispers(visit.estate) and visit.do("tavern.listen")):
        visit.do("tavern.heed", visit.town.offers[0])


def _market(visit: Visit) -> None:
    """Tries the safest ploy once on what it wants, and buys if the price is still within its means."""
    rotation, ploy = (
        market.rotation(visit.estate),
        max(visit.content.town.market.ploys, key=lambda row: row.chance),
    )
    for index, stall in enumerate(market.stalls(visit.estate)):
        if stall.is_gone or not visit.can_spare(stall.price) or not _wants(visit, stall.goods):
            continue
        if not stall.deal.ploys:
            visit.do("market.haggle", ploy.id, index, rotation)
        if visit.can_spare(market.stall(visit.estate, index).price):
            visit.do("market.buy", "", index, rotation)


def _wants(visit: Visit, lot: Goods) -> bool:
    if lot.item is None:
        return lot.kind is Kind.SUPPLY and lot.consumable not in visit.progress.supplies
    content, shelf = (
        visit.content,
        visit.progress.stash if lot.kind is Kind.GEAR else visit.progress.blueprints,
    )
    rivals = [item for item in shelf if content.item[item.base].slot is content.item[lot.item.base].slot]
    is_best = all(stash.worth(content, item) < stash.worth(content, lot.item) for item in rivals)
    return is_best and not goods.why_no_room(visit.estate, lot)


def _forge(visit: Visit) -> None:
    """Orders its best blueprints that it has no copy of, and lends a hand when it has ordered."""
    if forge.finished(visit.estate):
        visit.do("forge.collect")
    known, had = (
        goods.blueprints(visit.estate),
        {*visit.progress.stash, *(one.item for one in visit.town.orders)},
    )
    best = sorted(known, key=partial(stash.worth, visit.content), reverse=True)[: len(SLOTS)]
    waiting = len(visit.town.orders)
    for item in best:
        has_room = len(visit.town.orders) < forge.most_orders(visit.estate)
        if has_room and item not in had and forge.cost_of(visit.estate, item) <= visit.progress.materials:
            visit.do("forge.craft", "", known.index(item))
    while len(visit.town.orders) > waiting and visit.do("forge.hammer"):
        pass


def _yard(visit: Visit) -> None:
    """One bout with the first partner, whose moves it takes at face value."""
    visit.do("yard.spar", visit.content.town.yard.partners[0].id)
    while visit.town.bout and visit.town.bout.shown:
        visit.do("yard.answer", yard.turned(visit.town.bout.shown, 1))


_CHORES = {
    Site.BARRACKS: _barracks,
    Site.TAVERN: _tavern,
    Site.MARKET: _market,
    Site.FORGE: _forge,
    Site.YARD: _yard,
}


def _extend(visit: Visit) -> None:
    for site in filter(visit.estate.is_open, Site):
        next_up = buildings.next_extension(visit.estate, site)
        if next_up and visit.can_spare(next_up.gold) and next_up.materials <= visit.progress.materials:
            visit.do("town.extend", site)


def _outfit(visit: Visit) -> None:
    content, progress = visit.content, visit.progress
    if progress.stash and progress.plan.gear != plan.best_gear(content, progress):
        visit.do("wear-best")
    spare = Counter(progress.stash) - Counter(filter(None, progress.plan.gear))
    for item in sorted(spare.elements(), key=partial(stash.worth, content), reverse=True)[SPARES:]:
        visit.do("salvage", item_id(item))
    for name in [name for name in progress.supplies if progress.plan.supplies.get(name, 0) < PACKED]:
        if (count := min(PACKED, plan.most_packed(content, progress, name))) > progress.plan.supplies.get(
            name, 0
        ):
            visit.do("pack", name, count)


def _spend_what_lasts(visit: Visit) -> None:
    """Keepsakes go in the order of their table, which has the useful ones first."""
    content, progress = visit.content, visit.progress
    if keys.waiting(content, progress) > 0:
        visit.do("claim-key")
    for legacy in sorted(progress.legacies, key=lambda one: one.rank):
        if not legacies.why_not_enhance(content, progress, legacy):
            visit.do("enhance", legacy.kind, legacy.floor)
    wish = next((row.id for row in content.account.keepsakes if row.id not in progress.keepsakes), "")
    if wish and not keepsakes.why_not_buy(content, progress, wish):
        visit.do("buy-keepsake", wish)
