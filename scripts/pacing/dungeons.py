"""The Hundred Dungeons: bots play the campaign as an account does, and each tier on its standard kit."""

from collections.abc import Iterator
from itertools import islice, pairwise
from math import inf
from pathlib import Path
from statistics import fmean, median

from halls_shared.contract import PLACE, Header, Skill
from halls_shared.dungeons.game import DUNGEONS, QUEST
from halls_shared.dungeons.generator.plans import NUMBERS, numbered_plan, seed_of
from halls_shared.dungeons.loadout import max_health, standard_kit, standard_loadout
from halls_shared.dungeons.progress import DungeonsProgress
from halls_shared.dungeons.schema.pack import Content
from halls_shared.dungeons.site import breed_of
from halls_shared.dungeons.state import Ending, State
from halls_shared.dungeons.units import ticks
from halls_shared.packs import build_pack
from halls_shared.simulation import Simulation
from pacing.checks import MINUTE_MS, Check

GIVE_UP_MS = 60 * MINUTE_MS
FIRST_TEN = 10
BANDS = ((1, 20), (21, 40), (41, 60), (61, 80), (81, 100))


def play(content: Content, skill: Skill, number: int, loadout: bytes) -> Simulation[Content, State]:
    header = Header(DUNGEONS.name, QUEST.name, DUNGEONS.rules_version, "", seed_of(number), loadout)
    run = Simulation(DUNGEONS, header, content)
    for _ in islice(run.play_bot(skill), ticks(GIVE_UP_MS)):
        pass
    return run


def campaign(content: Content, skill: Skill, last: int) -> list[Simulation[Content, State]]:
    """The dungeons that one account clears in order, until one defeats it. It buys nothing."""
    rules, cleared = DungeonsProgress(content), []
    progress = rules.new(0)
    for number in range(1, last + 1):
        run = play(content, skill, number, rules.begin(progress, QUEST, {PLACE: str(number)}).loadout)
        if run.state.ending is not Ending.CLEARED:
            break
        rules.reward(progress, run.outcome)
        cleared.append(run)
    return cleared


def campaign_checks(content: Content, skill: Skill, last: int) -> Iterator[Check]:
    runs, name = campaign(content, skill, last), skill.capitalize()
    deaths, minutes = (
        sum(run.state.tally.deaths for run in runs),
        sum(run.elapsed_ms for run in runs) / MINUTE_MS,
    )
    measured = f"{len(runs)}, in {minutes:.0f} min with {deaths} deaths"
    yield Check(f"{name}: dungeons cleared in order", str(last), measured, len(runs) == last)
    if skill is Skill.CASUAL:
        first = runs[0].elapsed_ms / MINUTE_MS if runs else inf
        yield Check("Casual: the first dungeon", "4 to 6 min", f"{first:.1f} min", 4 <= first <= 6)
    else:
        longest = max((len(run.state.seen) for run in runs), default=0)
        yield Check("Expert: rooms on the way to a boss", "30 at most", str(longest), 0 < longest <= 30)


def danger_checks(content: Content, runs: int) -> Iterator[Check]:
    means = []
    for first, last in BANDS:
        numbers = range(first, last + 1)[:: max(1, (last - first + 1) // runs)]
        played = [play(content, Skill.CASUAL, number, standard_loadout(content)) for number in numbers]
        means.append(fmean(run.state.tally.deaths for run in played))
        cleared = sum(run.state.ending is Ending.CLEARED for run in played)
        minutes = median(run.elapsed_ms for run in played) / MINUTE_MS
        measured = f"{means[-1]:.1f} deaths, {minutes:.0f} min; {cleared} of {len(played)} cleared in an hour"
        yield Check(f"Casual: dungeons {first} to {last}", "", measured, None)
    is_rising = all(earlier < later for earlier, later in pairwise(means))
    yield Check(
        "Casual: deaths a dungeon", "rise in each band", ", ".join(f"{mean:.1f}" for mean in means), is_rising
    )


def health_checks(content: Content) -> Iterator[Check]:
    hits, blows = [], []
    for number in NUMBERS:
        plan = numbered_plan(content, number)
        kit, boss = standard_kit(content, plan), breed_of(content, plan, content.creature[plan.body])
        blows.append(-(-boss.health // max(1, content.sword.damage)))
        if number % 10 == 1:
            hits.append(
                -(-max_health(content, kit.bosses, kit.pieces) // content.balance.tiers[plan.tier - 1].hit)
            )
    for name, counts, low, high in (
        ("Hits that kill a hero new to a tier", hits, 5, 7),
        ("Sword blows that a boss takes", blows, 20, 40),
    ):
        measured = f"{min(counts)} to {max(counts)}"
        yield Check(name, f"{low} to {high}", measured, low <= min(counts) and max(counts) <= high)


def dungeons_checks(folders: list[Path], runs: int = 20) -> Iterator[Check]:
    content = build_pack([DUNGEONS.content_folder, *folders]).read(Content)
    yield from campaign_checks(content, Skill.EXPERT, len(NUMBERS))
    yield from campaign_checks(content, Skill.CASUAL, FIRST_TEN)
    yield from danger_checks(content, runs)
    yield from health_checks(content)
