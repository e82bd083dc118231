"""The Tax Collector and the worth of items, until `town.works` and `rules.items` have them."""

from collections.abc import Callable, Mapping

from halls_shared.amounts import PERMILLE
from halls_shared.contract import Command
from halls_shared.delve.account import standing, wallet
from halls_shared.delve.account.document import Progress
from halls_shared.delve.loadout import Favour
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Item

COMMANDS: Mapping[str, Callable[[Content, Progress, Command, int, int], None]] = {}


def flaw_in_item(content: Content, item: Item) -> str:
    is_known = item.base in content.item and all(name in content.affix for name in item.affixes)
    return "" if is_known and item.rarity < len(content.rarities) else "a part"


def material_value(content: Content, item: Item) -> int:
    return (item.rarity + 1) * (1 + item.floor // 10)


def gold_per_hour(content: Content, progress: Progress) -> int:
    return standing.stat(content, progress, Stat.TAXES)


def settle(content: Content, progress: Progress, from_ms: int, to_ms: int, bonus_permille: int) -> None:
    earned = (to_ms - from_ms) * gold_per_hour(content, progress) * (PERMILLE + bonus_permille)
    coins, progress.tax_remainder = divmod(progress.tax_remainder + earned, 3_600_000 * PERMILLE)
    wallet.earn(progress, wallet.GOLD, coins)


def send_off(content: Content, progress: Progress) -> tuple[tuple[Favour, ...], int]:
    return (), 0


def holdings(content: Content, progress: Progress) -> Mapping[str, int]:
    return {}
