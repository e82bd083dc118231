"""What the Abyss gives besides loot: the keepsakes that its tokens buy, and the weekly bosses' trophies."""

from halls_shared.contract import Command, Refused, refuse_for
from halls_shared.delve.account import standing, wallet
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.entries import Enemy
from halls_shared.delve.schema.pack import Content
from halls_shared.schema import by_id


def why_not_buy(content: Content, progress: Progress, name: str) -> str:
    if not (keepsake := by_id(content.account.keepsakes).get(name)):
        return "The Delve has no such keepsake."
    if name in progress.keepsakes:
        return f"{keepsake.name} is yours already."
    return wallet.why_short(progress, wallet.TOKENS, keepsake.cost)


def buy(content: Content, progress: Progress, command: Command) -> None:
    refuse_for(why_not_buy(content, progress, command.target))
    keepsake = by_id(content.account.keepsakes)[command.target]
    wallet.spend(progress, wallet.TOKENS, keepsake.cost)
    progress.keepsakes.append(keepsake.id)
    if keepsake.stone:
        progress.stone = keepsake.id


def stone(content: Content, progress: Progress) -> str:
    """The drawing of the account's gravestones."""
    return _stones(content, progress).get(progress.stone, content.account.graves.stone)


def carve(content: Content, progress: Progress, command: Command) -> None:
    """With no target, the stones are plain again."""
    if command.target and command.target not in _stones(content, progress):
        raise Refused("You do not own that gravestone. Abyss Tokens buy them at the Rift.")
    progress.stone = command.target


def trophies(content: Content, progress: Progress) -> list[tuple[Enemy, bool]]:
    """Each weekly boss, and whether it has been slain."""
    weekly = content.dungeon[content.balance.dungeons.weekly]
    return [(content.enemy[name], name in progress.records.bosses) for name in weekly.bosses]


def mounted(content: Content, progress: Progress) -> Enemy | None:
    return _won(content, progress).get(progress.trophy)


def mount(content: Content, progress: Progress, command: Command) -> None:
    """With no target, the statue is taken down."""
    if command.target and command.target not in _won(content, progress):
        raise Refused("Only a weekly boss that you have slain can be put on show.")
    progress.trophy = command.target


def _stones(content: Content, progress: Progress) -> dict[str, str]:
    return {row.id: row.stone for row in standing.owned_keepsakes(content, progress) if row.stone}


def _won(content: Content, progress: Progress) -> dict[str, Enemy]:
    return {boss.id: boss for boss, is_won in trophies(content, progress) if is_won}
