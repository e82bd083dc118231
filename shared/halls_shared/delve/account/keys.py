"""The daily Dungeon Key. A day ends at midnight UTC, as the daily boards do."""

from halls_shared.contract import Command, refuse_for
from halls_shared.delve.account import standing, wallet
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.pack import Content

DAY_MS = 86_400_000


def _today(progress: Progress) -> int:
    """From 1, so that a new account has not claimed it."""
    return progress.settled_ms // DAY_MS + 1


def waiting(content: Content, progress: Progress) -> int:
    if progress.records.deepest_floor < content.account.keys_from_floor:
        return 0
    days_kept = 1 + sum(row.key_days for row in standing.owned_keepsakes(content, progress))
    return min(_today(progress) - progress.key_day, days_kept)


def next_key_ms(progress: Progress) -> int:
    return _today(progress) * DAY_MS


def why_not_claim(content: Content, progress: Progress) -> str:
    if progress.records.deepest_floor < (floor := content.account.keys_from_floor):
        return f"Reach floor {floor:,}, and the gatekeeper will have a key for you each day."
    return "" if waiting(content, progress) > 0 else "You have had today's key."


def claim(content: Content, progress: Progress, command: Command) -> None:
    refuse_for(why_not_claim(content, progress))
    wallet.earn(progress, wallet.KEYS, waiting(content, progress))
    progress.key_day = _today(progress)
