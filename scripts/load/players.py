"""Players who send a tape on time, start it again when it ends, and reconnect as the game does.

A wait is counted from when the batch was due, not from when it left, so a stall at either end shows.
"""

import asyncio
import random
from bisect import bisect_right
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from statistics import median, quantiles

from msgspec.structs import replace

from halls_protocol import messages as m
from halls_protocol.address import Address
from halls_protocol.limits import BACKLOG_MS, LONGEST_PING_GAP_S, MAX_BATCH_INPUTS
from load.lines import HELLO, Line
from load.seating import Seat

RETRY_S = (0.2, 1.0)


@dataclass
class Tally:
    waits_s: list[float] = field(default_factory=list)
    inputs: int = 0
    reconnects: int = 0
    results: dict[int, bytes] = field(default_factory=dict)
    """The digest of each run that the server said had ended."""
    faults: list[str] = field(default_factory=list)

    def start_afresh(self) -> None:
        self.waits_s, self.inputs, self.reconnects = [], 0, 0

    @property
    def p99_ms(self) -> float:
        return quantiles(self.waits_s, n=100)[-1] * 1000

    @property
    def waits(self) -> str:
        p50_ms, most_ms = median(self.waits_s) * 1000, max(self.waits_s) * 1000
        return f"p50 {p50_ms:.0f} ms, p99 {self.p99_ms:.0f} ms, most {most_ms:.0f} ms"


class Player(Line):
    def __init__(self, seat: Seat, tally: Tally, backlog_s: float = 0) -> None:
        super().__init__(seat.account_id)
        self.seat, self.tally = seat, tally
        self.is_online = False
        self.run_id = self.confirmed = 0
        self._tape, self._ids = seat.tape, count(1)
        self._login = m.Resume(seat.token)
        self._played, self._backlog = 0, int(backlog_s / seat.tape.period_s)
        self._due: deque[tuple[int, float]] = deque()
        self._loop = asyncio.get_running_loop()

    @property
    def is_caught_up(self) -> bool:
        return self.is_online and self._unconfirmed <= 2

    @property
    def _unconfirmed(self) -> int:
        """In batches."""
        return (self._tape.steps_after(self._played) - self.confirmed) // self._tape.steps_after(1)

    async def play(self, address: Address) -> None:
        self._timer = self._loop.call_later(
            0, self._beat, self._loop.time() + random.uniform(0, self._tape.period_s), random.randrange(50)
        )
        try:
            while True:
                with suppress(OSError):
                    await self.connect(address)
                    self.send(HELLO, self._login)
                    await self.until_closed()
                self.is_online = False
                self.tally.reconnects += 1
                await asyncio.sleep(random.uniform(*RETRY_S))
        finally:
            self._timer.cancel()

    def ask(self, request: m.Request[m.R]) -> m.Request[m.R]:
        self.send(request := replace(request, id=next(self._ids)))
        return request

    def hear(self, message: m.ServerMessage) -> None:
        match message:
            case m.Ack():
                self._confirm(message.steps)
            case m.Welcome():
                self._login = m.Resume(message.token, message.epoch)
                self.ask(m.ResumeRun(self.run_id) if self.run_id else m.EnterChallenge(self.seat.code))
            case m.RunState(result=None):
                self._carry_on(message)
            case m.RunState(result=result) | m.RunEnded(result=result) if result is not None:
                self.tally.results[message.run_id] = result.digest
                if result.digest != self._tape.batches[-1].digest:
                    self.tally.faults.append(
                        f"run {message.run_id} ended at step {result.steps}: {result.closure}"
                    )
                self.is_online, self.run_id = False, 0
                self.ask(m.EnterChallenge(self.seat.code))
            case m.Correction() | m.RunSetAside() | m.Error(id=1 | 2):
                self.tally.faults.append(repr(message)[:200])

    def _beat(self, due_s: float, number: int) -> None:
        """Plays the batch that was due a period before `due_s`."""
        tape, period_s = self._tape, self._tape.period_s
        self._timer = self._loop.call_at(due_s, self._beat, due_s + period_s, number + 1)
        is_paused = self._unconfirmed * period_s * 1000 >= BACKLOG_MS
        if self.run_id and self._played < len(tape.batches) and not is_paused:
            self._played += 1
            self._due.append((tape.steps_after(self._played), due_s - period_s))
            if self.is_online:
                self._send_from(self._played - 1)
        if self.is_online and number % round(LONGEST_PING_GAP_S / period_s) == 0:
            self.send(m.Ping())

    def _carry_on(self, state: m.RunState) -> None:
        stored = bisect_right(self._tape.batches, state.steps, key=lambda batch: batch.steps)
        if state.run_id != self.run_id:
            self.run_id, self.confirmed = state.run_id, state.steps
            self._played, self._backlog = min(stored + self._backlog, len(self._tape.batches)), 0
            self._due.clear()
        elif state.steps < self.confirmed:
            self.tally.faults.append(
                f"run {self.run_id} is at step {state.steps}, and {self.confirmed} was acknowledged"
            )
        self.is_online = True
        self._send_from(stored)
        self._confirm(state.steps)

    def _send_from(self, start: int) -> None:
        size = MAX_BATCH_INPUTS // self._tape.steps_after(1)
        for first in range(start, self._played, size):
            batches = self._tape.batches[first : min(first + size, self._played)]
            repeats = [each for batch in batches for each in batch.repeats]
            self.send(m.Inputs(self.run_id, self._tape.steps_after(first), repeats, batches[-1].digest))

    def _confirm(self, steps: int) -> None:
        self.tally.inputs += steps - self.confirmed
        self.confirmed, now_s = steps, self._loop.time()
        while self._due and self._due[0][0] <= steps:
            self.tally.waits_s.append(now_s - self._due.popleft()[1])
        if steps == self._tape.batches[-1].steps and not self._tape.is_whole:
            self.ask(m.AbandonRun(self.run_id))


@asynccontextmanager
async def playing(address: Address, players: Sequence[Player]) -> AsyncIterator[None]:
    """They all connect at once."""
    tasks = [asyncio.create_task(player.play(address)) for player in players]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def caught_up(players: Sequence[Player], limit_s: float = 90) -> bool:
    """Waits until each has been, and says whether that came in time."""
    give_up_s = asyncio.get_running_loop().time() + limit_s
    while players := [player for player in players if not player.is_caught_up]:
        if asyncio.get_running_loop().time() > give_up_s:
            return False
        await asyncio.sleep(0.1)
    return True
