"""Bots' runs, recorded as a client would send them, so that the load costs its own process little."""

from dataclasses import dataclass
from functools import cache
from itertools import islice

from msgspec import Struct

from halls_protocol.inputs import Repeat, pack_inputs
from halls_protocol.limits import BATCH_INTERVAL_MS
from halls_shared.codes import seed_from_text
from halls_shared.contract import Header, Skill
from halls_shared.library import Library
from halls_shared.registry import GAMES

LIBRARY = Library(GAMES)
ROUND_MS = 600
TAPES_A_GAME = {"delve": 2000, "arena": 8, "dungeons": 8}
"""Shared seeds would flatter the Delve, whose rules keep floors and heroes in caches."""
SNAPSHOT_EVERY = 25
LONGEST_MS = 6 * 60_000


class Batch(Struct, frozen=True, gc=False):
    repeats: list[Repeat]
    steps: int
    """Of the run, once it is played."""
    digest: bytes
    snapshot: bytes
    """Empty but in every so many."""


@dataclass(frozen=True, eq=False)
class Tape:
    header: Header
    period_s: float
    batches: tuple[Batch, ...]
    is_whole: bool
    """False if the run goes on after it."""

    def steps_after(self, batches: int) -> int:
        return self.batches[batches - 1].steps if batches else 0


@cache
def tape(name: str, number: int) -> Tape:
    """Casual and expert bots take turns."""
    game = LIBRARY.game(name)
    header = LIBRARY.challenge_header(game, seed_from_text(f"load {number}"))
    simulation = LIBRARY.simulation(header)
    moves = simulation.play_bot((Skill.CASUAL, Skill.EXPERT)[number % 2])
    period_ms = BATCH_INTERVAL_MS if game.ticks_per_second else ROUND_MS
    size = max(1, game.ticks_per_second * period_ms // 1000)
    batches: list[Batch] = []
    while len(batches) * period_ms < LONGEST_MS and (played := list(islice(moves, size))):
        snapshot = b"" if (len(batches) + 1) % SNAPSHOT_EVERY else simulation.snapshot()
        batches.append(Batch(pack_inputs(played), simulation.steps, simulation.digest(), snapshot))
    return Tape(header, period_ms / 1000, tuple(batches), simulation.is_over)
