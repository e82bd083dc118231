"""What a frame costs the main thread, on the busiest screens."""

import gc
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

from benches.figure import SEEDS, Figure
from benches.rules import LATE_WAVE
from halls_client.net.live_run import LiveRun
from halls_shared.contract import Input, Skill
from halls_shared.delve.game import DELVE
from halls_shared.delve.modes import DESCENT
from halls_shared.delve.state import MAX_ENEMIES
from halls_shared.lexicon.inputs import Verb
from halls_shared.registry import GAMES
from tests.support.delve import CONTENT
from tests.support.delve_accounts import install
from tests.support.delving import Delving
from tests.support.depths_tour import outfitted
from tests.support.dueling import Dueling
from tests.support.playing import Playing
from tests.support.spelling import Spelling
from tests.support.testbed import Testbed
from tests.support.townsfolk import Townsfolk, old_hand

FRAME_S = 1 / 60
TARGET_MS = 4
REAL_TIME_TARGET_MS = 6
FRAMES_PER_MOVE = 60
"""A brisk player: one move a second."""
FRAMES_PER_KEY = 10
LATE_FLOOR, LATE_MOVES = 70, 60
LATE_MUTATORS = ("vermin-tide", "miasma", "hard-lessons")


class Frames:
    """Runs frames as the window does, and times this thread. The server in memory runs between them."""

    def __init__(self, player: Playing) -> None:
        self.player, self.testbed = player, player.testbed
        player.stage.on_tick.remove(self.testbed.advance)
        player.frame_seconds = FRAME_S
        gc.freeze()

    def cost_ms(self, before: Callable[[], object] = lambda: None) -> float:
        self.testbed.clock.advance(FRAME_S)
        started = time.thread_time()
        before()
        self.player.stage.update(FRAME_S)
        self.player.window.draw()
        spent = time.thread_time() - started
        # Without a graphics card, this is where the pixels are worked out and copied.
        self.player.window.native.flip()
        return spent * 1000


def challenge_fights(frames: Frames, seed: str) -> Iterator[float]:
    testbed, session = frames.testbed, frames.player.session
    return busiest_fights(
        frames, testbed.wait(session.enter_challenge(testbed.create_challenge(DELVE, seed)))
    )


def late_fights(folder: Path) -> Iterator[float]:
    """A hero with every perk, two classes, Mythic gear and three mutators, deep in the Halls."""
    player = Delving(Testbed(folder / "late", games=GAMES))
    install(player.testbed, player.session, outfitted(mutators=LATE_MUTATORS))
    with patch("secrets.randbits", return_value=1):
        run = player.testbed.wait(player.session.start_run(DELVE.name, DESCENT.name))
    while run.simulation.state.floor < LATE_FLOOR:
        player.testbed.play(run, Skill.EXPERT, 1)
    yield from islice(busiest_fights(Frames(player), run), LATE_MOVES * FRAMES_PER_MOVE)
    player.testbed.kill_server()


def busiest_fights(frames: Frames, run: LiveRun) -> Iterator[float]:
    """Plays the expert bot's run through the screen, and times each move that meets three enemies."""
    player, testbed = frames.player, frames.testbed
    player.app.play(run)
    screen, simulation = player.top, run.simulation
    scout = player.session.library.simulation(simulation.header)
    scout.restore(simulation.snapshot(), simulation.steps)

    def act(move: Input) -> None:
        screen.act(move)
        screen.refresh()

    for move in scout.play_bot(Skill.EXPERT):
        if MAX_ENEMIES in (len(simulation.state.enemies), len(scout.state.enemies)):
            yield frames.cost_ms(partial(act, move))
            yield from (frames.cost_ms() for _ in range(FRAMES_PER_MOVE - 1))
        else:
            act(move)
            testbed.clock.advance(FRAMES_PER_MOVE * FRAME_S)
            player.advance(FRAMES_PER_MOVE * FRAME_S)
            frames.cost_ms()


def late_wave(folder: Path, seed: str) -> Iterator[float]:
    """The expert bot plays the wave before in sight, so that its drawings are at hand as they would be."""
    player = Dueling(Testbed(folder / seed, games=GAMES))
    player.begin("practice", seed)
    player.play_until(lambda state: state.wave == LATE_WAVE - 1 and not state.arrivals)
    player.fly()
    frames = Frames(player)
    while player.state.wave <= LATE_WAVE and not player.state.ending:
        cost_ms = frames.cost_ms()
        if player.state.wave == LATE_WAVE:
            yield cost_ms
    player.testbed.kill_server()


def grown_town(folder: Path) -> Iterator[float]:
    """Every building is at its largest, all the folk are out, and gold comes in each second."""
    player, progress = Townsfolk(Testbed(folder / "town", games=GAMES)), old_hand()
    progress.town.extensions = {row.id: len(row.extensions) for row in CONTENT.town.buildings}
    player.become(progress)
    player.visit()
    frames = Frames(player)
    yield from (frames.cost_ms() for _ in range(1200))
    player.testbed.kill_server()


def word_duels(folder: Path) -> Iterator[float]:
    """The expert bot's words are typed at six keys a second, from a first launch to the Lich."""
    player = Spelling(Testbed(folder / "lexicon", games=GAMES))
    player.begin()
    frames = Frames(player)

    def press(name: str, text: str) -> None:
        player.key_down(name)
        player.send("on_text", text)
        player.key_up(name)

    while not player.state.ending:
        if (move := player.bots_move())[0] != Verb.WORD:
            player.screen.act(move)
            for _ in range(FRAMES_PER_MOVE):
                frames.cost_ms()
            continue
        for name, text in [*((key.upper(), key) for key in player.letters_of(move)), ("Enter", "\r")]:
            yield frames.cost_ms(partial(press, name, text))
            yield from (frames.cost_ms() for _ in range(FRAMES_PER_KEY - 1))
        while player.screen.is_animating:
            yield frames.cost_ms()
    player.testbed.kill_server()


def figure(name: str, costs_ms: list[float], target_ms: int = TARGET_MS) -> Figure:
    p99 = quantiles(costs_ms, n=100)[-1]
    measured = f"p50 {median(costs_ms):.1f} ms, p99 {p99:.1f} ms, most {max(costs_ms):.0f} ms"
    return Figure(f"{name} ({len(costs_ms):,} frames)", f"p99 {target_ms} ms", measured, p99 < target_ms)


def figures(folder: Path) -> Iterator[Figure]:
    frames = Frames(Delving(Testbed(folder, games=GAMES)))
    yield figure("Hub", [frames.cost_ms() for _ in range(300)])
    frames.player.app.enter(frames.player.app.halls[DELVE.name])
    yield figure("Town", [frames.cost_ms() for _ in range(300)])
    yield figure("Three enemies", [cost_ms for seed in SEEDS for cost_ms in challenge_fights(frames, seed)])
    frames.testbed.kill_server()
    yield figure("Three enemies, late hero", list(late_fights(folder)))
    yield figure("Town, fully grown", list(grown_town(folder)))
    yield figure("Lexicon duels, typed", list(word_duels(folder)))
    yield figure(f"Arena, wave {LATE_WAVE}", list(late_wave(folder, SEEDS[1])), REAL_TIME_TARGET_MS)
