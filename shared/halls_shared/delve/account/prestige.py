"""Ascending, the perks that its points buy, and the fresh start that undoes everything."""

from collections.abc import Iterable

from halls_shared.contract import Command, Refused, refuse_for
from halls_shared.delve.account import wallet
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.endgame import Feature, Perk
from halls_shared.delve.schema.pack import Content

RESET = (
    "gold",
    "tax_remainder",
    "upgrades",
    "materials",
    "stash",
    "blueprints",
    "supplies",
    "record",
    "points_due",
    "town",
)
"""The fields of the document that a prestige puts back as a new account has them."""
CONFIRMATION = "erase"
"""The target of a fresh start, so that no stray command can be one."""


def ascend(progress: Progress) -> None:
    wallet.earn(progress, wallet.POINTS, progress.points_due)
    progress.prestige += 1
    _renew(progress, RESET)


def why_locked(content: Content, progress: Progress, perk: Perk) -> str:
    if progress.prestige >= perk.tier:
        return ""
    if perk.unlocks is not Feature.ABYSS:
        return f"Opens at prestige {perk.tier}."
    floor = content.account.abyss_floor
    is_earned = progress.records.deepest_floor >= floor
    return "" if is_earned else f"Opens at prestige {perk.tier}, or on floor {floor:,}."


def why_not_buy(content: Content, progress: Progress, name: str) -> str:
    if name not in content.perk:
        return "The Delve has no such perk."
    perk = content.perk[name]
    if name in progress.perks:
        return f"{perk.name} is yours already."
    return why_locked(content, progress, perk) or wallet.why_short(progress, wallet.POINTS, perk.cost)


def buy_perk(content: Content, progress: Progress, command: Command) -> None:
    refuse_for(why_not_buy(content, progress, command.target))
    wallet.spend(progress, wallet.POINTS, content.perk[command.target].cost)
    progress.perks.append(command.target)


def start_afresh(content: Content, progress: Progress, command: Command) -> None:
    if command.target != CONFIRMATION:
        raise Refused(
            f"A fresh start erases all your progress, so it must be confirmed with {CONFIRMATION!r}."
        )
    _renew(progress, Progress.__struct_fields__)


def _renew(progress: Progress, fields: Iterable[str]) -> None:
    progress.renewals += 1
    new = Progress(progress.settled_ms, progress.seen_ms, renewals=progress.renewals)
    for field in fields:
        setattr(progress, field, getattr(new, field))
