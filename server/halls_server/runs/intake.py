"""One connection's batches. Those that come while another is in work are joined, and played as one.

So a server that falls behind spends less on each input, and catches up.
"""

from collections.abc import Callable, Coroutine
from typing import Any

from msgspec.structs import replace

from halls_protocol.inputs import count_inputs
from halls_protocol.limits import MAX_BATCH_INPUTS
from halls_protocol.messages import Inputs
from halls_server.runs.express import Express
from halls_server.runs.referee import Referee, Seat


class Intake:
    def __init__(
        self,
        seat: Seat,
        express: Express,
        referee: Referee,
        start: Callable[[Coroutine[Any, Any, None]], None],
        fail: Callable[[BaseException], None],
    ) -> None:
        self._seat, self._express, self._referee = seat, express, referee
        self._start, self._fail = start, fail
        self._in_work = self._run_id = 0
        self._held: Inputs | None = None

    def take(self, batch: Inputs) -> None:
        if self._held is not None and (joined := _join(self._held, batch)):
            self._held = joined
            return
        self.flush()
        if self._in_work and batch.run_id == self._run_id:
            self._held = batch
        else:
            self._submit(batch)

    def flush(self) -> None:
        """Before anything that must not overtake a batch."""
        if self._held is not None:
            batch, self._held = self._held, None
            self._submit(batch)

    def _submit(self, batch: Inputs) -> None:
        self._in_work, self._run_id = self._in_work + 1, batch.run_id
        if not self._express.submit(self._seat, batch, self._note_done):
            self._start(self._refer(batch))

    async def _refer(self, batch: Inputs) -> None:
        await self._referee.submit(self._seat, batch)
        self._note_done(None)

    def _note_done(self, fault: BaseException | None) -> None:
        self._in_work -= 1
        if fault is not None:
            self._fail(fault)
        elif not self._in_work:
            self.flush()


def _join(first: Inputs, second: Inputs) -> Inputs | None:
    count = count_inputs(first.repeats)
    follows = (second.run_id, second.generation, second.first) == (
        first.run_id,
        first.generation,
        first.first + count,
    )
    if follows and count + count_inputs(second.repeats) <= MAX_BATCH_INPUTS:
        return replace(first, repeats=first.repeats + second.repeats, digest=second.digest)
    return None
