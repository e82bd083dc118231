"""The plan of the next run: gear, supplies, Ascension Challenges and mutators.

It outlasts a run, so gear that comes home is worn again. Each query gives the part that can be met now.
"""

from collections import Counter
from functools import partial

from halls_shared.amounts import PERMILLE, scale
from halls_shared.contract import Command, Refused, refuse_for
from halls_shared.delve.account import standing, stash
from halls_shared.delve.account.document import Progress
from halls_shared.delve.account.orders import number_in
from halls_shared.delve.rules.items import slots_for
from halls_shared.delve.schema.effects import Stat
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import SLOTS, Item
from halls_shared.wording import counted


def gear(content: Content, progress: Progress) -> list[Item | None]:
    """In the order of `SLOTS`."""
    left, worn = Counter(stash.stashed(content, progress)), list[Item | None]([None] * len(SLOTS))
    for slot, item in enumerate(progress.plan.gear):
        if item and left[item] and slot in slots_for(content, item):
            left[item] -= 1
            worn[slot] = item
    return worn


def most_packed(content: Content, progress: Progress, name: str) -> int:
    """What is held of a consumable, as far as a hero can carry it beside the starting potions."""
    heroes = content.balance.heroes
    carried = standing.stat(content, progress, Stat.POTIONS) if name == heroes.potion else 0
    return max(0, min(progress.supplies.get(name, 0), heroes.max_supply - carried))


def packed(content: Content, progress: Progress) -> dict[str, int]:
    wished = progress.plan.supplies
    names = [row.id for row in content.consumables if row.id in wished]
    counts = {name: min(wished[name], most_packed(content, progress, name)) for name in names}
    return {name: count for name, count in counts.items() if count}


def why_no_trials(content: Content, progress: Progress) -> str:
    return standing.why_locked(content, progress, Feature.TRIALS)


def why_no_mutators(content: Content, progress: Progress) -> str:
    return standing.why_locked(content, progress, Feature.CUSTOM_MODIFIERS)


def trials(content: Content, progress: Progress) -> tuple[str, ...]:
    wished = () if why_no_trials(content, progress) else progress.plan.trials
    return tuple(row.id for row in content.trials if row.id in wished)


def mutators(content: Content, progress: Progress) -> tuple[str, ...]:
    wished = () if why_no_mutators(content, progress) else progress.plan.mutators
    return tuple(row.id for row in content.modifiers if row.id in wished)[: content.account.mutators]


def multiplier(content: Content, progress: Progress) -> int:
    """Of Prestige Points, per mille."""
    return scale(PERMILLE, *(content.trial[name].multiplier for name in trials(content, progress)))


def wear(content: Content, progress: Progress, command: Command) -> None:
    held = stash.stashed(content, progress)
    if stash.find(stash.sound(content, progress.stash), command.target, "in your stash") not in held:
        raise Refused("That waits in the overflow. Make room in your stash first.")
    item, worn = stash.find(held, command.target, "in your stash"), gear(content, progress)
    fitting = slots_for(content, item)
    # A free slot, or else one that does not hold its twin already.
    first = min(fitting, key=lambda slot: (worn[slot] is not None, worn[slot] == item))
    is_spare = worn.count(item) < held.count(item)
    slot = number_in(command, 0, len(SLOTS) - 1, default=first if is_spare else worn.index(item))
    if slot not in fitting:
        raise Refused("That does not fit there.")
    if not is_spare:
        worn[worn.index(item)] = None
    worn[slot] = item
    progress.plan.gear = worn


def unwear(content: Content, progress: Progress, command: Command) -> None:
    worn = gear(content, progress)
    item = stash.find([item for item in worn if item], command.target, "among the gear that you have chosen")
    worn[worn.index(item)] = None
    progress.plan.gear = worn


def best_gear(content: Content, progress: Progress) -> list[Item | None]:
    """Goes by rarity and depth, since the class is not picked until the run."""
    worn = list[Item | None]([None] * len(SLOTS))
    for item in sorted(stash.stashed(content, progress), key=partial(stash.worth, content), reverse=True):
        if free := [slot for slot in slots_for(content, item) if worn[slot] is None]:
            worn[free[0]] = item
    return worn


def wear_best(content: Content, progress: Progress, command: Command) -> None:
    progress.plan.gear = best_gear(content, progress)


def unwear_all(content: Content, progress: Progress, command: Command) -> None:
    progress.plan.gear = [None] * len(SLOTS)


def pack(content: Content, progress: Progress, command: Command) -> None:
    if command.target not in content.consumable:
        raise Refused("The Delve has no such consumable.")
    count, most = (
        number_in(command, 0, content.balance.heroes.max_supply),
        most_packed(content, progress, command.target),
    )
    if count > most:
        raise Refused(f"You can pack only {most} of those." if most else "You can pack none of those.")
    progress.plan.supplies[command.target] = count


def set_trial(content: Content, progress: Progress, command: Command) -> None:
    if command.target not in content.trial:
        raise Refused("The Delve has no such Ascension Challenge.")
    refuse_for(why_no_trials(content, progress))
    progress.plan.trials = _switched(trials(content, progress), command)


def set_mutator(content: Content, progress: Progress, command: Command) -> None:
    if command.target not in content.modifier:
        raise Refused("The Delve has no such mutator.")
    refuse_for(why_no_mutators(content, progress))
    chosen = _switched(mutators(content, progress), command)
    if len(chosen) > content.account.mutators:
        raise Refused(f"A descent takes at most {counted(content.account.mutators, 'mutator')}.")
    progress.plan.mutators = chosen


def _switched(names: tuple[str, ...], command: Command) -> list[str]:
    return [name for name in names if name != command.target] + [command.target] * number_in(command, 0, 1)
