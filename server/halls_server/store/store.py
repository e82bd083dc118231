"""Transactions for the reactor, which must never wait for the disk.

Whatever is asked for while one group commits goes into the next. A group is first every batch of inputs, then
jobs for as long as its time lasts. A job that fails changes nothing and spoils no other.
"""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar, cast

from twisted.internet.defer import Deferred
from twisted.python.failure import Failure

from halls_protocol.reactor import Clock, Timer
from halls_server.store.database import ROW_LOCKING, Database, GroupUndone, StoreError, Transaction
from halls_server.store.inputs import Batch, Receipt, Stored

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

Offload: TypeAlias = Callable[[Callable[[], Any]], Deferred[Any]]
"""Runs a blocking call away from the reactor."""
_Then: TypeAlias = Callable[[Stored | BaseException], None]

MAX_GROUP = 2000
"""With this many batches and jobs waiting, the store is congested and connections stop reading."""
JOBS_S = 0.01
"""A group takes no further job after this long, since acknowledgements wait for it."""
GATHER_S = 0.025
"""After a commit of inputs, the next are gathered for this long: a commit costs as much as many inputs."""
CROWD, FEW_JOBS = 20, 10
"""After a commit of a crowd's batches, a few jobs wait for the gathering too. Else a job ends it."""
UNWELL_S = 10


@dataclass(slots=True)
class _Job:
    work: Callable[[Transaction], object]
    locks_its_rows: bool
    done: Deferred[Any] = field(default_factory=Deferred)
    result: object = None


@dataclass(slots=True)
class _Group:
    batches: list[tuple[Batch, _Then]]
    began_s: float
    receipts: list[Receipt] = field(default_factory=list)
    jobs: list[_Job] = field(default_factory=list)


class Store:
    def __init__(self, clock: Clock, database: Database, offload: Offload) -> None:
        self.failures = 0
        self.on_commit: Callable[[float], None] = lambda _seconds: None
        self._clock, self.database, self._offload = clock, database, offload
        self._batches: list[tuple[Batch, _Then]] = []
        # The reactor appends to these, and the writer takes from their fronts.
        self._jobs: deque[_Job] = deque()
        self._chores: deque[_Job] = deque()
        self._is_committing = False
        self._gathering: Timer | None = None
        self._is_crowded = False
        self._failed: tuple[float, StoreError] | None = None

    @property
    def waiting(self) -> int:
        return len(self._batches) + len(self._jobs) + len(self._chores)

    @property
    def is_congested(self) -> bool:
        return len(self._batches) + len(self._jobs) >= MAX_GROUP

    @property
    def is_idle(self) -> bool:
        return not (self._is_committing or self.waiting)

    @property
    def trouble(self) -> StoreError | None:
        """The database's last failure, for some seconds after it."""
        if self._failed is None or abs(self._clock.seconds() - self._failed[0]) > UNWELL_S:
            return None
        return self._failed[1]

    def transact(
        self, work: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Deferred[T]:
        """Runs `work` on the writer's thread, whole or not at all. Fires once that is on disk."""
        return self._enqueue(self._jobs, _Job(lambda tx: work(tx, *args, **kwargs), work in ROW_LOCKING))

    def transact_at_leisure(
        self, work: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Deferred[T]:
        """Like `transact`, but behind it, so that a crowd that comes or goes holds up nobody who plays."""
        return self._enqueue(self._chores, _Job(lambda tx: work(tx, *args, **kwargs), work in ROW_LOCKING))

    def append_inputs(self, batch: Batch) -> Deferred[Stored]:
        """Like `transact`, but all the batches of a group share one statement."""
        done: Deferred[Stored] = Deferred()
        self.append_inputs_then(
            batch, lambda end: done.callback(end) if isinstance(end, Stored) else done.errback(end)
        )
        return done

    def append_inputs_then(self, batch: Batch, then: _Then) -> None:
        """`then` is told that it was stored, or why not."""
        self._batches.append((batch, then))
        if self._gathering is None:
            self._start_group()

    def between_groups(self, work: Callable[[], T]) -> Deferred[T]:
        """Gives `work` the writer's thread, and with that the database's connection."""
        return self._offload(work)

    def _enqueue(self, queue: deque[_Job], job: _Job) -> Deferred[Any]:
        queue.append(job)
        if self._gathering is None or not self._jobs_can_wait():
            self._start_group()
        return job.done

    def _jobs_can_wait(self) -> bool:
        return len(self._jobs) + len(self._chores) <= (FEW_JOBS if self._is_crowded else 0)

    def _start_group(self) -> None:
        if self._is_committing or not self.waiting:
            return
        if self._gathering is not None:
            self._gathering.cancel()
        self._is_committing, self._gathering = True, None
        group = _Group(self._batches[:MAX_GROUP], self._clock.seconds())
        del self._batches[:MAX_GROUP]
        self._offload(lambda: self._commit(group)).addBoth(self._report, group)

    def _commit(self, group: _Group) -> None:
        # Taken before anything can fail, so that each queue moves even while no transaction can begin.
        group.jobs += [queue.popleft() for queue in (self._jobs, self._chores) if queue]
        with self.database.group():
            if batches := [batch for batch, _ in group.batches]:
                group.receipts = self.database.step(lambda tx: tx.inputs.append(batches), locks_its_rows=True)
            began_s = self._clock.seconds()
            for job in group.jobs:
                job.result = self._attempt(job)
                queue = self._jobs or self._chores
                if queue and job is group.jobs[-1] and abs(self._clock.seconds() - began_s) < JOBS_S:
                    group.jobs.append(queue.popleft())

    def _attempt(self, job: _Job) -> object:
        try:
            return self.database.step(job.work, locks_its_rows=job.locks_its_rows)
        except GroupUndone:
            raise
        except Exception:
            return Failure()

    def _report(self, fault: Failure | None, group: _Group) -> None:
        self.on_commit(max(0, self._clock.seconds() - group.began_s))
        self._note_failure(fault)
        for index, (_, then) in enumerate(group.batches):
            try:
                then(group.receipts[index] if fault is None else cast(BaseException, fault.value))
            except Exception:
                log.exception("The answer to a batch failed")
        for job in group.jobs:
            if isinstance(result := fault or job.result, Failure):
                self._note_failure(None if fault else result)
                job.done.errback(result)
            else:
                job.done.callback(result)
        self._is_committing, self._is_crowded = False, len(group.batches) >= CROWD
        if group.batches and self._jobs_can_wait():
            self._gathering = self._clock.callLater(GATHER_S, self._end_gathering)
        else:
            self._start_group()

    def _end_gathering(self) -> None:
        self._gathering = None
        self._start_group()

    def _note_failure(self, fault: Failure | None) -> None:
        if fault is not None and isinstance(error := fault.value, StoreError):
            if self.trouble is None:
                log.error("The database failed: %s", error, extra={"event": "store_failed"})
            self.failures, self._failed = self.failures + 1, (self._clock.seconds(), error)
