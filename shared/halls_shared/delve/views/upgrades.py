"""The persistent upgrades as their screen shows them."""

from msgspec import Struct

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Command
from halls_shared.delve.account.document import Progress
from halls_shared.delve.loadout import loadout_of, upgrade_bonus
from halls_shared.delve.progress import DelveProgress, upgrade_cost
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
    cost: int | None
    """None at the highest level, where `next` is empty."""
    now: str
    next: str
    command: Command
    reason: str
    """Why it cannot be bought. Empty if it can."""


def _effect(content: Content, upgrade: Upgrade, level: int) -> str:
    loadout, stat = loadout_of({upgrade.id: level}, content), upgrade.stat
    if upgrade.growth:
        factor = upgrade_bonus(content, loadout, stat)[1]
        return f"{stat_name(stat)}: {percent(factor - PERMILLE, signed=True)}"
    value = account_stat(content, loadout, stat)
    if stat is Stat.SCOUTING:
        return SCOUTING[min(value, len(SCOUTING) - 1)].removesuffix(".")
    return f"{stat_name(stat)}: {figure(stat, value, signed=stat not in content.balance.heroes.stats)}"


def upgrade_views(rules: DelveProgress, progress: Progress) -> list[UpgradeView]:
    views = []
    for row in rules.content.upgrades:
        level = min(progress.upgrades.get(row.id, 0), row.max_level)
        has_next = level < row.max_level
        views.append(
            UpgradeView(
                row.id,
                row.name,
                row.art,
                row.category,
                level,
                row.max_level,
                cost=upgrade_cost(row, level) if has_next else None,
                now=_effect(rules.content, row, level),
                next=_effect(rules.content, row, level + 1) if has_next else "",
                command=Command("buy", row.id),
                reason=rules.why_not_buy(progress, row.id),
            )
        )
    return views
