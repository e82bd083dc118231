"""A log in arrival order.

An index by run, or deleting a run's rows, would dirty a page for each input. So a run that is in play keeps a
bookmark, `inputs_after`: its rows up to there have been folded into chunks, and the rest are found by reading
on from there. The log is cut off below the earliest bookmark.
"""

from collections.abc import Sequence
from typing import Any

import msgspec

from halls_server.store import accounts
from halls_server.store.inputs import Batch, InputLog, Receipt, Stored

LONGEST_LOG = 200_000
"""A run whose bookmark is further back than this many rows is a straggler."""
CUT_AT_ONCE = 5000
IS_UNFOLDED = "id > (SELECT inputs_after FROM runs WHERE runs.id = run_id)"
_END = "(SELECT coalesce(max(id), 0) FROM inputs)"


class SqliteInputLog(InputLog):
    def append(self, batches: Sequence[Batch]) -> list[Receipt]:
        # One row of JSON and one statement, since each row of either would give up the GIL and wait for it.
        asked = msgspec.json.encode([batch.player.account_id for batch in batches]).decode()
        sql = "SELECT json_group_object(id, epoch) FROM accounts WHERE id IN (SELECT value FROM json_each(?))"
        epochs = msgspec.json.decode(self._tx.value(sql, asked), type=dict[int, int])
        receipts: list[Receipt] = []
        values: list[object] = []
        for batch in batches:
            player = batch.player
            if epochs[player.account_id] == player.epoch:
                values += (batch.run_id, batch.paced_ms, msgspec.msgpack.encode(batch.repeats))
                receipts.append(Stored.UNSEEN)
            else:
                receipts.append(accounts.dismissal(self._tx, player.account_id))
        if values:
            marks = ", ".join(["(?, ?, ?)"] * (len(values) // 3))
            self._tx.run(f"INSERT INTO inputs (run_id, paced_ms, repeats) VALUES {marks}", *values)
        return receipts

    def expect(self, run_id: int) -> None:
        self._tx.run(f"UPDATE runs SET inputs_after = {_END} WHERE id = ? AND inputs_after IS NULL", run_id)

    def pass_over(self, run_id: int, *, expects_more: bool) -> None:
        self._tx.run(
            f"UPDATE runs SET inputs_after = {_END if expects_more else 'NULL'} WHERE id = ?", run_id
        )

    def stragglers(self, limit: int) -> list[int]:
        sql = f"SELECT id FROM runs WHERE inputs_after < {_END} - ? ORDER BY inputs_after LIMIT ?"
        return [run_id for (run_id,) in self._tx.rows(sql, LONGEST_LOG, limit)]

    def cut(self) -> bool:
        """The last row always stays, so that no id is used twice."""
        tx = self._tx
        needed = tx.value(
            f"SELECT coalesce(min(inputs_after), {_END}) FROM runs WHERE inputs_after IS NOT NULL"
        )
        first = tx.value("SELECT min(id) FROM inputs") or 0
        tx.run("DELETE FROM inputs WHERE id < ?", min(needed, first + CUT_AT_ONCE))
        return bool(first + CUT_AT_ONCE < needed)

    def _rows_of(self, run_id: int) -> list[Any]:
        return self._tx.rows(
            "SELECT paced_ms, repeats FROM inputs WHERE id > (SELECT inputs_after FROM runs WHERE id = ?) "
            "AND run_id = ? ORDER BY id",
            *(run_id, run_id),
        )
