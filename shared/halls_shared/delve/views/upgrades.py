"""The persistent upgrades as their screen shows them."""

from msgspec import Struct

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Command
from halls_shared.delve.account import standing, upgrades
from halls_shared.delve.account.document import Progress
from halls_shared.delve.loadout import highest_level, loadout_of, upgrade_bonus
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.rules.kits import account_stat
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.entries import Upgrade
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.route import SCOUTING
from halls_shared.delve.views.stats import figure, stat_name
from halls_shared.wording import percent


class UpgradeView(Struct, frozen=True):
    id: str
    name: str
    art: str
    category: str
    level: int
    max_level: int
    count: int
    """The levels on offer. At the highest level there are none, `cost` is None and `next` is empty."""
    cost: int | None
    now: str
    next: str
    command: Command
    locked: str
    """Why it is not on sale at any price."""
    reason: str
    """Why it cannot be bought. Empty if it can."""


def _effect(content: Content, progress: Progress, upgrade: Upgrade, level: int) -> str:
    loadout, stat = loadout_of({upgrade.id: level}, content, progress.perks), upgrade.stat
    if upgrade.growth:
        factor = upgrade_bonus(content, loadout, stat)[1]
        return f"{stat_name(stat)}: {percent(factor - PERMILLE, signed=True)}"
    value = account_stat(content, loadout, stat)
    if stat is Stat.SCOUTING:
        return SCOUTING[min(value, len(SCOUTING) - 1)].removesuffix(".")
    if stat is Stat.STASH:
        value += sum(row.stash for row in standing.owned_keepsakes(content, progress))
    # The town multiplies the taxes by depth and prestige, so this figure is not what they come to.
    name = "Base taxes" if stat is Stat.TAXES else stat_name(stat)
    return f"{name}: {figure(stat, value, signed=stat not in content.balance.heroes.stats)}"


def upgrade_view(content: Content, progress: Progress, row: Upgrade, lot: int | None = 1) -> UpgradeView:
    """`lot` is how many levels to buy at once. None is as many as the gold buys."""
    level, left = upgrades.level_of(content, progress, row), upgrades.levels_left(content, progress, row)
    count = min(lot or max(1, upgrades.affordable(content, progress, row)), left)
    return UpgradeView(
        row.id,
        row.name,
        row.art,
        row.category,
        level,
        highest_level(content, row, progress.perks),
        count,
        cost=upgrades.price(content, progress, row, count) if count else None,
        now=_effect(content, progress, row, level),
        next=_effect(content, progress, row, level + count) if count else "",
        command=Command("buy", row.id, (count,) if count > 1 else ()),
        locked=upgrades.why_locked(content, progress, row) if count else "",
        reason=upgrades.why_not_buy(content, progress, row.id, count),
    )


def upgrade_views(rules: DelveProgress, progress: Progress) -> list[UpgradeView]:
    return [upgrade_view(rules.content, progress, row) for row in rules.content.upgrades]
