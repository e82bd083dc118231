"""What an account might aim for next."""

from collections.abc import Iterator

from halls_shared.delve.account import prestige
from halls_shared.delve.account.document import Progress
from halls_shared.delve.rules.world import boss_at, next_boss_floor
from halls_shared.delve.schema.pack import Content
from halls_shared.wording import counted


def next_goal(content: Content, progress: Progress) -> str:
    return next(_goals(content, progress))


def _goals(content: Content, progress: Progress) -> Iterator[str]:
    """The most pressing first."""
    if any(not prestige.why_not_buy(content, progress, perk.id) for perk in content.perks):
        yield "Buy a perk at the Spire"
    if progress.points_due:
        yield f"Ascend for {counted(progress.points_due, 'Prestige Point')}"
    # To have died on a boss's floor is to have reached it.
    floor = next_boss_floor(content, max(0, progress.record - 1))
    if (boss := content.enemy[boss_at(content, floor)]).id not in progress.records.bosses:
        yield f"Slay {boss.name} on floor {floor:,}"
    floor, ascent = next_boss_floor(content, progress.record), content.balance.prestige.floor
    yield f"Reach floor {ascent:,}, and ascend" if progress.record < ascent else f"Reach floor {floor:,}"
