"""How fast the Hundred Dungeons' generator and rules run, on one core."""

import time
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from benches.figure import Figure
from benches.rules import REPEATS, TIMES_REAL_TIME
from halls_shared.contract import Input, Skill
from halls_shared.dungeons.game import DUNGEONS, PRACTICE
from halls_shared.dungeons.generator.dungeon import generate
from halls_shared.dungeons.generator.plans import numbered_plan, seed_of
from halls_shared.dungeons.inputs import Order, Verb, tick
from halls_shared.dungeons.rules.spawning import MAX_FOES
from halls_shared.library import Library
from halls_shared.simulation import AnySimulation

LARGEST = range(91, 101)
GENERATION_MS = 100
SHORTEST_STAY = 3 * DUNGEONS.ticks_per_second
CROWD = ("totem", "frostling", "warlock", "snail", "bat")
LIBRARY = Library([DUNGEONS])


def practice(number: int) -> AnySimulation:
    return LIBRARY.simulation(
        replace(LIBRARY.challenge_header(DUNGEONS, seed_of(number)), mode=PRACTICE.name)
    )


def seconds(work: Callable[[], object]) -> float:
    started = time.thread_time()
    work()
    return time.thread_time() - started


def generation_ms(number: int) -> float:
    content = practice(number).content
    plan = numbered_plan(content, number)
    return 1000 * median(seconds(lambda: generate(content, seed_of(number), plan)) for _ in range(REPEATS))


def speed(run: AnySimulation, snapshot: bytes, moves: Sequence[Input]) -> float:
    """Times real time, stepping as the server would."""

    def spent_s() -> float:
        run.restore(snapshot, 0)
        return seconds(lambda: [run.step(move) for move in moves])

    return len(moves) / DUNGEONS.ticks_per_second / median(spent_s() for _ in range(REPEATS))


def room_speeds(number: int) -> Iterator[float]:
    """Of each stay in a room on the expert bot's way."""
    run, ticks = practice(number), []
    while not run.is_over:
        ticks.append((run.state.scene.room, run.snapshot(), run.rules.bot(run.state, Skill.EXPERT)))
        run.step(ticks[-1][2])
    for _, group in groupby(ticks, key=lambda each: each[0]):
        if len(stay := list(group)) >= SHORTEST_STAY:
            yield speed(run, stay[0][1], [move for _, _, move in stay])


def crowd_speed() -> float:
    """A room as full as the rules allow, of the enemies that shoot most, round a hero who only walks."""
    run = practice(LARGEST[-1])
    kinds = [enemy.id for enemy in run.content.enemies]
    run.step(tick(order=Order(Verb.INVINCIBLE)))
    for index in range(MAX_FOES):
        run.step(tick(order=Order(Verb.SPAWN, kinds.index(CROWD[index % len(CROWD)]))))
    moves = [(way, 0, 0, 0) for _ in range(10) for way in (3, 7) for _ in range(20)]
    return speed(run, run.snapshot(), moves)


def figures(folder: Path) -> Iterator[Figure]:
    slowest_ms = max(map(generation_ms, LARGEST))
    measured = f"{slowest_ms:.0f} ms"
    yield Figure(
        "A dungeon of 100 rooms generated", f"{GENERATION_MS} ms", measured, slowest_ms < GENERATION_MS
    )
    for name, slowest in (
        (
            "Dungeons, the busiest room played",
            min(each for number in LARGEST for each in room_speeds(number)),
        ),
        (f"Dungeons, a room of {MAX_FOES} enemies", crowd_speed()),
    ):
        yield Figure(
            name, f"{TIMES_REAL_TIME} times real time", f"{slowest:,.0f} times", slowest >= TIMES_REAL_TIME
        )
