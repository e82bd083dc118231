"""Coming home: banking a run's spoils, writing its records, burying its hero, and ascending."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto

import msgspec
from msgspec.structs import replace

from halls_shared.amounts import saturate
from halls_shared.contract import Award
from halls_shared.delve.account import achievements, keepsakes, legacies, prestige, stash, wallet
from halls_shared.delve.account.document import Grave, Progress
from halls_shared.delve.homecoming import Spoils
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.state import Ending
from halls_shared.outcome import Outcome


class Honour(StrEnum):
    """The kinds of award."""

    GIFT = auto()
    TROPHY = auto()
    LORE = auto()
    LEGACY = auto()
    ACHIEVEMENT = auto()
    PRESTIGE = auto()
    NOTICE = auto()
    """Tells of something that did not reach the stash."""


WELCOME = Award(Honour.GIFT, "welcome")
ASCENDED = Award(Honour.PRESTIGE, "ascended")
OUTLIVED = Award(Honour.NOTICE, "outlived")
OVERFLOWED = Award(Honour.NOTICE, "overflowed")
SALVAGED = Award(Honour.NOTICE, "salvaged")


def reward(content: Content, progress: Progress, outcome: Outcome) -> list[Award]:
    spoils = msgspec.msgpack.decode(outcome.spoils, type=Spoils)
    spoils = replace(spoils, dungeon=spoils.dungeon or content.balance.dungeons.halls)
    is_current = spoils.prestige == progress.prestige
    awards = [*_bank(content, progress, outcome, spoils)] if is_current else [OUTLIVED]
    awards += _keep_for_ever(content, progress, spoils)
    _write_records(content, progress, outcome, spoils)
    awards += _lay_to_rest(content, progress, outcome, spoils)
    earned = achievements.earn(content, progress)
    if is_current and outcome.ending == Ending.ASCENDED:
        prestige.ascend(progress)
        awards = [ASCENDED, *(award for award in awards if award.kind != Honour.NOTICE)]
        earned += achievements.earn(content, progress)
    return awards + [Award(Honour.ACHIEVEMENT, name) for name in earned]


def _bank(content: Content, progress: Progress, outcome: Outcome, spoils: Spoils) -> Iterator[Award]:
    """All that a prestige resets, and so all that a run from before one cannot bring home."""
    kept = outcome.value("kept")
    wallet.earn(progress, wallet.GOLD, kept)
    wallet.earn(progress, wallet.MATERIALS, spoils.materials)
    progress.records.gold_banked = saturate(progress.records.gold_banked + kept)
    if spoils.dungeon == content.balance.dungeons.halls:
        progress.record = max(progress.record, outcome.value("floor"))
        progress.points_due = max(progress.points_due, spoils.points)
    if not progress.records.runs:
        wallet.earn(progress, wallet.GOLD, content.balance.economy.welcome_gold)
        yield WELCOME
    for name, count in spoils.supplies.items():
        stash.store_supply(content, progress, name, count)
    salvaged = stash.store(content, progress, spoils.items)
    salvaged += stash.store_blueprints(content, progress, spoils.blueprints)
    if spoils.items and (waiting := stash.overflow(content, progress)):
        yield replace(OVERFLOWED, amount=len(waiting))
    if salvaged:
        yield replace(SALVAGED, amount=salvaged)


def _keep_for_ever(content: Content, progress: Progress, spoils: Spoils) -> Iterator[Award]:
    wallet.earn(progress, wallet.KEYS, spoils.keys)
    wallet.earn(progress, wallet.TOKENS, spoils.tokens)
    weekly = [boss.id for boss, _ in keepsakes.trophies(content, progress)]
    for boss in _add_new(progress.records.bosses, spoils.bosses):
        if boss in weekly and not progress.trophy:
            progress.trophy = boss
        yield Award(Honour.TROPHY, boss)
    for fragment in _add_new(progress.lore, spoils.lore):
        yield Award(Honour.LORE, fragment)


def _write_records(content: Content, progress: Progress, outcome: Outcome, spoils: Spoils) -> None:
    records, floor, hero = progress.records, outcome.value("floor"), spoils.hero
    records.runs += 1
    records.deaths += outcome.ending == Ending.DIED
    records.portals += outcome.ending == Ending.EXTRACTED
    records.kills += outcome.value("kills")
    records.highest_level = max(records.highest_level, outcome.value("level"))
    for tally, count in spoils.tallies.items():
        records.tallies[tally] = records.tallies.get(tally, 0) + count
    _deepen(records.dungeons, [spoils.dungeon], floor)
    _add_new(records.cleared, [spoils.dungeon] if outcome.ending == Ending.CLEARED else [])
    _add_new(records.subclasses, [hero.subclass] if hero and hero.subclass else [])
    if spoils.dungeon != content.balance.dungeons.halls:
        return
    records.deepest_floor = max(records.deepest_floor, floor)
    _deepen(records.classes, [hero.kind] if hero else [], floor)
    _deepen(records.trials, spoils.trials, floor)
    if floor >= content.balance.prestige.floor:
        records.trials_at_once = max(records.trials_at_once, len(spoils.trials))


def _lay_to_rest(content: Content, progress: Progress, outcome: Outcome, spoils: Spoils) -> Iterator[Award]:
    if not (hero := spoils.hero):
        return
    if spoils.dungeon == content.balance.dungeons.halls:
        progress.hero = hero
    if outcome.ending == Ending.DIED:
        number, floor = progress.records.deaths, outcome.value("floor")
        grave = Grave(number, hero.kind, hero.subclass, hero.level, floor, spoils.dungeon, spoils.slayer)
        if legacies.bury(content, progress, grave):
            yield Award(Honour.LEGACY, hero.kind)


def _add_new(known: list[str], names: Iterable[str]) -> list[str]:
    new = [name for name in dict.fromkeys(names) if name not in known]
    known += new
    return new


def _deepen(floors: dict[str, int], names: Iterable[str], floor: int) -> None:
    for name in names:
        floors[name] = max(floors.get(name, 0), floor)
