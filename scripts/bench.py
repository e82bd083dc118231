#!/usr/bin/env python3
"""Measures the client against its targets, and exits 1 on a miss.

It needs a screen: with none, run it under `xvfb-run -a -s "-screen 0 2560x1440x24"`.
"""

import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import click

from environment import ROOT
from halls_client.commands.reports import print_table
from halls_shared.contract import Input, Skill
from halls_shared.delve.game import DELVE
from halls_shared.delve.state import MAX_ENEMIES
from halls_shared.registry import GAMES

sys.path.insert(0, str(ROOT))

from tests.support.delving import Delving
from tests.support.testbed import Testbed

FRAME_S = 1 / 60
FRAME_TARGET_MS = 4
LAUNCH_TARGET_S = 2
SEEDS = ("golden", "bench")
FRAMES_PER_MOVE = 60
"""A brisk player: one move a second."""

_UNTIL_THE_HUB = """
from halls_client.cli import main
from halls_client.ui.stage import Stage

def paint(stage, viewport, paint=Stage.paint):
    if type(stage.top).__name__ == "Hub" and stage._painted.get(stage.top):
        print(flush=True)
        stage.display.quit()
    paint(stage, viewport)

Stage.paint = paint
main([])
"""


@dataclass(frozen=True)
class Figure:
    name: str
    measured: str
    holds: bool


class Frames:
    """Runs frames as the window does, and times this thread. The server in memory runs between them."""

    def __init__(self, folder: Path) -> None:
        self.testbed = Testbed(folder, games=GAMES)
        self.player = Delving(self.testbed)
        self.player.stage.on_tick.remove(self.testbed.advance)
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

    def busiest_fights(self, seed: str) -> Iterator[float]:
        """Plays the expert bot's run through the screen, and times each move that meets three enemies."""
        player = self.player
        code = self.testbed.create_challenge(DELVE, seed)
        player.app.play(run := self.testbed.wait(player.session.enter_challenge(code)))
        screen, simulation = player.top, run.simulation
        scout = player.session.library.simulation(simulation.header)

        def act(move: Input) -> None:
            screen.act(move)
            screen.refresh()

        for move in scout.play_bot(Skill.EXPERT):
            if MAX_ENEMIES in (len(simulation.state.enemies), len(scout.state.enemies)):
                yield self.cost_ms(partial(act, move))
                yield from (self.cost_ms() for _ in range(FRAMES_PER_MOVE - 1))
            else:
                act(move)
                self.testbed.clock.advance(FRAMES_PER_MOVE * FRAME_S)
                player.advance(FRAMES_PER_MOVE * FRAME_S)
                self.cost_ms()


def frame_figure(name: str, costs_ms: list[float]) -> Figure:
    p99 = quantiles(costs_ms, n=100)[-1]
    measured = f"p50 {median(costs_ms):.1f} ms, p99 {p99:.1f} ms, most {max(costs_ms):.0f} ms"
    return Figure(f"{name} ({len(costs_ms):,} frames)", measured, p99 < FRAME_TARGET_MS)


def frame_figures(folder: Path) -> Iterator[Figure]:
    frames = Frames(folder)
    yield frame_figure("Hub", [frames.cost_ms() for _ in range(300)])
    frames.player.app.enter(frames.player.app.halls[DELVE.name])
    yield frame_figure("Camp", [frames.cost_ms() for _ in range(300)])
    yield frame_figure(
        "Three enemies", [cost_ms for seed in SEEDS for cost_ms in frames.busiest_fights(seed)]
    )
    frames.testbed.kill_server()


def launch_s(folder: Path) -> float:
    """From starting the process to the end of the hub's first frame, the solo server's start included."""
    started = time.perf_counter()
    environment = os.environ | {"HALLS_DATA": str(folder)}
    with subprocess.Popen(
        [sys.executable, "-c", _UNTIL_THE_HUB], env=environment, stdout=subprocess.PIPE
    ) as game:
        if not (game.stdout and game.stdout.readline()):
            raise click.ClickException("The game did not reach the hub.")
        return time.perf_counter() - started


def launch_figures(folder: Path, launches: int) -> Iterator[Figure]:
    firsts = [launch_s(folder / f"world-{number}") for number in range(launches)]
    laters = [launch_s(folder / "world-0") for _ in range(launches)]
    for name, times_s in (("First launch to the hub", firsts), ("Later launch to the hub", laters)):
        measured = f"median {median(times_s):.2f} s, slowest of {launches} {max(times_s):.2f} s"
        yield Figure(name, measured, max(times_s) < LAUNCH_TARGET_S)


def demo_figure() -> Figure:
    started = time.perf_counter()
    command = [sys.executable, "-m", "halls_client", "demo", "--players", "8", "--seed", SEEDS[0]]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - started
    return Figure("halls demo --players 8", f"{seconds:.1f} s", seconds < 30)


@click.command(help=__doc__)
@click.option("--launches", type=click.IntRange(1, 50), default=5, show_default=True)
def main(launches: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        figures = [demo_figure(), *launch_figures(Path(name), launches), *frame_figures(Path(name))]
    rows = [(figure.name, figure.measured, "yes" if figure.holds else "MISS") for figure in figures]
    print_table(
        f"Targets: p99 under {FRAME_TARGET_MS} ms, hub within {LAUNCH_TARGET_S} s",
        ("", "Measured", "Holds"),
        rows,
    )
    sys.exit(not all(figure.holds for figure in figures))


if __name__ == "__main__":
    main()
