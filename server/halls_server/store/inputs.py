"""The newest inputs of open runs, in arrival order.

The table has no index by run, which would make each append several times dearer. It stays short instead:
a run's rows are folded into a chunk at its next checkpoint.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from halls_protocol.inputs import Repeat
from halls_server.store.accounts import Displaced, Player
from halls_server.store.database import Transaction


@dataclass(frozen=True)
class Batch:
    player: Player
    run_id: int
    paced_ms: int
    repeats: list[Repeat]


def append(tx: Transaction, batches: Sequence[Batch]) -> list[Displaced | None]:
    """Stores each batch whose login still holds its account, and says which did not."""
    if not batches:
        return []
    account_ids = {batch.player.account_id for batch in batches}
    marks = ", ".join("?" * len(account_ids))
    epochs = dict(tx.rows(f"SELECT id, epoch FROM accounts WHERE id IN ({marks})", *account_ids))
    refusals = [None if epochs[b.player.account_id] == b.player.epoch else Displaced() for b in batches]
    rows = [
        (batch.run_id, batch.paced_ms, msgspec.msgpack.encode(batch.repeats))
        for batch, refusal in zip(batches, refusals, strict=True)
        if refusal is None
    ]
    if rows:
        # One statement, since `executemany` would give up the GIL, and wait for it, at every row.
        marks = ", ".join(["(?, ?, ?)"] * len(rows))
        tx.run(
            f"INSERT INTO inputs (run_id, paced_ms, repeats) VALUES {marks}", *(v for r in rows for v in r)
        )
    return refusals


def of_run(tx: Transaction, run_id: int) -> tuple[list[Repeat], int | None]:
    """The run's unfolded inputs, and where the last of them left its pace."""
    rows = tx.rows("SELECT paced_ms, repeats FROM inputs WHERE run_id = ? ORDER BY id", run_id)
    repeats = [repeat for _, data in rows for repeat in msgspec.msgpack.decode(data, type=list[Repeat])]
    return repeats, rows[-1][0] if rows else None


def delete(tx: Transaction, run_id: int) -> None:
    tx.run("DELETE FROM inputs WHERE run_id = ?", run_id)
