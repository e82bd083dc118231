"""The graveyard. Every death leaves a stone and Soul Fragments, and a class's deepest leave a Legacy."""

from msgspec.structs import replace

from halls_shared.amounts import PERMILLE, clamp, compound
from halls_shared.contract import Command, Refused, refuse_for
from halls_shared.delve.account import standing, wallet
from halls_shared.delve.account.document import Grave, Legacy, Progress
from halls_shared.delve.loadout import Favour
from halls_shared.delve.schema.effects import Boost
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.pack import Content

_LARGEST_CHANGE = 100_000
"""What a boost can hold."""


def souls_for(content: Content, floor: int) -> int:
    return 1 + floor // content.account.graves.floors_per_soul


def bury(content: Content, progress: Progress, grave: Grave) -> Legacy | None:
    progress.graves = [grave, *progress.graves][: content.account.graves.most]
    wallet.earn(progress, wallet.SOULS, souls_for(content, grave.floor))
    if grave.dungeon != content.balance.dungeons.halls or not standing.has(
        content, progress, Feature.LEGACIES
    ):
        return None
    wanted = next_floor(content, progress, grave.kind)
    if grave.floor < wanted or _bequest(content, grave.kind) is None:
        return None
    steps = 1 + (grave.floor - wanted) // content.account.legacies.step_floors
    legacy = Legacy(grave.kind, grave.floor, steps, death=grave.number)
    progress.legacies.append(legacy)
    return legacy


def of_class(progress: Progress, kind: str) -> list[Legacy]:
    """Shallowest first."""
    return [legacy for legacy in progress.legacies if legacy.kind == kind]


def next_floor(content: Content, progress: Progress, kind: str) -> int:
    """From which a death of this class leaves its next Legacy."""
    step = content.account.legacies.step_floors
    return (max((legacy.floor for legacy in of_class(progress, kind)), default=0) // step + 1) * step


def boost_of(content: Content, kind: str, legacies: list[Legacy]) -> Boost | None:
    """What some Legacies of one class give together."""
    bequest, per_rank = _bequest(content, kind), content.account.legacies.per_rank
    if bequest is None or not legacies:
        return None
    strength = sum(legacy.steps * (PERMILLE + legacy.rank * per_rank) for legacy in legacies)

    def grown(figure: int) -> int:
        return clamp(figure * strength // PERMILLE, -_LARGEST_CHANGE, _LARGEST_CHANGE)

    return replace(bequest, flat=grown(bequest.flat), permille=grown(bequest.permille))


def favour(content: Content, progress: Progress) -> Favour | None:
    sums = (boost_of(content, row.id, of_class(progress, row.id)) for row in content.classes)
    boosts, plan = tuple(filter(None, sums)), content.account.legacies
    return Favour(plan.name, plan.art, boosts) if boosts else None


def cost(content: Content, legacy: Legacy) -> int:
    """Of its next rank."""
    plan = content.account.legacies
    return compound(plan.cost * legacy.steps, plan.cost_growth, legacy.rank)


def why_not_enhance(content: Content, progress: Progress, legacy: Legacy) -> str:
    if _bequest(content, legacy.kind) is None:
        return "This server no longer honours that Legacy."
    if legacy.rank >= content.account.legacies.ranks:
        return "That Legacy is at its highest rank."
    return wallet.why_short(progress, wallet.SOULS, cost(content, legacy))


def enhance(content: Content, progress: Progress, command: Command) -> None:
    """A Legacy is named by its class and its floor."""
    named = [legacy for legacy in of_class(progress, command.target) if command.options == (legacy.floor,)]
    if not named:
        raise Refused("You have no such Legacy.")
    refuse_for(why_not_enhance(content, progress, named[0]))
    wallet.spend(progress, wallet.SOULS, cost(content, named[0]))
    named[0].rank += 1


def _bequest(content: Content, kind: str) -> Boost | None:
    return next((row.boost for row in content.account.legacies.bequests if row.hero_class == kind), None)
