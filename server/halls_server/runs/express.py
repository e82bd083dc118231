"""The short way for an ordinary batch: the next few inputs of a run in memory, after which it simply goes on.

It does what `Referee.submit` would, without the coroutines that cost as much as the rules. Anything else is
left to the referee, which takes over from wherever the stepping stopped.
"""

from collections.abc import Callable
from functools import partial

from halls_protocol.inputs import count_inputs
from halls_protocol.limits import BACKLOG_MS
from halls_protocol.messages import Ack, Inputs
from halls_protocol.reactor import Clock, now_ms
from halls_server.runs import pace
from halls_server.runs.active import ActiveRun
from halls_server.runs.keeper import Keeper
from halls_server.runs.place import Place
from halls_server.runs.recording import AT_ONCE
from halls_server.runs.referee import Referee, Seat
from halls_server.store.inputs import Batch, Stored
from halls_server.store.store import Store
from halls_shared.contract import Refused

OnDone = Callable[[BaseException | None], None]
"""Is given the reason why the batch was not stored, or None."""


class Express:
    def __init__(self, clock: Clock, store: Store, keeper: Keeper, referee: Referee, paced: bool) -> None:
        self._clock, self._store, self._keeper, self._referee = clock, store, keeper, referee
        self._paced = paced

    def submit(self, seat: Seat, batch: Inputs, on_done: OnDone) -> bool:
        """False if the batch must go to the referee, before anything else does."""
        place, now = self._keeper.at_hand(batch.run_id), now_ms(self._clock)
        if place is None or (run := place.active) is None or not _is_ordinary(seat, run, batch, now):
            return False
        simulation = run.simulation
        try:
            for times, move in batch.repeats:
                for _ in range(times):
                    run.step(move)
            digest = simulation.digest()
            paced_ms = pace.spend(run.paced_ms, simulation.elapsed_ms - run.booked_ms, now)
            is_eventful = (
                simulation.is_over or batch.digest not in (digest, b"") or run.is_due_to_fold(paced_ms)
            )
        except Refused:
            return False
        except Exception:
            place.active = None  # The referee loads it again, meets the same fault, and sets it aside.
            return False
        if is_eventful or (self._paced and pace.wait_ms(paced_ms, now)):
            return False
        run.book(paced_ms)
        place.is_taken, place.used_s = True, now / 1000
        stored = Batch(seat.player, batch.run_id, paced_ms, batch.repeats)
        self._store.append_inputs_then(
            stored, partial(self._answer, seat, place, run, batch, digest, on_done)
        )
        return True

    def _answer(
        self,
        seat: Seat,
        place: Place,
        run: ActiveRun,
        batch: Inputs,
        digest: bytes,
        on_done: OnDone,
        receipt: Stored | BaseException,
    ) -> None:
        place.pass_on()
        if isinstance(receipt, Stored):
            run.is_watched = receipt is Stored.WATCHED
            seat.send(Ack(batch.run_id, run.booked_steps, digest, run.deadline_ms))
            self._referee.make_known(run, batch.first, batch.repeats, digest)
            on_done(None)
        else:
            place.active, seat.has_lost_a_batch = None, True
            on_done(receipt)


def _is_ordinary(seat: Seat, run: ActiveRun, batch: Inputs, now: int) -> bool:
    terms, deadline_ms = run.stored.terms, run.deadline_ms
    return (
        terms.account_id == seat.player.account_id
        and batch.first == run.booked_steps
        and 0 < count_inputs(batch.repeats) <= AT_ONCE
        and not seat.is_stale(batch)
        and terms.starts_ms <= now
        and (deadline_ms is None or now < deadline_ms - BACKLOG_MS)
    )
