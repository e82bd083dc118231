"""Setting out: what each mode asks of the account, and the loadout that it takes from it."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from halls_shared.contract import Departure, Refused, refuse_for
from halls_shared.delve.account import legacies, plan, standing, stash, wallet
from halls_shared.delve.account.document import Progress
from halls_shared.delve.ghosts import flaw_in
from halls_shared.delve.loadout import MAX_FAVOURS, Loadout, loadout_of
from halls_shared.delve.modes import DESCENT, WEEKLY_BOSS
from halls_shared.delve.schema.endgame import Dungeon, Feature
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.town import works
from halls_shared.modes import Mode, Opponent

DUNGEON = "dungeon"
"""The one choice that a descent takes."""


def variants(content: Content) -> list[Dungeon]:
    named = content.balance.dungeons
    return [
        row for row in content.dungeons if row.keys and row.id not in (named.halls, named.abyss, named.weekly)
    ]


def why_not_enter(content: Content, progress: Progress, dungeon: Dungeon) -> str:
    named = content.balance.dungeons
    is_in_rift = dungeon.id in (named.abyss, named.weekly)
    locked = standing.why_locked(content, progress, Feature.ABYSS) if is_in_rift else ""
    return locked or wallet.why_short(progress, wallet.KEYS, dungeon.keys)


def why_not_duel(content: Content, progress: Progress) -> str:
    if progress.hero is None:
        return "Finish a descent first: its hero fights your duels."
    if flaw := flaw_in(progress.hero, content):
        return f"Your hero has {flaw} that this server no longer allows. Finish a descent first."
    return ""


def begin(content: Content, progress: Progress, mode: Mode, choices: Mapping[str, str]) -> Departure:
    if set(choices) - ({DUNGEON} if mode == DESCENT else set()):
        raise Refused("The Delve's only choice is a descent's `dungeon`: the class is picked inside the run.")
    if mode.opponent is Opponent.CHOSEN:
        refuse_for(why_not_duel(content, progress))
        return Departure(msgspec.msgpack.encode(Loadout(hero=progress.hero)))
    dungeon = _destination(content, mode, choices)
    refuse_for(why_not_enter(content, progress, dungeon))
    wallet.spend(progress, wallet.KEYS, dungeon.keys)
    loadout = _outfit(content, progress, dungeon)
    if mode != DESCENT:
        return Departure(msgspec.msgpack.encode(loadout))
    return _descend(content, progress, dungeon, loadout)


def _destination(content: Content, mode: Mode, choices: Mapping[str, str]) -> Dungeon:
    named = content.balance.dungeons
    if mode != DESCENT:
        return content.dungeon[named.weekly if mode == WEEKLY_BOSS else named.abyss]
    offered, name = [named.halls, *(row.id for row in variants(content))], choices.get(DUNGEON, named.halls)
    if name not in offered:
        raise Refused(f"A descent has no dungeon named {name!r}. It has: {', '.join(offered)}.")
    return content.dungeon[name]


def _outfit(content: Content, progress: Progress, dungeon: Dungeon) -> Loadout:
    """Takes the supplies out of the account, and the gear unless the dungeon only borrows it."""
    gear = tuple(filter(None, plan.gear(content, progress)))
    supplies = {} if dungeon.is_levelled else plan.packed(content, progress)
    legacy = legacies.favour(content, progress)
    for item in () if dungeon.is_abyssal else gear:
        stash.remove(progress.stash, item)
    for name, count in supplies.items():
        stash.set_supply(progress, name, progress.supplies[name] - count)
    return replace(
        loadout_of(progress.upgrades, content, progress.perks),
        prestige=progress.prestige,
        lore=tuple(row.id for row in content.lore if row.id in progress.lore),
        favours=(legacy,) if legacy else (),
        gear=gear,
        supplies=tuple(supplies.items()),
        record=progress.record,
    )


def _descend(content: Content, progress: Progress, dungeon: Dungeon, loadout: Loadout) -> Departure:
    """Only a descent has the town's send-off, and only the Halls lead to a prestige."""
    favours, xp = works.send_off(content, progress)
    loadout = replace(loadout, favours=(*loadout.favours, *favours)[:MAX_FAVOURS], xp=xp)
    if dungeon.id == content.balance.dungeons.halls:
        loadout = replace(loadout, trials=plan.trials(content, progress), points=progress.points_due)
    else:
        loadout = replace(loadout, dungeon=dungeon.id)
    is_timed = any(content.trial[name].floor_seconds for name in loadout.trials)
    return Departure(msgspec.msgpack.encode(loadout), plan.mutators(content, progress), timed=is_timed)
