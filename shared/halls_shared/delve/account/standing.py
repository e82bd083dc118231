"""What an account's upgrades, perks and keepsakes come to."""

from halls_shared.delve.account.document import Progress
from halls_shared.delve.loadout import loadout_of
from halls_shared.delve.rules.kits import account_stat
from halls_shared.delve.schema.account import Keepsake
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.pack import Content


def stat(content: Content, progress: Progress, which: Stat) -> int:
    return account_stat(content, loadout_of(progress.upgrades, content, progress.perks), which)


def has(content: Content, progress: Progress, feature: Feature) -> bool:
    return content.unlocks(progress.perks, feature)


def why_locked(content: Content, progress: Progress, feature: Feature) -> str:
    if has(content, progress, feature):
        return ""
    perk = next((perk for perk in content.perks if perk.unlocks is feature), None)
    return (
        f"Needs {perk.name}, a tier {perk.tier} perk of the Spire." if perk else "This server has closed it."
    )


def owned_keepsakes(content: Content, progress: Progress) -> list[Keepsake]:
    return [row for row in content.account.keepsakes if row.id in progress.keepsakes]


def away_hours(content: Content, progress: Progress) -> int:
    """For how long the town works after the player leaves."""
    lasting = [row.away_hours for row in owned_keepsakes(content, progress)]
    return max([stat(content, progress, Stat.AWAY_HOURS), *lasting])
