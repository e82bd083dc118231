"""An open run in the server's memory: its own simulation, and what has been played since its checkpoint."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from time import perf_counter

import msgspec

from halls_protocol.inputs import count_inputs, pack_inputs, unpack_inputs
from halls_protocol.reactor import Clock, sleep
from halls_server.runs.pace import deadline_ms
from halls_server.store.runs import Checkpoint, Record, Run, Saved, TrackPoint
from halls_shared import __version__
from halls_shared.contract import Input, Refused
from halls_shared.simulation import AnySimulation

SLICE_S = 0.003
"""Long work yields to the reactor this often, so that live play goes on."""
MARKS_PER_SECOND = 5


class ActiveRun:
    def __init__(self, clock: Clock, stored: Run, simulation: AnySimulation) -> None:
        self.stored = stored
        self.simulation = simulation
        self.paced_ms = 0
        self.folded_steps = 0
        self.is_finished = False
        self._clock = clock
        self._moves: list[Input] = []
        self._track: list[TrackPoint] = []
        self._last_mark = simulation.rules.mark(simulation.state)
        self._steps_per_mark = max(1, simulation.game.ticks_per_second // MARKS_PER_SECOND)

    @property
    def deadline_ms(self) -> int | None:
        return deadline_ms(self.stored.terms, self.simulation.elapsed_ms)

    @property
    def recent(self) -> Record:
        """What has been played since the checkpoint."""
        return Record(pack_inputs(self._moves), list(self._track))

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(__version__, self.simulation.steps, self.simulation.snapshot())

    def note_folded(self) -> None:
        self.folded_steps = self.simulation.steps
        self._moves, self._track = [], []

    async def restore(self, saved: Saved) -> None:
        """Catches up with the store: from the checkpoint if this release can use it, else from the start."""
        self.paced_ms = saved.paced_ms
        if saved.checkpoint is not None and saved.checkpoint.release == __version__:
            with suppress(msgspec.DecodeError):
                self.simulation.restore(saved.checkpoint.snapshot, saved.checkpoint.steps)
                self._last_mark = self.simulation.rules.mark(self.simulation.state)
        await self.play(islice(unpack_inputs(saved.folded.repeats), self.simulation.steps, None))
        self.note_folded()
        await self.play(unpack_inputs(saved.tail))
        if self.simulation.steps != count_inputs(saved.folded.repeats) + count_inputs(saved.tail):
            raise ValueError(f"stored input {self.simulation.steps + 1} is not legal")

    async def play(self, moves: Iterable[Input]) -> str | None:
        """Steps up to the first input that is not legal, and then says why it is not."""
        slice_ends = perf_counter() + SLICE_S
        for move in moves:
            try:
                self.simulation.step(move)
            except Refused as refusal:
                return str(refusal)
            self._moves.append(move)
            self._extend_track()
            if perf_counter() > slice_ends:
                await sleep(self._clock, 0)
                slice_ends = perf_counter() + SLICE_S
        return None

    def _extend_track(self) -> None:
        run = self.simulation
        if run.steps % self._steps_per_mark == 0 or run.is_over:
            mark = run.rules.mark(run.state)
            if mark != self._last_mark:
                self._last_mark = mark
                self._track.append(TrackPoint(run.steps, run.elapsed_ms, mark))
