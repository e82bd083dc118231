"""The Arena: a new account's first two runs, and whether changing runes is worth it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from statistics import fmean, median

from halls_shared.arena import events
from halls_shared.arena.bot.policy import STYLES, bot_move
from halls_shared.arena.bot.style import Book, Style
from halls_shared.arena.game import ARENA, ArenaRules
from halls_shared.arena.inputs import set_runes, tick
from halls_shared.arena.progress import ArenaProgress
from halls_shared.arena.rules.waves import plan_wave
from halls_shared.arena.schema.entries import Rank
from halls_shared.arena.schema.pack import Content
from halls_shared.arena.state import Ending, Phase
from halls_shared.arena.units import ELEMENTS, Element
from halls_shared.contract import Command, Header, Skill
from halls_shared.outcome import Outcome
from halls_shared.packs import build_pack
from pacing.checks import MINUTE_MS, Check, timing

NEVER_MS = 60 * MINUTE_MS
CASUAL = STYLES[Skill.CASUAL]
SEQUENCES = tuple(product(ELEMENTS, repeat=3))
FINALISTS = 3
"""Of so many of the best sequences, every way to fill the fourth and fifth slots is tried as well."""
DRILL_WAVE = 10
"""The first wave with all four enemies."""

Runes = tuple[Element, ...]


@dataclass
class Played:
    outcome: Outcome
    firsts_ms: dict[str, int] = field(default_factory=dict)

    def first_ms(self, name: str) -> int:
        return self.firsts_ms.get(name, NEVER_MS)


def rules_for(content: Content, mode: str, seed: int, loadout: bytes | None = None) -> ArenaRules:
    loadout = loadout or ARENA.standard_loadout(content)
    return ArenaRules(Header(ARENA.name, mode, ARENA.rules_version, "", seed, loadout), content)


def play(rules: ArenaRules, style: Style) -> Played:
    state, firsts_ms = rules.start(), dict[str, int]()
    run = rules.bind(state)
    while not state.ending:
        if rules.step(state, bot_move(run, style)):
            now_ms = rules.elapsed_ms(state)
            for name in (
                f"wave {state.tally.waves}",
                f"slot {len(state.spell.runes)}",
                "iron" * bool(state.iron),
            ):
                firsts_ms.setdefault(name, now_ms)
    return Played(rules.outcome(state), firsts_ms)


def career(content: Content, number: int) -> tuple[Played, Played]:
    """A new casual player's first two runs. Between them, the essence goes on the first things on sale."""
    account, played = ArenaProgress(content), []
    progress = account.new(0)
    for seed in (2 * number, 2 * number + 1):
        loadout = account.begin(progress, ARENA.mode("trial"), {}).loadout
        played.append(play(rules_for(content, "trial", seed, loadout), CASUAL))
        account.reward(progress, played[-1].outcome)
        for upgrade in content.permanents:
            if not account.why_not_buy(progress, upgrade.id):
                account.apply(progress, Command("buy", upgrade.id), 0, 0)
    return played[0], played[1]


def career_checks(content: Content, count: int) -> Iterator[Check]:
    careers = [career(content, number) for number in range(count)]
    for name, first, low, high in (
        ("First iron", "iron", 0, 0.5),
        ("Slot 4", "slot 4", 4, 5),
        ("Wave 10 done", "wave 10", 9, 11),
        ("Wave 15 done", "wave 15", 17, 25),
    ):
        yield timing(name, [run.first_ms(first) for run, _ in careers], low, high)
    prestiged = sum(run.outcome.ending == Ending.PRESTIGE for run, _ in careers) / count
    yield Check("First run ends in a prestige", "in 75% of careers", f"{prestiged:.0%}", prestiged >= 0.75)
    faster = median(first.first_ms("wave 10") / second.first_ms("wave 10") for first, second in careers)
    yield Check(
        "Second run to wave 10", "1.4 to 1.6 times faster", f"{faster:.2f} times", 1.4 <= faster <= 1.6
    )


def skill_checks(content: Content, count: int) -> Iterator[Check]:
    def waves(skill: Skill) -> float:
        runs = (play(rules_for(content, "challenge", seed), STYLES[skill]) for seed in range(count))
        return median(run.outcome.value("waves") for run in runs)

    idle, casual, expert = map(waves, Skill)
    yield Check(
        "Skill", "idle < casual < expert", f"waves {idle:g}, {casual:g}, {expert:g}", idle < casual < expert
    )


def fixed(runes: Runes) -> Style:
    return replace(CASUAL, book=Book(runes, runes, runes))


def spelled(runes: Runes) -> str:
    return "".join(rune[0].upper() for rune in runes)


def damage_per_cast(content: Content, kind: str, runes: Runes, seed: int) -> float:
    """A mage with no upgrades, and no end of mana or health, meets one wave's enemies of one kind."""
    rules = rules_for(content, "practice", seed)
    state, style, dealt = rules.start(), replace(fixed(runes), is_active=False), 0
    state.wave = DRILL_WAVE
    state.arrivals = [one for one in plan_wave(content, seed, DRILL_WAVE) if one.kind == kind]
    run = rules.bind(state)
    rules.step(state, tick(set_runes(runes)))
    while state.phase is not Phase.BREATHER and not state.ending:
        state.mana, state.health = state.spell.cost, content.balance.mage.health
        health = {foe.id: foe.health for foe in state.foes if foe.kind == kind}
        for event in rules.step(state, bot_move(run, style)):
            if isinstance(event, events.Hurt) and event.foe.id in health:
                dealt += min(event.damage, max(0, health[event.foe.id]))
                health[event.foe.id] -= event.damage
    return dealt / max(1, state.tally.casts)


def matchup_checks(content: Content, count: int) -> Iterator[Check]:
    best = {
        enemy.name: max(
            SEQUENCES,
            key=lambda runes: sum(damage_per_cast(content, enemy.id, runes, n) for n in range(count)),
        )
        for enemy in content.enemies
        if enemy.rank is not Rank.SPELL
    }
    measured = ", ".join(f"{name} {spelled(runes)}" for name, runes in best.items())
    yield Check("Most damage a cast", "no one sequence for all", measured, len(set(best.values())) > 1)


def adapting_checks(content: Content, count: int) -> Iterator[Check]:
    """The same hands, with and without changing runes, in runs that go on until death."""

    def kills(style: Style) -> float:
        runs = (play(rules_for(content, "practice", seed), style) for seed in range(count))
        return fmean(run.outcome.value("kills") for run in runs)

    scores = {runes: kills(fixed(runes)) for runes in SEQUENCES}
    for runes in sorted(scores, key=scores.__getitem__)[-FINALISTS:]:
        scores |= {runes + tail: kills(fixed(runes + tail)) for tail in product(ELEMENTS, repeat=2)}
    best, adapting = max(scores, key=scores.__getitem__), kills(CASUAL)
    measured = f"{adapting:.0f} kills; best of {len(scores)} fixed, {spelled(best)}, {scores[best]:.0f}"
    yield Check("Adapting", "beats each fixed sequence", measured, adapting > scores[best])


def arena_checks(folders: list[Path], careers: int = 20, runs: int = 6) -> Iterator[Check]:
    content = build_pack([ARENA.content_folder, *folders]).read(Content)
    yield from career_checks(content, careers)
    yield from skill_checks(content, runs)
    yield from matchup_checks(content, runs)
    yield from adapting_checks(content, runs)
