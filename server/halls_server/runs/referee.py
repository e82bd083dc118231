"""The server's side of play: it steps its own simulation, commits the inputs, and only then answers."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice, takewhile

from msgspec.structs import replace

from halls_protocol.inputs import Repeat, count_inputs, pack_inputs, unpack_inputs
from halls_protocol.messages import Ack, Correction, Inputs, Positions, Relayed, RunState, ServerMessage
from halls_protocol.reactor import Clock, now_ms, sleep
from halls_protocol.records import Closure, RunResult
from halls_server.boards.races import COUNTDOWN_MS
from halls_server.bus import Bus, race_topic, run_topic
from halls_server.runs import pace
from halls_server.runs.active import ActiveRun
from halls_server.runs.keeper import Keeper, SetAside
from halls_server.runs.positions import position_of
from halls_server.runs.scoring import Scorer, Scoring
from halls_server.store import deadlines, runs
from halls_server.store.accounts import Player
from halls_server.store.custody import Moved
from halls_server.store.inputs import Batch, Stored
from halls_server.store.store import Store
from halls_shared.contract import Input, Refused

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Seat:
    """One connection's place at the table."""

    player: Player
    send: Callable[[ServerMessage], None]
    corrections: dict[int, int] = field(default_factory=dict)
    """How many each run has had. A batch of an earlier generation was built on a state now known wrong."""
    has_lost_a_batch: bool = False
    """The connection is then closing, and the batches that wait behind that one no longer fit."""

    def is_stale(self, batch: Inputs) -> bool:
        return self.has_lost_a_batch or batch.generation < self.corrections.get(batch.run_id, 0)


