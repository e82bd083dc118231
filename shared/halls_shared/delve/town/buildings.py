"""What opens a building, and the extensions by which it grows."""

from halls_shared.delve.schema.town import Extension, Site
from halls_shared.delve.town.estate import Estate, Request


def why_closed(estate: Estate, site: Site) -> str:
    if estate.is_open(site):
        return ""
    building = estate.plan.building[site]
    if building.from_floor is not None:
        return f"Reach floor {building.from_floor} to open the {building.name}."
    for perk in estate.content.perks:
        if perk.unlocks is building.feature:
            return f"The Spire sells the perk that opens the {building.name}, from prestige {perk.tier}."
    return f"Nothing opens the {building.name} on this server."


def tier(estate: Estate, site: Site) -> int:
    return max((row.tier for row in estate.built(site)), default=1) if estate.is_open(site) else 0


def next_extension(estate: Estate, site: Site) -> Extension | None:
    return next(iter(estate.plan.building[site].extensions[len(estate.built(site)) :]), None)


def why_not_extend(estate: Estate, request: Request) -> str:
    if request.target not in estate.plan.building:
        return "The town has no such building."
    site = Site(request.target)
    if not (extension := next_extension(estate, site)):
        return f"The {estate.plan.building[site].name} is fully built."
    return why_closed(estate, site) or estate.why_not_pay(extension.gold, extension.materials)


def extend(estate: Estate, request: Request) -> None:
    site = Site(request.target)
    built = len(estate.built(site))
    extension = estate.plan.building[site].extensions[built]
    estate.progress.gold -= extension.gold
    estate.progress.materials -= extension.materials
    estate.town.extensions[site] = built + 1
