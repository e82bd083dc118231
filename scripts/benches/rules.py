"""How fast the rules run, on one core."""

import time
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from benches.figure import SEEDS, Figure
from halls_shared.arena.game import ARENA
from halls_shared.codes import seed_from_text
from halls_shared.contract import Skill
from halls_shared.library import Library
from halls_shared.registry import GAMES
from halls_shared.simulation import AnySimulation

LATE_WAVE = 20
TIMES_REAL_TIME = 500
REPEATS = 9


def practice(seed: str) -> AnySimulation:
    library = Library(GAMES)
    return library.simulation(replace(library.challenge_header(ARENA, seed_from_text(seed)), mode="practice"))


def late_wave_speed(seed: str) -> float:
    """Steps the expert bot's inputs for that wave again, as the server would."""
    run = practice(seed)
    next(_ for _ in run.play_bot(Skill.EXPERT) if run.state.wave == LATE_WAVE)
    start = (run.snapshot(), run.steps)
    moves = list(takewhile(lambda _: run.state.wave == LATE_WAVE, run.play_bot(Skill.EXPERT)))

    def spent_s() -> float:
        run.restore(*start)
        started = time.thread_time()
        for move in moves:
            run.step(move)
        return time.thread_time() - started

    return len(moves) / ARENA.ticks_per_second / median(spent_s() for _ in range(REPEATS))


def figures(folder: Path) -> Iterator[Figure]:
    slowest = min(map(late_wave_speed, SEEDS))
    measured = f"{slowest:,.0f} times"
    name, target = f"Arena, wave {LATE_WAVE} simulated", f"{TIMES_REAL_TIME} times real time"
    yield Figure(name, target, measured, slowest >= TIMES_REAL_TIME)
