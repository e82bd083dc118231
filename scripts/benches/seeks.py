"""How long a seek takes in a long replay, from the asking to the drawn frame."""

import random
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benches.figure import SEEDS, Figure
from benches.frames import FRAME_S
from benches.rules import practice
from halls_client.halls import HALLS
from halls_client.net.playback import KEYFRAME_STEPS
from halls_client.screens.watching.viewer import file_viewer
from halls_protocol.replay import Replay
from halls_shared.arena.game import ArenaRules
from halls_shared.arena.inputs import tick
from halls_shared.arena.rules.waves import is_resting
from halls_shared.arena.units import TICKS_PER_SECOND
from halls_shared.contract import Input, Skill
from halls_shared.lexicon.game import LEXICON
from halls_shared.library import Library
from halls_shared.registry import GAMES
from tests.support.window import Driver

MINUTES = 30
SHOPPING_TICKS = 28 * TICKS_PER_SECOND
SEEKS = 300
TARGET_MS = 200


def long_replay(library: Library) -> Replay:
    """The expert bot falls after some 20 minutes of fighting, so it takes a person's time between waves."""
    run, rested_after = practice(SEEDS[1]), 0
    assert isinstance(run.rules, ArenaRules)
    moves: list[Input] = []
    while not run.is_over:
        coming = [run.rules.bot(run.state, Skill.EXPERT)]
        if run.state.tally.waves > rested_after and is_resting(run.rules.bind(run.state)):
            coming, rested_after = [tick(linger=True)] * SHOPPING_TICKS, run.state.tally.waves
        for move in coming:
            run.step(move)
        moves += coming
    return Replay.of(run, moves, library, "Expert bot")


def lexicon_replay(library: Library) -> Replay:
    run = library.simulation(library.challenge_header(LEXICON, 1))
    return Replay.of(run, list(run.play_bot(Skill.CASUAL)), library, "Casual bot")


class Seeker:
    """A paused viewer, and what its frames cost."""

    def __init__(self, folder: Path, replay: Replay, library: Library) -> None:
        self._driver = Driver(folder / "settings.json")
        viewer = file_viewer(self._driver.stage, HALLS, replay, library)
        self.playback, self.projector = viewer.playback, viewer.projector
        self._driver.stage.push(viewer)
        self.projector.toggle()
        self.frame_ms()

    def frame_ms(self) -> float:
        started = time.perf_counter()
        self._driver.stage.update(FRAME_S)
        self._driver.window.draw()
        spent = time.perf_counter() - started
        self._driver.window.native.flip()
        return spent * 1000

    def seek_ms(self, goal: int) -> float:
        self.projector.seek(goal)
        spent_ms = self.frame_ms()
        assert self.playback.simulation.steps == goal, "the seek took more than its frame"
        return spent_ms


def figures(folder: Path) -> Iterator[Figure]:
    library = Library(GAMES)
    yield from arena_figures(Seeker(folder, long_replay(library), library))
    yield lexicon_figure(Seeker(folder, lexicon_replay(library), library))


def lexicon_figure(seeker: Seeker) -> Figure:
    seeker.playback.prepare()
    dice, last = random.Random(SEEDS[1]), seeker.playback.last
    costs_ms = [seeker.seek_ms(dice.randint(0, last)) for _ in range(SEEKS)]
    return Figure(
        f"Slowest of {SEEKS} seeks in {last} moves of Lexicon Duel, drawn",
        f"{TARGET_MS} ms",
        f"{max(costs_ms):.0f} ms (p50 {median(costs_ms):.0f} ms)",
        max(costs_ms) < TARGET_MS,
    )


def arena_figures(seeker: Seeker) -> Iterator[Figure]:
    playback = seeker.playback
    seeker.projector.seek(playback.last)
    early_ms = [seeker.frame_ms()]
    while playback.is_seeking:
        early_ms.append(seeker.frame_ms())
    # The step before a keyframe is the farthest from one.
    dice, stretches = random.Random(SEEDS[1]), playback.last // KEYFRAME_STEPS
    costs_ms = [seeker.seek_ms(dice.randint(1, stretches) * KEYFRAME_STEPS - 1) for _ in range(SEEKS)]
    minutes = playback.last / TICKS_PER_SECOND / 60
    megabytes = playback.keyframe_bytes / 1e6
    yield Figure(
        f"Slowest of {SEEKS} seeks in {minutes:.0f} minutes of Arena, drawn",
        f"{TARGET_MS} ms in {MINUTES} minutes",
        f"{max(costs_ms):.0f} ms (p50 {median(costs_ms):.0f} ms, keyframes {megabytes:.1f} MB)",
        max(costs_ms) < TARGET_MS and minutes >= MINUTES,
    )
    yield Figure(
        "Longest frame of a seek to its end, before any keyframes",
        f"{TARGET_MS} ms",
        f"{max(early_ms):.0f} ms ({len(early_ms):,} frames, {sum(early_ms) / 1000:.1f} s)",
        max(early_ms) < TARGET_MS,
    )
