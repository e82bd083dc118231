"""The Delve's pacing table, and careers measured against it."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

from halls_shared.delve.modes import DESCENT
from halls_shared.delve.schema.pack import Content
from halls_shared.packs import Pack
from pacing.career import Career, Story
from pacing.checks import HOUR_MS, MINUTE_MS, Check, timing
from pacing.delver import play

DAY_MS = 24 * HOUR_MS
HABIT_DAYS = 5
HABIT_MS = 30 * MINUTE_MS
"""The habits are compared after so many days, with this much play in each."""


class Milestone(NamedTuple):
    name: str
    low_minutes: float
    high_minutes: float | None
    reached_ms: Callable[[Story], int | None]


def _floor(dungeon: str, floor: int) -> Callable[[Story], int | None]:
    return lambda story: story.floors_ms.get((dungeon, floor))


def _prestige(number: int) -> Callable[[Story], int | None]:
    return lambda story: story.prestiges_ms[number - 1] if len(story.prestiges_ms) >= number else None


def milestones(content: Content) -> list[Milestone]:
    named = content.balance.dungeons
    return [
        Milestone("First death", 1.5, 2.5, lambda story: story.laps[0].ended_ms if story.laps else None),
        Milestone("Floor 10", 15, 30, _floor(named.halls, 10)),
        Milestone("Floor 25", 60, 120, _floor(named.halls, 25)),
        Milestone("Floor 50", 4 * 60, 8 * 60, _floor(named.halls, 50)),
        Milestone("Prestige 3", 20 * 60, 40 * 60, _prestige(3)),
        Milestone("Floor 100", 50 * 60, None, _floor(named.halls, 100)),
        Milestone("Abyss floor 50", 100 * 60, None, _floor(named.abyss, 50)),
    ]


def _live(pack: Pack, limit_ms: int, number: int) -> Story:
    content = pack.read(Content)
    table = milestones(content)
    return Career(content, number).play_until(
        limit_ms, lambda story: all(row.reached_ms(story) is not None for row in table)
    )


def live_careers(pack: Pack, count: int, limit_ms: int) -> list[Story]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(_live, pack, limit_ms), range(count)))


def milestone_checks(content: Content, stories: Sequence[Story]) -> Iterator[Check]:
    for row in milestones(content):
        yield timing(row.name, list(map(row.reached_ms, stories)), row.low_minutes, row.high_minutes)
    if climbs := [times for story in stories if len(times := _climbs_ms(content, story)) > 1]:
        first, second = (median(times[index] for times in climbs) / HOUR_MS for index in (0, 1))
        yield Check("Second climb", "faster than the first", f"{second:.1f} h, {first:.1f} h", second < first)


def _climbs_ms(content: Content, story: Story) -> list[int]:
    """From each beginning to the end of the first run that could ascend."""
    balance = content.balance
    deep = [
        lap.ended_ms
        for lap in story.laps
        if lap.dungeon == balance.dungeons.halls and lap.floor >= balance.prestige.floor
    ]
    ends = ((start, [end for end in deep if end > start]) for start in (0, *story.prestiges_ms))
    return [later[0] - start for start, later in ends if later]


def _depth_by_habit(content: Content, number: int, *, is_active: bool, is_idle: bool) -> float:
    """The mean floor of ten runs with what the account has at the end. It is too soon for any to ascend."""
    career = Career(content, number, has_idle_income=is_idle)
    for day in range(1, HABIT_DAYS + 1):
        career.play_until(day * HABIT_MS if is_active else 1)
        career.stay_away(DAY_MS - HABIT_MS)
    loadout = career.rules.begin(career.progress, DESCENT, {}).loadout
    return fmean(play(content, seed, loadout).floor for seed in range(10))


def habit_check(content: Content, count: int) -> Check:
    both, active, idle = (
        fmean(_depth_by_habit(content, number, is_active=acts, is_idle=idles) for number in range(count))
        for acts, idles in ((True, True), (True, False), (False, True))
    )
    measured = f"floors {both:.1f}, {active:.1f}, {idle:.1f}"
    return Check("Active and idle", "both > active alone, idle alone", measured, both > max(active, idle))
