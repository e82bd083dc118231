"""A log indexed by run, whose rows are deleted as they are folded.

Appending shares the lock on each run's row, and taking a run over needs that lock alone. So a batch is either
committed before the new node reads the run, or finds that the run is no longer its own node's.
"""

from collections.abc import Sequence
from typing import Any

import msgspec

from halls_server.store import accounts, custody
from halls_server.store.accounts import Displaced
from halls_server.store.inputs import Batch, InputLog, Receipt, Stored

# Lists go as one text each, which costs a tenth of what the driver's arrays do.
_LOCK = (
    "SELECT runs.id, epoch, is_watched FROM runs JOIN accounts ON accounts.id = account_id "
    "WHERE runs.id = ANY (string_to_array(?, ',')::bigint[]) AND node = ? FOR SHARE OF runs"
)
_INSERT = (
    "INSERT INTO inputs (run_id, paced_ms, repeats) "
    "SELECT (batch -> 0)::bigint, (batch -> 1)::bigint, decode(batch ->> 2, 'base64') "
    "FROM jsonb_array_elements(?::jsonb) AS batch"
)


class PostgresInputLog(InputLog):
    def append(self, batches: Sequence[Batch]) -> list[Receipt]:
        rows = self._tx.rows(_LOCK, ",".join([str(batch.run_id) for batch in batches]), self._tx.node)
        held = {
            (run_id, epoch): Stored.WATCHED if is_watched else Stored.UNSEEN
            for run_id, epoch, is_watched in rows
        }
        receipts = [held.get((batch.run_id, batch.player.epoch)) or self._refusal(batch) for batch in batches]
        stored = [
            (batch.run_id, batch.paced_ms, msgspec.msgpack.encode(batch.repeats))
            for batch, receipt in zip(batches, receipts, strict=True)
            if isinstance(receipt, Stored)
        ]
        self._tx.run(_INSERT, msgspec.json.encode(stored).decode())
        return receipts

    def _refusal(self, batch: Batch) -> Displaced:
        try:
            accounts.fence(self._tx, batch.player)
        except Displaced as dismissal:
            return dismissal
        return custody.Moved()

    def expect(self, run_id: int) -> None:
        pass

    def pass_over(self, run_id: int, *, expects_more: bool) -> None:
        self._tx.run("DELETE FROM inputs WHERE run_id = ?", run_id)

    def stragglers(self, limit: int) -> list[int]:
        return []

    def cut(self) -> bool:
        return False

    def _rows_of(self, run_id: int) -> list[Any]:
        return self._tx.rows("SELECT paced_ms, repeats FROM inputs WHERE run_id = ? ORDER BY id", run_id)
