"""The newest inputs of open runs: a log in arrival order.

An index by run, or deleting a run's rows, would dirty a page for each input. So a run that is in play keeps a
bookmark, `inputs_after`: its rows up to there have been folded into chunks, and the rest are found by reading
on from there. The log is cut off below the earliest bookmark.
"""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from halls_protocol.inputs import Repeat
from halls_server.store import accounts
from halls_server.store.accounts import Displaced, Player
from halls_server.store.database import Transaction

LONGEST_LOG = 200_000
"""A run whose bookmark is further back than this many rows is folded, whether or not anyone plays it."""
CUT_AT_ONCE = 5000
_END = "(SELECT coalesce(max(id), 0) FROM inputs)"


class Batch(NamedTuple):
    player: Player
    run_id: int
    paced_ms: int
    repeats: list[Repeat]


def append(tx: Transaction, batches: Sequence[Batch]) -> list[Displaced | None]:
    """Stores each batch whose login still holds its account, and says which did not."""
    if not batches:
        return []
    # As one row of JSON and in one statement, since each row of either would give up the GIL and wait for it.
    asked = msgspec.json.encode([batch.player.account_id for batch in batches]).decode()
    sql = "SELECT json_group_object(id, epoch) FROM accounts WHERE id IN (SELECT value FROM json_each(?))"
    epochs = msgspec.json.decode(tx.value(sql, asked), type=dict[int, int])
    refusals: list[Displaced | None] = []
    values: list[object] = []
    for player, run_id, paced_ms, repeats in batches:
        if epochs[player.account_id] == player.epoch:
            values += (run_id, paced_ms, msgspec.msgpack.encode(repeats))
            refusals.append(None)
        else:
            refusals.append(accounts.dismissal(tx, player.account_id))
    if values:
        marks = ", ".join(["(?, ?, ?)"] * (len(values) // 3))
        tx.run(f"INSERT INTO inputs (run_id, paced_ms, repeats) VALUES {marks}", *values)
    return refusals


def of_run(tx: Transaction, run_id: int) -> tuple[list[Repeat], int | None]:
    """The run's unfolded inputs, and where the last of them left its pace."""
    rows = tx.rows(
        "SELECT paced_ms, repeats FROM inputs WHERE id > (SELECT inputs_after FROM runs WHERE id = ?) "
        "AND run_id = ? ORDER BY id",
        *(run_id, run_id),
    )
    repeats = [repeat for _, data in rows for repeat in msgspec.msgpack.decode(data, type=list[Repeat])]
    return repeats, rows[-1][0] if rows else None


def expect(tx: Transaction, run_id: int) -> None:
    """Comes before any batch of a run that has been at rest."""
    sql = f"UPDATE runs SET inputs_after = {_END} WHERE id = ? AND inputs_after IS NULL AND slot IS NOT NULL"
    tx.run(sql, run_id)


def pass_over(tx: Transaction, run_id: int, *, expects_more: bool) -> None:
    """All of the run's rows are now kept elsewhere."""
    tx.run(f"UPDATE runs SET inputs_after = {_END if expects_more else 'NULL'} WHERE id = ?", run_id)


def stragglers(tx: Transaction, limit: int) -> list[int]:
    sql = f"SELECT id FROM runs WHERE inputs_after < {_END} - ? ORDER BY inputs_after LIMIT ?"
    return [run_id for (run_id,) in tx.rows(sql, LONGEST_LOG, limit)]


def cut(tx: Transaction) -> bool:
    """True if there is more to cut. The last row always stays, so that no id is used twice."""
    needed = tx.value(f"SELECT coalesce(min(inputs_after), {_END}) FROM runs WHERE inputs_after IS NOT NULL")
    first = tx.value("SELECT min(id) FROM inputs") or 0
    tx.run("DELETE FROM inputs WHERE id < ?", min(needed, first + CUT_AT_ONCE))
    return bool(first + CUT_AT_ONCE < needed)
