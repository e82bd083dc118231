"""Lexicon Duel: how bots fare at each end of the ascension levels, and what the deck deals them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, median, quantiles

from halls_shared.contract import Header, Skill
from halls_shared.lexicon import inputs
from halls_shared.lexicon.dictionary import everyday
from halls_shared.lexicon.game import GHOST_DUEL, LEXICON, RUN, LexiconRules
from halls_shared.lexicon.loadout import top_level, write_loadout
from halls_shared.lexicon.rules.damage import VOWELS
from halls_shared.lexicon.schema import Content
from halls_shared.lexicon.solver import finds
from halls_shared.lexicon.state import Ending, State
from halls_shared.packs import build_pack
from halls_shared.simulation import Simulation
from pacing.checks import Check

HANDS_A_RUN = 5


def _header(seed: int, level: int = 0, ghost: bytes = b"") -> Header:
    mode = GHOST_DUEL if ghost else RUN
    return Header(LEXICON.name, mode.name, LEXICON.rules_version, "", seed, write_loadout(level), ghost=ghost)


def play(content: Content, skill: Skill, header: Header) -> Simulation[Content, State]:
    run = Simulation(LEXICON, header, content)
    list(run.play_bot(skill))
    return run


def _wins(states: Sequence[State]) -> float:
    return fmean(state.ending is Ending.WON for state in states)


def pacing_checks(content: Content, count: int) -> Iterator[Check]:
    def states(skill: Skill, level: int = 0) -> list[State]:
        return [play(content, skill, _header(seed, level)).state for seed in range(count)]

    casual, top = states(Skill.CASUAL), top_level(content)
    words = defaultdict(list)
    for state in casual:
        for chapter, spent in Counter(
            entry.chapter for entry in state.words if entry.chapter < state.won
        ).items():
            words[chapter].append(spent)
    mean = fmean([spent for chapter in words.values() for spent in chapter] or [0])
    by_chapter = ", ".join(f"{fmean(words[chapter]):.1f}" for chapter in sorted(words))
    yield Check("Casual: words a duel", "4 to 6", f"{mean:.1f} (by chapter {by_chapter})", 4 <= mean <= 6)
    for name, target, low, high, played in (
        ("Casual: runs won", "40 to 60%", 0.4, 0.6, casual),
        ("Expert: runs won", "95% or more", 0.95, 1, states(Skill.EXPERT)),
        (f"Expert: runs won at level {top}", "5 to 49%", 0.05, 0.49, states(Skill.EXPERT, top)),
    ):
        yield Check(name, target, f"{_wins(played):.0%}", low <= _wins(played) <= high)


def ghost_checks(content: Content, count: int) -> Iterator[Check]:
    """Against the casual bot's ghosts, each on its own tiles."""
    left = (play(content, Skill.CASUAL, _header(seed)) for seed in range(count))
    headers = [_header(count + seed, ghost=run.rules.ghost(run.state)) for seed, run in enumerate(left)]
    idle, casual, expert = (
        _wins([play(content, skill, header).state for header in headers]) for skill in Skill
    )
    measured, holds = f"{idle:.0%}, {casual:.0%}, {expert:.0%}", idle < 0.35 <= casual <= 0.65 < expert
    yield Check("Ghost duels won, by skill", "casual 35 to 65%, between the others", measured, holds)


def deck_checks(content: Content, count: int) -> Iterator[Check]:
    """The deck simulator: what opening hands hold, with no status in play."""
    vowels, best, playable, by_length = [], [], 0, defaultdict(list)
    for seed in range(count):
        rules = LexiconRules(_header(seed), content)
        state = rules.start()
        rules.step(state, inputs.take_path(rules.bot(state, Skill.IDLE)[1]))
        run = rules.bind(state)
        vowels.append(sum(tile.letter in VOWELS for tile in run.duel.hand))
        best.append(next((find.damage for find in finds(run)), 0))
        known = list(finds(run, everyday()))
        playable += any(len(find.word) >= 3 for find in known)
        for length, damage in {len(find.word): find.damage for find in reversed(known)}.items():
            by_length[length].append(damage)
    share = playable / count
    yield Check("Hands with an everyday word of 3+", "95% or more", f"{share:.1%}", share >= 0.95)
    lopsided = fmean(not 0 < number < content.balance.hand - 1 for number in vowels)
    measured = f"{lopsided:.1%} (a hand has {fmean(vowels):.1f} vowels)"
    yield Check("Hands with no vowel, or nearly all", "under 10%", measured, lopsided < 0.1)
    low, middle, high = quantiles(best, n=4)
    yield Check("A hand's best word", "", f"{middle:g} damage (middle half {low:g} to {high:g})", None)
    for length, damages in sorted(by_length.items()):
        measured = f"in {len(damages) / count:.0%} of hands, the best for {median(damages):g}"
        yield Check(f"Everyday words of {length} letters", "", measured, None)


def lexicon_checks(folders: list[Path], runs: int = 400) -> Iterator[Check]:
    content = build_pack([LEXICON.content_folder, *folders]).read(Content)
    yield from pacing_checks(content, runs)
    yield from ghost_checks(content, runs)
    yield from deck_checks(content, runs * HANDS_A_RUN)
