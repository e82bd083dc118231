"""A simulation that keeps its inputs and its track as it is played, in slices that let live play go on."""

from collections.abc import Iterable
from dataclasses import dataclass
from time import perf_counter

from halls_protocol.inputs import pack_inputs
from halls_protocol.reactor import Clock, sleep
from halls_protocol.records import Closure, RunResult, TrackPoint
from halls_server.store.records import Record
from halls_shared.contract import Input, Refused
from halls_shared.simulation import AnySimulation

SLICE_S = 0.003
"""Long work yields to the reactor this often."""
MARKS_PER_SECOND = 5


@dataclass(frozen=True)
class Finish:
    """A run's end, read from its simulation on the reactor's thread for the writer's thread to store."""

    recent: Record
    result: RunResult
    ghost: bytes
    elapsed_ms: int


class Recording:
    def __init__(self, clock: Clock, simulation: AnySimulation) -> None:
        self.simulation = simulation
        self._clock = clock
        self._steps_per_mark = max(1, simulation.game.ticks_per_second // MARKS_PER_SECOND)
        self._last_mark = simulation.rules.mark(simulation.state)
        self._moves: list[Input] = []
        self._track: list[TrackPoint] = []

    @property
    def recent(self) -> Record:
        """What has been played since it was last forgotten."""
        return Record(pack_inputs(self._moves), list(self._track))

    def forget(self) -> None:
        self._moves, self._track = [], []

    def restore(self, snapshot: bytes, steps: int) -> None:
        self.simulation.restore(snapshot, steps)
        self._last_mark = self.simulation.rules.mark(self.simulation.state)

    def finish(self, closure: Closure) -> Finish:
        run = self.simulation
        self._note_mark()
        result = RunResult(closure, run.outcome, run.outcome.score, run.steps, run.digest())
        return Finish(self.recent, result, run.rules.ghost(run.state), run.elapsed_ms)

    async def play(self, moves: Iterable[Input]) -> str | None:
        """Steps up to the first input that is not legal, and then says why it is not."""
        slice_ends = perf_counter() + SLICE_S
        for move in moves:
            try:
                self.simulation.step(move)
            except Refused as refusal:
                return str(refusal)
            self._moves.append(move)
            if self.simulation.steps % self._steps_per_mark == 0:
                self._note_mark()
            if perf_counter() > slice_ends:
                await sleep(self._clock, 0)
                slice_ends = perf_counter() + SLICE_S
        return None

    def _note_mark(self) -> None:
        run = self.simulation
        if (mark := run.rules.mark(run.state)) != self._last_mark:
            self._last_mark = mark
            self._track.append(TrackPoint(run.steps, run.elapsed_ms, mark))
