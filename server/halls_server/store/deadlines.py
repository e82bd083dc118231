"""When open runs are to be scored where they stand, and the downtime that puts that off."""

from halls_server.store.custody import HELD_ELSEWHERE
from halls_server.store.database import Transaction, locks_its_rows


def due(tx: Transaction, now_ms: int) -> list[int]:
    """Open runs whose deadline may have passed, and that no other node will see to."""
    sql = f"SELECT id FROM runs WHERE due_ms <= ? AND NOT {HELD_ELSEWHERE} ORDER BY due_ms, id"
    return [run_id for (run_id,) in tx.rows(sql, now_ms, tx.node)]


@locks_its_rows
def postpone(tx: Transaction, run_id: int, due_ms: int) -> None:
    """Never past its close, which the host may have moved since `due_ms` was worked out."""
    sql = (
        "UPDATE runs SET due_ms = CASE WHEN closes_ms < ? THEN closes_ms ELSE ? END WHERE id = ? AND node = ?"
    )
    tx.run(sql, due_ms, due_ms, run_id, tx.node)


def move_close(tx: Transaction, board_id: int, closes_ms: int, now_ms: int) -> None:
    """Of the board's open runs, whose deadlines are then looked at anew."""
    sql = "UPDATE runs SET closes_ms = ?, due_ms = ? WHERE challenge_id = ? AND slot IS NOT NULL"
    tx.run(sql, closes_ms, now_ms, board_id)


@locks_its_rows
def note_alive(tx: Transaction, now_ms: int) -> None:
    tx.run("UPDATE heartbeat SET alive_ms = ?", now_ms)


def excuse_downtime(tx: Transaction, now_ms: int) -> None:
    """Gives every timed run, and every match, back the time since any node was last known to be up."""
    downtime_ms = max(0, now_ms - tx.value("SELECT alive_ms FROM heartbeat"))
    # With the board in the WHERE clause, SQLite would read every run that is on none.
    tx.run(
        "UPDATE runs SET budget_ends_ms = budget_ends_ms + ?, "
        "closes_ms = closes_ms + CASE WHEN challenge_id IS NULL THEN ? ELSE 0 END WHERE due_ms IS NOT NULL",
        *(downtime_ms, downtime_ms),
    )
    note_alive(tx, now_ms)
