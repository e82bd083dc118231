"""The town as the account's rules use it.

Settling is closed-form and free of luck. No system's rate depends on what another earns meanwhile, so any
split of an interval pays the same.
"""

from collections.abc import Callable, Mapping

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Command
from halls_shared.delve.account.document import Progress
from halls_shared.delve.loadout import Favour
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.schema.town import Site
from halls_shared.delve.town import barracks, forge, tavern, taxes, yard
from halls_shared.delve.town.estate import Estate
from halls_shared.delve.town.mending import mend
from halls_shared.delve.town.verbs import VERBS, perform

_SETTLERS: Mapping[Site, Callable[[Estate, int, int], None]] = {
    Site.TAX_OFFICE: taxes.settle,
    Site.TAVERN: tavern.settle,
    Site.BARRACKS: barracks.settle,
    Site.FORGE: forge.settle,
    Site.YARD: yard.settle,
}
"""The Black Market needs only the clock."""


def _mended(content: Content, progress: Progress) -> Estate:
    estate = Estate(content, progress)
    mend(estate)
    return estate


def settle(content: Content, progress: Progress, from_ms: int, to_ms: int, bonus_permille: int) -> None:
    """Pays an interval that is already cut to the cap on time away. The bonus adds to gold by the hour."""
    estate, paid_ms = _mended(content, progress), to_ms - from_ms
    if paid_ms <= 0:
        return
    if not estate.town.clock_ms:
        estate.town.seed = from_ms
    estate.town.clock_ms += paid_ms
    for site, settle_site in _SETTLERS.items():
        if estate.is_open(site):
            settle_site(estate, paid_ms, PERMILLE + bonus_permille)


def _apply(content: Content, progress: Progress, command: Command, now_ms: int, luck: int) -> None:
    perform(_mended(content, progress), command, luck)


COMMANDS: Mapping[str, Callable[[Content, Progress, Command, int, int], None]] = dict.fromkeys(VERBS, _apply)
"""They go by the town's own clock, so settle first."""


def send_off(content: Content, progress: Progress) -> tuple[tuple[Favour, ...], int]:
    """Spends the rumours heeded and the training done, as favours and XP for a departing hero."""
    estate = _mended(content, progress)
    return tavern.spend_rumours(estate), yard.spend_training(estate)


def holdings(content: Content, progress: Progress) -> dict[str, int]:
    town = progress.town
    return {"crates": sum(town.crates.values()), "finds": len(town.finds), "orders": len(town.orders)}


def gold_per_hour(content: Content, progress: Progress) -> int:
    estate = _mended(content, progress)
    return taxes.per_hour(estate) * estate.is_open(Site.TAX_OFFICE) + tavern.per_hour(estate)
