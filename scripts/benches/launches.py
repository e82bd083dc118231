"""How long the commands take, from the start of their process."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import click

from benches.figure import SEEDS, Figure

LAUNCHES = 5
LAUNCH_TARGET_S = 2
DEMO_TARGET_S = 30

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


def launch_s(folder: Path) -> float:
    """To the end of the hub's first frame, the solo server's start included."""
    started = time.perf_counter()
    environment = os.environ | {"HALLS_DATA": str(folder)}
    with subprocess.Popen(
        [sys.executable, "-c", _UNTIL_THE_HUB], env=environment, stdout=subprocess.PIPE
    ) as game:
        if not (game.stdout and game.stdout.readline()):
            raise click.ClickException("The game did not reach the hub.")
        return time.perf_counter() - started


def demo_s() -> float:
    started = time.perf_counter()
    command = [sys.executable, "-m", "halls_client", "demo", "--players", "8", "--seed", SEEDS[0]]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def figures(folder: Path) -> Iterator[Figure]:
    seconds = demo_s()
    yield Figure("halls demo --players 8", f"{DEMO_TARGET_S} s", f"{seconds:.1f} s", seconds < DEMO_TARGET_S)
    firsts = [launch_s(folder / f"world-{number}") for number in range(LAUNCHES)]
    laters = [launch_s(folder / "world-0") for _ in range(LAUNCHES)]
    for name, times_s in (("First launch to the hub", firsts), ("Later launch to the hub", laters)):
        measured = f"median {median(times_s):.2f} s, slowest of {LAUNCHES} {max(times_s):.2f} s"
        yield Figure(name, f"{LAUNCH_TARGET_S} s", measured, max(times_s) < LAUNCH_TARGET_S)
