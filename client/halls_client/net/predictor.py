"""Prediction with rollback, free of clocks, files and sockets.

The simulation always shows the server's last confirmed state plus the inputs that it has yet to confirm.
When the server sends the true state, those inputs are applied again on top of it.
"""

from collections.abc import Sequence

from halls_protocol.inputs import pack_inputs
from halls_protocol.limits import MAX_BATCH_INPUTS
from halls_protocol.messages import Inputs
from halls_shared.contract import Event, Input, Refused
from halls_shared.simulation import AnySimulation, digest_of


class Predictor:
    def __init__(self, run_id: int, simulation: AnySimulation) -> None:
        self.run_id = run_id
        self.simulation = simulation
        self.confirmed_steps = simulation.steps
        self.pending: list[Input] = []
        self.generation = 0
        self._sent_steps = simulation.steps
        self._elapsed_before_ms: list[int] = []
        self._sent_digests: dict[int, bytes] = {}

    @property
    def backlog_ms(self) -> int:
        """How much play the server has yet to confirm."""
        return self.simulation.elapsed_ms - self._elapsed_before_ms[0] if self.pending else 0

    def play(self, move: Input) -> Sequence[Event]:
        elapsed_ms = self.simulation.elapsed_ms
        events = self.simulation.step(move)
        self.pending.append(move)
        self._elapsed_before_ms.append(elapsed_ms)
        return events

    def take_batches(self) -> list[Inputs]:
        """The inputs not sent yet. Only the last batch has a digest, as only the newest state is at hand."""
        batches = []
        while (first := self._sent_steps) < self.simulation.steps:
            start = first - self.confirmed_steps
            moves = self.pending[start : start + MAX_BATCH_INPUTS]
            self._sent_steps += len(moves)
            digest = self.simulation.digest() if self._sent_steps == self.simulation.steps else b""
            self._sent_digests[self._sent_steps] = digest
            batches.append(Inputs(self.run_id, first, pack_inputs(moves), digest, self.generation))
        return batches

    def confirm(self, steps: int) -> None:
        if (count := steps - self.confirmed_steps) > 0:
            del self.pending[:count], self._elapsed_before_ms[:count]
            self.confirmed_steps = steps
            self._sent_digests = {at: digest for at, digest in self._sent_digests.items() if at >= steps}

    def rejoin(self, snapshot: bytes, steps: int) -> bool:
        """Sends on from a state that the server names, if it is one that was predicted here.

        That spares a reconnect the hitch of playing the whole backlog again.
        """
        if self._sent_digests.get(steps) != digest_of(snapshot):
            return False
        self.confirm(steps)
        self._sent_steps = steps
        return True

    def unconfirmed_after(self, steps: int) -> list[Input]:
        """The pending inputs that follow step `steps`. None do if the server has gone back in time."""
        return self.pending[steps - self.confirmed_steps :] if steps >= self.confirmed_steps else []

    def roll_back(self, snapshot: bytes, steps: int, moves: Sequence[Input]) -> None:
        """Takes the true state, then applies `moves` again up to the first that is no longer legal."""
        self.simulation.restore(snapshot, steps)
        self.confirmed_steps = self._sent_steps = steps
        self.pending, self._elapsed_before_ms = [], []
        self._sent_digests = {steps: digest_of(snapshot)}
        for move in moves:
            try:
                self.play(move)
            except Refused:
                break
