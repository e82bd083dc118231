"""The server's side of play: it steps its own simulation, commits the inputs, and only then answers."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, takewhile

from halls_protocol.inputs import count_inputs, pack_inputs, unpack_inputs
from halls_protocol.messages import (
    Ack,
    Correction,
    Inputs,
    ProgressChanged,
    RunEnded,
    RunState,
    Scored,
    ServerMessage,
)
from halls_protocol.reactor import Clock, now_ms, sleep
from halls_protocol.records import Closure, RunResult
from halls_server.bus import Bus, account_topic, challenge_topic
from halls_server.economy import Economy
from halls_server.runs import pace
from halls_server.runs.active import ActiveRun
from halls_server.runs.keeper import Keeper, SetAside
from halls_server.runs.scoring import Finish, Scoring, score
from halls_server.store import inputs, runs
from halls_server.store.accounts import Player
from halls_server.store.store import Store
from halls_shared.contract import Input, Refused

log = logging.getLogger(__name__)


@dataclass
class Seat:
    """One connection's place at the table."""

    player: Player
    send: Callable[[ServerMessage], None]
    corrections: dict[int, int] = field(default_factory=dict)
    """How many each run has had. A batch of an earlier generation was built on a state now known wrong."""


class Referee:
    def __init__(
        self, clock: Clock, store: Store, keeper: Keeper, economy: Economy, bus: Bus, paced: bool
    ) -> None:
        self._clock = clock
        self._store = store
        self._keeper = keeper
        self._economy = economy
        self._bus = bus
        self._paced = paced

    async def state(self, player: Player, run_id: int) -> RunState:
        async with self._keeper.holding(run_id, player.account_id) as run:
            if isinstance(run, runs.Run):
                return _finished_state(run, run.result)
            if self._is_late(run):
                return _finished_state(run.stored, await self._close(run, Closure.OUT_OF_TIME, None))
            stored, simulation = run.stored, run.simulation
            return RunState(
                run_id,
                stored.terms.header,
                simulation.steps,
                simulation.snapshot(),
                stored.challenge_code,
                run.deadline_ms,
            )

    async def submit(self, seat: Seat, batch: Inputs) -> None:
        with suppress(SetAside):
            async with self._keeper.holding(batch.run_id, seat.player.account_id) as run:
                if isinstance(run, runs.Run) or batch.generation < seat.corrections.get(batch.run_id, 0):
                    return
                if self._is_late(run):
                    await self._close(run, Closure.OUT_OF_TIME, None)
                else:
                    await self._play(seat, run, batch)

    async def abandon(self, player: Player, run_id: int) -> None:
        async with self._keeper.holding(run_id, player.account_id) as run:
            if isinstance(run, ActiveRun):
                await self._close(run, Closure.ABANDONED, player)

    async def close_overdue(self) -> None:
        for run_id in await self._store.transact(runs.due, now_ms(self._clock)):
            if self._keeper.is_busy(run_id):
                continue
            try:
                await self._check_deadline(run_id)
            except Refused as refusal:
                log.warning("Run %d is overdue and cannot be scored: %s", run_id, refusal)

    async def _check_deadline(self, run_id: int) -> None:
        async with self._keeper.holding(run_id, None) as run:
            if isinstance(run, runs.Run):
                return
            if self._is_late(run):
                await self._close(run, Closure.OUT_OF_TIME, None)
            elif run.deadline_ms is not None:
                await self._store.transact(runs.postpone, run_id, run.deadline_ms)

    async def _play(self, seat: Seat, run: ActiveRun, batch: Inputs) -> None:
        simulation = run.simulation
        first, elapsed_ms = simulation.steps, simulation.elapsed_ms
        if batch.first > first:
            seat.send(self._correct(seat, run, batch, f"Input {first + 1} is missing."))
            return
        moves = list(islice(unpack_inputs(batch.repeats), first - batch.first, None))
        refusal = await run.play(self._before_the_close(run, moves))
        await self._keep_pace(run, simulation.elapsed_ms - elapsed_ms)

        scoring = None
        if simulation.is_over:
            scoring = await self._score(run, Closure.PLAYED_OUT, seat.player)
        elif refusal is None and simulation.steps - first < len(moves):
            scoring = await self._score(run, Closure.OUT_OF_TIME, seat.player)
        elif played := pack_inputs(moves[: simulation.steps - first]):
            await self._store.append_inputs(inputs.Batch(seat.player, batch.run_id, run.paced_ms, played))

        digest = simulation.digest()
        is_comparable = batch.digest and batch.first + count_inputs(batch.repeats) == simulation.steps
        if refusal is not None or (is_comparable and batch.digest != digest):
            seat.send(self._correct(seat, run, batch, refusal))
        else:
            seat.send(Ack(batch.run_id, simulation.steps, digest, run.deadline_ms))
        if scoring is None:
            await self._keeper.fold(run)
        else:
            self._announce(run.stored, scoring)

    def _before_the_close(self, run: ActiveRun, moves: list[Input]) -> Iterable[Input]:
        """Sending inputs early must not buy play that the clock has no room for."""
        closes_ms = run.stored.terms.closes_ms
        if closes_ms is None or not self._paced:
            return moves
        limit_ms = run.simulation.elapsed_ms + pace.room_ms(run.paced_ms, closes_ms, now_ms(self._clock))
        return takewhile(lambda _: run.simulation.elapsed_ms < limit_ms, moves)

    async def _keep_pace(self, run: ActiveRun, played_ms: int) -> None:
        run.paced_ms = pace.spend(run.paced_ms, played_ms, now_ms(self._clock))
        if self._paced and (wait_ms := pace.wait_ms(run.paced_ms, now_ms(self._clock))):
            await sleep(self._clock, wait_ms / 1000)

    def _correct(self, seat: Seat, run: ActiveRun, batch: Inputs, refusal: str | None) -> Correction:
        steps = run.simulation.steps
        cause = refusal or f"digest {batch.digest[:8].hex()} against {run.simulation.digest().hex()} here"
        log.warning("Desync in run %d at step %d: %s", batch.run_id, steps, cause)
        seat.corrections[batch.run_id] = batch.generation + 1
        return Correction(batch.run_id, steps, run.simulation.snapshot(), refusal)

    def _is_late(self, run: ActiveRun) -> bool:
        return (deadline_ms := run.deadline_ms) is not None and now_ms(self._clock) >= deadline_ms

    async def _close(self, run: ActiveRun, closure: Closure, player: Player | None) -> RunResult:
        scoring = await self._score(run, closure, player)
        self._announce(run.stored, scoring)
        return scoring.result

    async def _score(self, run: ActiveRun, closure: Closure, player: Player | None) -> Scoring:
        run.is_finished = True
        finish = Finish.of(run, closure)
        return await self._store.transact(score, self._economy, finish, player, now_ms(self._clock))

    def _announce(self, run: runs.Run, scoring: Scoring) -> None:
        topic = account_topic(run.terms.account_id)
        if scoring.progress is not None:
            self._bus.publish(topic, ProgressChanged(scoring.progress))
        self._bus.publish(topic, RunEnded(run.id, scoring.result))
        if run.challenge_code is not None and scoring.standing is not None:
            self._bus.publish(
                challenge_topic(run.challenge_code), Scored(run.challenge_code, scoring.standing)
            )


def _finished_state(run: runs.Run, result: RunResult | None) -> RunState:
    assert result is not None
    return RunState(run.id, run.terms.header, result.steps, b"", run.challenge_code, result=result)
