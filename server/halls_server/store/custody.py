"""Which node has an open run in memory. Only that one may add to the run, or score it."""

from collections.abc import Sequence

from halls_protocol.errors import Code
from halls_server.store import accounts
from halls_server.store.accounts import Displaced, Player
from halls_server.store.database import Transaction

HELD_ELSEWHERE = "EXISTS (SELECT 1 FROM nodes WHERE nodes.id = runs.node AND nodes.id != ?)"


class Moved(Displaced):
    """The client connects again, and is told where its run stands."""

    def __init__(self) -> None:
        super().__init__(Code.TOO_SLOW, "Another connection has taken up this run.")


def take(tx: Transaction, run_id: int, player: Player | None) -> None:
    """A run follows its player from any node. With no player, it is taken only if it is free."""
    sql = f"UPDATE runs SET node = ? WHERE id = ? AND slot IS NOT NULL AND (? OR NOT {HELD_ELSEWHERE})"
    is_taken = tx.run(sql, tx.node, run_id, player is not None, tx.node)
    if player is not None:
        accounts.fence(tx, player)
    if not is_taken:
        raise Moved


def is_here(tx: Transaction, run_id: int) -> bool:
    return tx.row("SELECT 1 FROM runs WHERE id = ? AND node = ?", run_id, tx.node) is not None


def elsewhere(tx: Transaction, run_ids: Sequence[int]) -> set[int]:
    marks = ", ".join(["NULL", *"?" * len(run_ids)])
    sql = f"SELECT id FROM runs WHERE id IN ({marks}) AND {HELD_ELSEWHERE}"
    return {run_id for (run_id,) in tx.rows(sql, *run_ids, tx.node)}


def note_watched(tx: Transaction, run_id: int) -> None:
    """From now on, whichever node has the run tells the others of its inputs."""
    tx.run("UPDATE runs SET is_watched = TRUE WHERE id = ? AND slot IS NOT NULL AND NOT is_watched", run_id)
