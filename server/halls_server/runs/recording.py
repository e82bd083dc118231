"""A simulation that keeps its inputs and its track as it is played, in slices that let live play go on."""

from collections.abc import Iterable
from dataclasses import dataclass

from halls_protocol.inputs import pack_inputs
from halls_protocol.records import Closure, RunResult, TrackPoint
from halls_server.runs.slices import Slices
from halls_server.store.records import Record
from halls_shared.contract import Input, Refused
from halls_shared.simulation import AnySimulation

AT_ONCE = 15
"""So many inputs are live play, and are stepped as they come. More are long work."""
MARKS_PER_SECOND = 5


@dataclass(frozen=True)
class Finish:
    """A run's end, read from its simulation on the reactor's thread for the writer's thread to store."""

    recent: Record
    result: RunResult
    ghost: bytes
    elapsed_ms: int


class Recording:
    def __init__(self, slices: Slices, simulation: AnySimulation) -> None:
        self.simulation = simulation
        self._slices = slices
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

    async def play(self, moves: Iterable[Input], at_once: int = AT_ONCE) -> str | None:
        """Steps up to the first input that is not legal, and then says why it is not."""
        for count, move in enumerate(moves, 1):
            try:
                self.step(move)
            except Refused as refusal:
                return str(refusal)
            if count > at_once and self._slices.is_spent:
                await self._slices.take()
        return None

    def step(self, move: Input) -> None:
        self.simulation.step(move)
        self._moves.append(move)
        if self.simulation.steps % self._steps_per_mark == 0:
            self._note_mark()

    def _note_mark(self) -> None:
        run = self.simulation
        if (mark := run.rules.mark(run.state)) != self._last_mark:
            self._last_mark = mark
            self._track.append(TrackPoint(run.steps, run.elapsed_ms, mark))
