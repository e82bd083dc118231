"""The six working buildings as the square shows them."""

from collections.abc import Callable, Mapping

from halls_shared.contract import Command
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.schema.town import Site
from halls_shared.delve.town import barracks, buildings, forge, goods, market, tavern, taxes, yard
from halls_shared.delve.town.estate import MINUTE_MS, Estate
from halls_shared.delve.town.standing import Standing
from halls_shared.delve.town.verbs import why_not
from halls_shared.wording import counted

NEW_STOCK_MS = 30 * MINUTE_MS
PURPOSES = {
    Site.TAX_OFFICE: "Gold by the hour, even while you are away.",
    Site.TAVERN: "Staff who earn gold, and rumours for your next descent.",
    Site.BARRACKS: "Minions fetch materials and crates of loot.",
    Site.FORGE: "Makes gear from blueprints and materials.",
    Site.YARD: "Trains your next hero, who sets out with XP.",
    Site.MARKET: "Rare goods, at prices that can be haggled.",
}


def _tax_office(estate: Estate) -> tuple[str, str]:
    return "", f"Collects {taxes.per_hour(estate):,} gold an hour."


def _tavern(estate: Estate) -> tuple[str, str]:
    summary = f"Takes {tavern.per_hour(estate):,} gold an hour, with {len(estate.town.staff)} on the staff."
    if estate.town.offers or not why_not(estate, Command("tavern.listen")):
        return "A rumour", summary
    hires = (Command("tavern.hire", one.role.id, (one.rank,)) for one in tavern.applicants(estate))
    return "Staff to hire" * any(not why_not(estate, hire) for hire in hires), summary


def _barracks(estate: Estate) -> tuple[str, str]:
    places = ", ".join(estate.plan.destination[name].name for name in estate.town.parties)
    summary = f"Minions are working {places}." if places else "No party is out."
    if crates := barracks.crates(estate):
        return counted(crates, "crate"), summary
    sends = (Command("barracks.send", name) for name in estate.plan.destination)
    if any(not why_not(estate, send) for send in sends):
        return "Idle minions", summary
    return "Loot waits" * bool(estate.town.finds), summary


def _forge(estate: Estate) -> tuple[str, str]:
    ready, blueprints = len(forge.finished(estate)), counted(len(goods.blueprints(estate)), "blueprint")
    summary = f"{counted(len(estate.town.orders) - ready, 'order')} in hand, and {blueprints}."
    return f"{counted(ready, 'item')} ready" * bool(ready), summary


def _yard(estate: Estate) -> tuple[str, str]:
    summary = f"Your next hero sets out at level {yard.level_with(estate, yard.xp(estate))}."
    return "Fully drilled" * (estate.town.drill >= yard.drill_work(estate)), summary


def _market(estate: Estate) -> tuple[str, str]:
    left = sum(not stall.is_gone for stall in market.stalls(estate))
    age_ms = estate.plan.market.minutes * MINUTE_MS - market.new_stock_in_ms(estate)
    is_new = age_ms < NEW_STOCK_MS and not market.deals(estate)
    return "New stock" * is_new, f"{counted(left, 'lot')} for sale."


_REPORTS: Mapping[Site, Callable[[Estate], tuple[str, str]]] = {
    Site.TAX_OFFICE: _tax_office,
    Site.TAVERN: _tavern,
    Site.BARRACKS: _barracks,
    Site.FORGE: _forge,
    Site.YARD: _yard,
    Site.MARKET: _market,
}


def _standing(estate: Estate, site: Site) -> Standing:
    if locked := buildings.why_closed(estate, site):
        return Standing(0, locked, summary=PURPOSES[site])
    news, summary = _REPORTS[site](estate)
    can_extend = not why_not(estate, Command("town.extend", site))
    return Standing(buildings.tier(estate, site), "", news or "Can be extended" * can_extend, summary)


def overview(content: Content, progress: Progress) -> dict[str, Standing]:
    estate = Estate(content, progress)
    return {site.value: _standing(estate, site) for site in Site}
