"""Achievements. Each is a goal for one figure of the account, and is awarded as a run comes home."""

from collections.abc import Callable, Mapping

from halls_shared.delve.account import keepsakes
from halls_shared.delve.account.document import Progress
from halls_shared.delve.schema.account import Achievement, Measure
from halls_shared.delve.schema.pack import Content


def _every_class(content: Content, progress: Progress, _: Achievement) -> int:
    return min(progress.records.classes.get(row.id, 0) for row in content.classes)


def _bosses(content: Content, progress: Progress, _: Achievement) -> int:
    """Those of the Halls."""
    weekly = content.dungeon[content.balance.dungeons.weekly].bosses
    return sum(name not in weekly for name in progress.records.bosses)


def _weekly_bosses(content: Content, progress: Progress, _: Achievement) -> int:
    return sum(is_won for _, is_won in keepsakes.trophies(content, progress))


_MEASURES: Mapping[Measure, Callable[[Content, Progress, Achievement], int]] = {
    Measure.DEEPEST_FLOOR: lambda _, progress, row: progress.records.deepest_floor,
    Measure.EVERY_CLASS: _every_class,
    Measure.DEATHS: lambda _, progress, row: progress.records.deaths,
    Measure.KILLS: lambda _, progress, row: progress.records.kills,
    Measure.BOSSES: _bosses,
    Measure.WEEKLY_BOSSES: _weekly_bosses,
    Measure.GOLD_BANKED: lambda _, progress, row: progress.records.gold_banked,
    Measure.PORTALS: lambda _, progress, row: progress.records.portals,
    Measure.SUBCLASSES: lambda _, progress, row: len(progress.records.subclasses),
    Measure.UPGRADES: lambda _, progress, row: sum(progress.upgrades.values()),
    Measure.PRESTIGE: lambda _, progress, row: progress.prestige,
    Measure.PERKS: lambda _, progress, row: len(progress.perks),
    Measure.LORE: lambda _, progress, row: len(progress.lore),
    Measure.LEGACIES: lambda _, progress, row: len(progress.legacies),
    Measure.TRIALS_AT_ONCE: lambda _, progress, row: progress.records.trials_at_once,
    Measure.TRIAL_FLOOR: lambda _, progress, row: progress.records.trials.get(row.trial or "", 0),
    Measure.DUNGEON_FLOOR: lambda _, progress, row: progress.records.dungeons.get(row.dungeon or "", 0),
    Measure.CLEARED: lambda _, progress, row: int(row.dungeon in progress.records.cleared),
}


def text(achievement: Achievement) -> str:
    return achievement.text.replace("#", f"{achievement.goal:,}")


def reached(content: Content, progress: Progress, achievement: Achievement) -> int:
    """How far the account is towards the goal, which an earned one has met for good."""
    if achievement.id in progress.achievements:
        return achievement.goal
    if achievement.measure:
        figure = _MEASURES[achievement.measure](content, progress, achievement)
    else:
        figure = progress.records.tallies.get(achievement.tally, 0) if achievement.tally else 0
    return min(figure, achievement.goal)


def earn(content: Content, progress: Progress) -> list[str]:
    """Returns the new ones."""
    unearned = (row for row in content.account.achievements if row.id not in progress.achievements)
    met = [row.id for row in unearned if reached(content, progress, row) == row.goal]
    progress.achievements += met
    return met
