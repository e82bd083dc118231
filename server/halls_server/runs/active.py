"""An open run in the server's memory: its own simulation, and what has been played since its checkpoint."""

from contextlib import suppress
from itertools import islice

import msgspec

from halls_protocol.inputs import count_inputs, unpack_inputs
from halls_protocol.reactor import Clock
from halls_server.runs.pace import deadline_ms
from halls_server.runs.recording import Recording
from halls_server.store.runs import Checkpoint, Run, Saved
from halls_shared import __version__
from halls_shared.simulation import AnySimulation


class ActiveRun(Recording):
    def __init__(self, clock: Clock, stored: Run, simulation: AnySimulation) -> None:
        super().__init__(clock, simulation)
        self.stored = stored
        self.paced_ms = 0
        self.folded_steps = 0
        self.is_finished = False

    @property
    def deadline_ms(self) -> int | None:
        return deadline_ms(self.stored.terms, self.simulation.elapsed_ms)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(__version__, self.simulation.steps, self.simulation.snapshot())

    def note_folded(self) -> None:
        self.folded_steps = self.simulation.steps
        self.forget()

    async def catch_up(self, saved: Saved) -> None:
        """With the store: from the checkpoint if this release can use it, else from the start."""
        self.paced_ms = saved.paced_ms
        if saved.checkpoint is not None and saved.checkpoint.release == __version__:
            with suppress(msgspec.DecodeError):
                self.restore(saved.checkpoint.snapshot, saved.checkpoint.steps)
        await self.play(islice(unpack_inputs(saved.folded.repeats), self.simulation.steps, None))
        self.note_folded()
        await self.play(unpack_inputs(saved.tail))
        if self.simulation.steps != count_inputs(saved.folded.repeats) + count_inputs(saved.tail):
            raise ValueError(f"stored input {self.simulation.steps + 1} is not legal")
