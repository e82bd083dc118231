"""An open run in the server's memory: its own simulation, and what has been played since its checkpoint."""

from contextlib import suppress
from itertools import islice

import msgspec

from halls_protocol.inputs import count_inputs, unpack_inputs
from halls_server.runs.pace import deadline_ms
from halls_server.runs.recording import Recording
from halls_server.runs.slices import Slices
from halls_server.store.runs import Checkpoint, Run, Saved, Stretch
from halls_shared import __version__
from halls_shared.modes import SeedSource
from halls_shared.simulation import AnySimulation

FOLD_EVERY_STEPS, FOLD_EVERY_MS = 900, 40_000
"""Whichever comes first. The sooner, the shorter the log of inputs, and a start after a crash."""
_PHASE_MS = 24_721


class ActiveRun(Recording):
    def __init__(self, slices: Slices, stored: Run, simulation: AnySimulation) -> None:
        super().__init__(slices, simulation)
        self.stored = stored
        self.paced_ms = 0
        self._folded_steps = 0
        self._period_ms = range(0)
        """The stretch of pace in which it was last folded."""
        self.is_finished = False
        self.is_watched = False
        """Perhaps from another node, as of its last batch."""
        self.is_race = simulation.game.mode(simulation.header.mode).seed is SeedSource.LOBBY
        self.booked_steps = self.booked_ms = 0
        """How far the run has been paced and handed to the store."""

    @property
    def deadline_ms(self) -> int | None:
        return deadline_ms(self.stored.terms, self.booked_ms)

    def book(self, paced_ms: int) -> None:
        self.paced_ms = paced_ms
        self.booked_steps, self.booked_ms = self.simulation.steps, self.simulation.elapsed_ms

    def is_due_to_fold(self, paced_ms: int) -> bool:
        has_gone_far = self.simulation.steps - self._folded_steps >= FOLD_EVERY_STEPS
        return has_gone_far or paced_ms not in self._period_ms

    def stretch(self) -> Stretch:
        checkpoint = Checkpoint(__version__, self.simulation.steps, self.simulation.snapshot())
        return Stretch(self._folded_steps, self.recent, checkpoint, self.paced_ms)

    def note_folded(self) -> None:
        """Each run has its own phase, so that those which were loaded together are not folded together."""
        start_ms = self.paced_ms - (self.paced_ms + self.stored.id * _PHASE_MS) % FOLD_EVERY_MS
        self._folded_steps, self._period_ms = self.simulation.steps, range(start_ms, start_ms + FOLD_EVERY_MS)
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
        self.book(saved.paced_ms)
        if self.simulation.steps != count_inputs(saved.folded.repeats) + count_inputs(saved.tail):
            raise ValueError(f"stored input {self.simulation.steps + 1} is not legal")
