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

_ABOUT = {
    Stat.TAXES: ("Taxes", "The Tax Collector earns this an hour, before depth and prestige multiply it."),
    Stat.GOLD_FIND: ("Gold", "Enemies and events give more gold."),
    Stat.DISCOUNT: ("Discount", "The dungeon's shops charge less."),
    Stat.DEATH_KEEP: ("Kept", "More of the gold that you carry comes home when you die."),
    Stat.LUCK: ("Luck", "Rarer items drop more often, and some gambles favour you."),
    Stat.SALVAGER: ("Blueprints", "Gear lost on a run comes home as blueprints for the Forge."),
    Stat.ATTACK: ("", "Multiplies your Attack, gear included. The levels compound."),
    Stat.DEFENSE: ("", "Multiplies your Defense, gear included. The levels compound."),
    Stat.HEALTH: ("", "Multiplies your Health, gear included. The levels compound."),
    Stat.CRIT: ("Crits", "More of your blows are critical."),
    Stat.MASTERY: ("Extra skills", "Every class starts with one more skill, its mastery."),
    Stat.POTIONS: ("Potions", "You set out with more potions."),
    Stat.PORTALS: ("Portals", "More events are a portal, which brings home all your gold and gear."),
    Stat.SCOUTING: ("Scouting", "You learn more of what lies behind each door."),
    Stat.OMENS: ("Omens", "Events go better for you, and their gambles favour you."),
    Stat.FORESIGHT: ("Floors ahead", "You see the paths of the floors below, and can plan a route."),
    Stat.VAULTS: ("Vaults", "More events are a Vault, which keeps an item safe from death."),
    Stat.AWAY_HOURS: ("Hours away", "The town works for longer after you leave."),
    Stat.STASH: ("Stash", "Your stash holds more items."),
    Stat.EXPEDITIONS: ("Expeditions", "More parties of minions can be out at once."),
    Stat.TAVERN_BEDS: ("Staff", "The Tavern can employ more staff."),
    Stat.CRAFT_SPEED: ("Speed", "The Forge finishes its orders sooner."),
}
"""For each stat, a name short enough for a card, and what more of it does."""
_COUNTS = (Stat.SALVAGER, Stat.MASTERY, Stat.SCOUTING, Stat.FORESIGHT)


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
    brief: str
    """Both in a few characters, such as `Gold +10% → +20%`."""
    about: str
    command: Command
    locked: str
    """Why it is not on sale at any price."""
    reason: str
    """Why it cannot be bought. Empty if it can."""


def _figure(content: Content, progress: Progress, upgrade: Upgrade, level: int) -> str:
    loadout, stat = loadout_of({upgrade.id: level}, content, progress.perks), upgrade.stat
    if upgrade.growth:
        factor = upgrade_bonus(content, loadout, stat)[1]
        whole, tenths = divmod(factor // 100, 10)
        return percent(factor - PERMILLE, signed=True) if whole < 5 else f"×{whole:,}.{tenths}"
    value = account_stat(content, loadout, stat)
    if stat is Stat.STASH:
        value += sum(row.stash for row in standing.owned_keepsakes(content, progress))
    return figure(stat, value, signed=stat not in content.balance.heroes.stats and stat not in _COUNTS)


def _effect(content: Content, progress: Progress, upgrade: Upgrade, level: int) -> str:
    if upgrade.stat is Stat.SCOUTING:
        value = account_stat(content, loadout_of({upgrade.id: level}, content), upgrade.stat)
        return SCOUTING[min(value, len(SCOUTING) - 1)].removesuffix(".")
    # The town multiplies the taxes by depth and prestige, so this figure is not what they come to.
    name = "Base taxes" if upgrade.stat is Stat.TAXES else stat_name(upgrade.stat)
    return f"{name}: {_figure(content, progress, upgrade, level)}"


def upgrade_view(content: Content, progress: Progress, row: Upgrade, lot: int | None = 1) -> UpgradeView:
    """`lot` is how many levels to buy at once. None is as many as the gold buys."""
    level, left = upgrades.level_of(content, progress, row), upgrades.levels_left(content, progress, row)
    count = min(lot or max(1, upgrades.affordable(content, progress, row)), left)
    short, about = _ABOUT.get(row.stat, ("", ""))
    figures = (_figure(content, progress, row, at) for at in sorted({level, level + count}))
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
        brief=f"{short or stat_name(row.stat)} {' → '.join(figures)}",
        about=about,
        command=Command("buy", row.id, (count,) if count > 1 else ()),
        locked=upgrades.why_locked(content, progress, row) if count else "",
        reason=upgrades.why_not_buy(content, progress, row.id, count),
    )


def upgrade_views(rules: DelveProgress, progress: Progress) -> list[UpgradeView]:
    return [upgrade_view(rules.content, progress, row) for row in rules.content.upgrades]
