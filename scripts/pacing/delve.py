"""The Delve: whole careers of new accounts, challenges by skill and by class, and duels."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

from halls_shared.contract import Header, Input, Skill
from halls_shared.delve import inputs
from halls_shared.delve.account.document import Progress
from halls_shared.delve.game import DELVE
from halls_shared.delve.inputs import Verb
from halls_shared.delve.progress import DelveProgress
from halls_shared.delve.schema.pack import Content
from halls_shared.delve.views.upgrades import upgrade_views
from halls_shared.outcome import Outcome
from halls_shared.packs import build_pack
from halls_shared.simulation import Simulation
from pacing.checks import MINUTE_MS, Check, timing
from pacing.duels import duel_checks

THINKING_MS = {
    Verb.CLASS: 8000,
    Verb.PATH: 4000,
    Verb.ATTACK: 2000,
    Verb.SKILL: 2500,
    Verb.USE: 2500,
    Verb.CHOOSE: 8000,
    Verb.BUY: 5000,
    Verb.LEAVE: 5000,
    Verb.WEAR: 5000,
    Verb.SALVAGE: 5000,
    Verb.PICK: 8000,
    Verb.BANK: 8000,
}
"""What a person is taken to spend on each decision, its animation included."""
BETWEEN_RUNS_MS = 20_000
PURCHASE_MS = 2000
CAREER_LIMIT_MS = 240 * MINUTE_MS
COMBAT_BIAS = 3
"""A career buys a combat upgrade unless another is this many times cheaper."""


@dataclass(frozen=True)
class Played:
    outcome: Outcome
    duration_ms: int
    arrivals_ms: dict[int, int]
    """When each floor was entered."""


def play(
    content: Content, seed: int, loadout: bytes, skill: Skill, first_move: Input | None = None
) -> Played:
    run = Simulation(DELVE, Header(DELVE.name, "descent", DELVE.rules_version, "", seed, loadout), content)
    clock_ms, arrivals_ms = 0, dict[int, int]()
    if first_move:
        run.step(first_move)
    for move in run.play_bot(skill):
        clock_ms += THINKING_MS[Verb(move[0])]
        arrivals_ms.setdefault(run.state.floor, clock_ms)
    return Played(run.outcome, clock_ms, arrivals_ms)


def go_shopping(rules: DelveProgress, progress: Progress, now_ms: int) -> int:
    """Buys upgrades, cheapest first, and returns the time that took."""
    spent_ms = 0
    while True:
        offers = [
            view for view in upgrade_views(rules, progress) if view.cost is not None and not view.locked
        ]
        best = min(
            offers,
            key=lambda view: (view.cost or 0) * (1 if view.category == "Combat" else COMBAT_BIAS),
            default=None,
        )
        if best is None or best.reason:
            return spent_ms
        rules.apply(progress, best.command, now_ms, 0)
        spent_ms += PURCHASE_MS


def career(content: Content, number: int, goals: tuple[int, ...]) -> dict[int, int]:
    """When a new casual player who takes no breaks first reaches each floor. Floor 0 is the first death."""
    rules, now_ms, reached_ms = DelveProgress(content), 0, dict[int, int]()
    progress = rules.new(now_ms)
    while goals[-1] not in reached_ms and now_ms < CAREER_LIMIT_MS:
        loadout = rules.begin(progress, DELVE.mode("descent"), {}).loadout
        played = play(content, number * 1000 + progress.records.runs, loadout, Skill.CASUAL)
        for floor, arrival_ms in played.arrivals_ms.items():
            for goal in goals:
                if floor >= goal:
                    reached_ms.setdefault(goal, now_ms + arrival_ms)
        reached_ms.setdefault(0, played.duration_ms)
        now_ms += played.duration_ms + BETWEEN_RUNS_MS
        rules.settle(progress, now_ms, 0)
        rules.attend(progress, now_ms)
        rules.reward(progress, played.outcome)
        now_ms += go_shopping(rules, progress, now_ms)
    return reached_ms


def depth(runs: list[Played]) -> float:
    return median(run.outcome.value("floor") for run in runs)


def career_checks(content: Content, count: int) -> Iterator[Check]:
    careers = [career(content, number, (10, 25)) for number in range(count)]
    for name, goal, low, high in (
        ("First death", 0, 1.5, 2.5),
        ("Floor 10", 10, 15, 30),
        ("Floor 25", 25, 60, 120),
    ):
        yield timing(name, [reached.get(goal, CAREER_LIMIT_MS) for reached in careers], low, high)


def challenge_checks(content: Content, count: int) -> Iterator[Check]:
    loadout = DELVE.standard_loadout(content)
    by_skill = {skill: [play(content, seed, loadout, skill) for seed in range(count)] for skill in Skill}
    idle, casual, expert = (depth(by_skill[skill]) for skill in (Skill.IDLE, Skill.CASUAL, Skill.EXPERT))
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
        runs = [play(content, seed, loadout, Skill.CASUAL, inputs.pick_class(index)) for seed in range(count)]
        floors[row.name] = [run.outcome.value("floor") for run in runs]
    for label, depths in (
        ("Median floor", {name: median(reached) for name, reached in floors.items()}),
        ("Mean floor", {name: fmean(reached) for name, reached in floors.items()}),
    ):
        measured = ", ".join(f"{name} {floor:.1f}" for name, floor in depths.items())
        yield Check(label, "classes within 20%", measured, max(depths.values()) <= 1.2 * min(depths.values()))


def delve_checks(folders: list[Path], careers: int = 40, runs: int = 120) -> Iterator[Check]:
    content = build_pack([DELVE.content_folder, *folders]).read(Content)
    yield from career_checks(content, careers)
    yield from challenge_checks(content, runs)
    yield from class_checks(content, runs)
    yield from duel_checks(content, max(2, runs // 6))