class Referee:
    def __init__(
        self, clock: Clock, store: Store, keeper: Keeper, scorer: Scorer, bus: Bus, paced: bool
    ) -> None:
        self._clock = clock
        self._store = store
        self._keeper = keeper
        self._scorer = scorer
        self._bus = bus
        self._paced = paced
        self.inputs = self.finished = self.desyncs = 0

    async def state(self, player: Player, run_id: int) -> RunState:
        self._keeper.note_revised(run_id)
        async with self._keeper.holding(run_id, player) as run:
            if isinstance(run, runs.Run):
                return _finished_state(run, run.result)
            if self._is_late(run):
                return _finished_state(run.stored, await self._close(run, Closure.OUT_OF_TIME, None))
            state = _state(run.stored, run.simulation.steps, run.simulation.snapshot())
            starts_ms = run.stored.terms.starts_ms if run.is_race else None
            is_timed = run.stored.terms.budget_ends_ms is not None
            return replace(state, deadline_ms=run.deadline_ms, starts_ms=starts_ms, is_timed=is_timed)

    async def submit(self, seat: Seat, batch: Inputs) -> None:
        try:
            async with self._keeper.holding(batch.run_id, seat.player) as run:
                if isinstance(run, runs.Run) or seat.is_stale(batch):
                    return
                if self._is_late(run):
                    await self._close(run, Closure.OUT_OF_TIME, None)
                else:
                    await self._play(seat, run, batch)
        except SetAside:
            pass
        except Exception:
            seat.has_lost_a_batch = True
            raise

    async def abandon(self, player: Player, run_id: int) -> None:
        async with self._keeper.holding(run_id, player) as run:
            if isinstance(run, ActiveRun):
                await self._close(run, Closure.ABANDONED, player)

    async def close_overdue(self) -> None:
        for run_id in await self._store.transact(deadlines.due, now_ms(self._clock)):
            self._keeper.note_revised(run_id)  # A run falls due whenever the host moves its close.
            if self._keeper.is_busy(run_id):
                continue
            try:
                await self._check_deadline(run_id)
            except Moved:
                pass  # Another node was quicker.
            except Refused as refusal:
                log.warning("Run %d is overdue and cannot be scored: %s", run_id, refusal)

    async def _check_deadline(self, run_id: int) -> None:
        async with self._keeper.holding(run_id, None) as run:
            if isinstance(run, runs.Run):
                return
            if self._is_late(run):
                await self._close(run, Closure.OUT_OF_TIME, None)
            elif run.deadline_ms is not None:
                await self._store.transact(deadlines.postpone, run_id, run.deadline_ms)

    async def _play(self, seat: Seat, run: ActiveRun, batch: Inputs) -> None:
        simulation = run.simulation
        first = run.booked_steps
        if batch.first > first:
            seat.send(self._correct(seat, run, batch, f"Input {first + 1} is missing."))
            return
        if run.is_race and 0 < (early_ms := run.stored.terms.starts_ms - now_ms(self._clock)) <= COUNTDOWN_MS:
            await sleep(self._clock, early_ms / 1000)
        moves = list(islice(unpack_inputs(batch.repeats), first - batch.first, None))
        refusal = await run.play(self._before_the_close(run, moves[simulation.steps - first :]))
        await self._keep_pace(run)

        scoring, played = None, pack_inputs(moves[: simulation.steps - first])
        if simulation.is_over:
            scoring = await self._score(run, Closure.PLAYED_OUT, seat.player)
        elif refusal is None and simulation.steps - first < len(moves):
            scoring = await self._score(run, Closure.OUT_OF_TIME, seat.player)
        elif played:
            receipt = await self._store.append_inputs(Batch(seat.player, batch.run_id, run.paced_ms, played))
            run.is_watched = receipt is Stored.WATCHED

        digest = simulation.digest()
        is_comparable = batch.digest and batch.first + count_inputs(batch.repeats) == simulation.steps
        if refusal is not None or (is_comparable and batch.digest != digest):
            seat.send(self._correct(seat, run, batch, refusal))
        else:
            seat.send(Ack(batch.run_id, simulation.steps, digest, run.deadline_ms))
        if played:
            self.make_known(run, first, played, digest)
        if scoring is not None:
            self._bus.publish_all(scoring.posts)
        elif run.is_due_to_fold(run.paced_ms):
            await self._keeper.fold(run)

    def _before_the_close(self, run: ActiveRun, moves: list[Input]) -> Iterable[Input]:
        """Sending inputs early must not buy play that the clock has no room for."""
        closes_ms = run.stored.terms.closes_ms
        if closes_ms is None or not self._paced:
            return moves
        limit_ms = run.booked_ms + pace.room_ms(run.paced_ms, closes_ms, now_ms(self._clock))
        return takewhile(lambda _: run.simulation.elapsed_ms < limit_ms, moves)

    async def _keep_pace(self, run: ActiveRun) -> None:
        run.book(pace.spend(run.paced_ms, run.simulation.elapsed_ms - run.booked_ms, now_ms(self._clock)))
        if self._paced and (wait_ms := pace.wait_ms(run.paced_ms, now_ms(self._clock))):
            await sleep(self._clock, wait_ms / 1000)

    def _correct(self, seat: Seat, run: ActiveRun, batch: Inputs, refusal: str | None) -> Correction:
        steps = run.simulation.steps
        cause = refusal or f"digest {batch.digest[:8].hex()} against {run.simulation.digest().hex()} here"
        log.warning("Desync in run %d at step %d: %s", batch.run_id, steps, cause, extra={"event": "desync"})
        self.desyncs += 1
        seat.corrections[batch.run_id] = batch.generation + 1
        return Correction(batch.run_id, steps, run.simulation.snapshot(), refusal)

    def _is_late(self, run: ActiveRun) -> bool:
        return (deadline_ms := run.deadline_ms) is not None and now_ms(self._clock) >= deadline_ms

    async def _close(self, run: ActiveRun, closure: Closure, player: Player | None) -> RunResult:
        scoring = await self._score(run, closure, player)
        self._bus.publish_all(scoring.posts)
        return scoring.result

    async def _score(self, run: ActiveRun, closure: Closure, player: Player | None) -> Scoring:
        run.is_finished = True
        finish = run.finish(closure)
        scoring = await self._store.transact(
            self._scorer.score, run.stored, finish, player, now_ms(self._clock)
        )
        self.finished += 1
        return scoring

    def make_known(self, run: ActiveRun, first: int, played: list[Repeat], digest: bytes) -> None:
        """Committed inputs go to the run's spectators and, in a live race, to all who follow that."""
        self.inputs += run.booked_steps - first
        if self._bus.is_heard(topic := run_topic(run.stored.id)) or run.is_watched:
            self._bus.publish(topic, Relayed(run.stored.id, first, played, digest))
        if run.is_race and (code := run.stored.challenge_code) is not None:
            self._bus.publish(race_topic(code), Positions(code, (position_of(run),)))


def _state(run: runs.Run, steps: int, snapshot: bytes = b"") -> RunState:
    terms = run.terms
    return RunState(
        run.id,
        terms.header,
        steps,
        snapshot,
        run.challenge_code,
        rival=run.rival,
        is_rated=terms.is_rated,
        addressee=run.addressee,
    )


def _finished_state(run: runs.Run, result: RunResult | None) -> RunState:
    assert result is not None
    return replace(_state(run, result.steps), result=result)
