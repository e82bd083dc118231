"""Transactions for the reactor, which must never wait for the disk.

Whatever is asked for while one group commits becomes the next group. A group is one durable commit, in
which each job has its own savepoint, so a job that fails changes nothing and spoils no other.
"""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from twisted.internet.defer import Deferred
from twisted.python.failure import Failure

from halls_server.store import inputs
from halls_server.store.database import Database, StoreError, Transaction

P = ParamSpec("P")
T = TypeVar("T")

Offload: TypeAlias = Callable[[Callable[[], Any]], Deferred[Any]]
"""Runs a blocking call away from the reactor."""

MAX_GROUP = 2000
"""With this many jobs waiting, the store is congested and connections stop reading."""


@dataclass
class _Job:
    work: Callable[[Transaction], object] | inputs.Batch
    done: Deferred[Any] = field(default_factory=Deferred)
    result: object = None


class Store:
    def __init__(self, database: Database, offload: Offload) -> None:
        self._database = database
        self._offload = offload
        self._waiting: list[_Job] = []
        self._is_committing = False

    @property
    def is_congested(self) -> bool:
        return len(self._waiting) >= MAX_GROUP

    def transact(
        self, work: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Deferred[T]:
        """Runs `work` on the writer's thread, whole or not at all. Fires once that is on disk."""
        return self._enqueue(_Job(lambda tx: work(tx, *args, **kwargs)))

    def append_inputs(self, batch: inputs.Batch) -> Deferred[None]:
        """Like `transact`, but all the batches of a group share one statement."""
        return self._enqueue(_Job(batch))

    def _enqueue(self, job: _Job) -> Deferred[Any]:
        self._waiting.append(job)
        self._start_group()
        return job.done

    def _start_group(self) -> None:
        if self._waiting and not self._is_committing:
            self._is_committing = True
            group, self._waiting = self._waiting[:MAX_GROUP], self._waiting[MAX_GROUP:]
            self._offload(lambda: self._commit(group)).addBoth(self._report, group)

    def _commit(self, group: list[_Job]) -> None:
        with self._database.transaction() as tx:
            appends = [(job, job.work) for job in group if isinstance(job.work, inputs.Batch)]
            refusals = inputs.append(tx, [batch for _, batch in appends])
            for (job, _), refusal in zip(appends, refusals, strict=True):
                job.result = None if refusal is None else Failure(refusal)
            for job in group:
                if callable(job.work):
                    job.result = _attempt(tx, job.work)

    def _report(self, fault: Failure | None, group: list[_Job]) -> None:
        for job in group:
            result = job.result if fault is None else fault
            if isinstance(result, Failure):
                job.done.errback(result)
            else:
                job.done.callback(result)
        self._is_committing = False
        self._start_group()


def _attempt(tx: Transaction, work: Callable[[Transaction], object]) -> object:
    try:
        with tx.savepoint():
            return work(tx)
    except sqlite3.Error as error:
        if not tx.is_active:
            raise
        return Failure(StoreError(str(error)))
    except Exception:
        return Failure()
