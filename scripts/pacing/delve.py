"""The Delve: whole careers of new accounts, challenges by skill and by class, and duels."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median

import msgspec

from halls_shared.contract import Skill
from halls_shared.delve.game import DELVE
from halls_shared.delve.loadout import loadout_of
from halls_shared.delve.schema.endgame import Feature
from halls_shared.delve.schema.pack import Content
from halls_shared.packs import build_pack
from pacing import chart
from pacing.checks import HOUR_MS, Check, timing
from pacing.delver import as_class, as_subclass, play
from pacing.duels import duel_checks
from pacing.milestones import habit_check, live_careers, milestone_checks


def challenge_checks(content: Content, count: int) -> Iterator[Check]:
    loadout = DELVE.standard_loadout(content)
    by_skill = {skill: [play(content, seed, loadout, skill) for seed in range(count)] for skill in Skill}
    idle, casual, expert = (
        median(run.floor for run in by_skill[skill]) for skill in (Skill.IDLE, Skill.CASUAL, Skill.EXPERT)
    )
    yield Check(
        "Skill", "idle < casual < expert", f"floors {idle:g}, {casual:g}, {expert:g}", idle < casual < expert
    )
    yield timing("Challenge", [run.duration_ms for run in by_skill[Skill.CASUAL]], 8, 12)
    victors = sum(run.outcome.value("bosses") > 0 for run in by_skill[Skill.CASUAL]) / count
    yield Check("First boss slain", "in 75% of challenges", f"{victors:.0%}", victors >= 0.75)


def class_checks(content: Content, count: int) -> Iterator[Check]:
    """Deaths bunch on boss floors, where medians can hide a gap, so the means are held to the limit too."""
    loadout, floors = DELVE.standard_loadout(content), {}
    for index, row in enumerate(content.classes):
        floors[row.name] = [
            play(content, seed, loadout, intention=as_class(index)).floor for seed in range(count)
        ]
    for label, depths in (
        ("Median floor", {name: median(reached) for name, reached in floors.items()}),
        ("Mean floor", {name: fmean(reached) for name, reached in floors.items()}),
    ):
        yield _evenness(label, "classes", depths)


def subclass_check(content: Content, count: int) -> Check:
    """Each picks its talents by lot."""
    perks = tuple(perk.id for perk in content.perks if perk.unlocks is Feature.SUBCLASSES)
    loadout = msgspec.msgpack.encode(loadout_of(content.balance.standard_upgrades, content, perks))
    depths = {
        row.name: fmean(
            play(content, seed, loadout, intention=as_subclass(row)).floor for seed in range(count)
        )
        for row in content.subclasses
    }
    return _evenness("Mean floor", "subclasses", depths)


def _evenness(label: str, what: str, depths: dict[str, float]) -> Check:
    measured = ", ".join(f"{name} {floor:.1f}" for name, floor in depths.items())
    return Check(label, f"{what} within 20%", measured, max(depths.values()) <= 1.2 * min(depths.values()))


def delve_checks(
    folders: list[Path],
    careers: int = 16,
    runs: int = 120,
    hours: int = 250,
    plot: Path = Path("delve-pacing.png"),
) -> Iterator[Check]:
    pack = build_pack([DELVE.content_folder, *folders])
    content = pack.read(Content)
    stories = live_careers(pack, careers, hours * HOUR_MS)
    chart.plot(content, stories, plot)
    yield from milestone_checks(content, stories)
    yield habit_check(content, careers)
    yield from challenge_checks(content, runs)
    yield from class_checks(content, runs)
    yield subclass_check(content, max(1, runs // 2))
    yield from duel_checks(content, max(2, runs // 6))
