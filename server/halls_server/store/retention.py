"""Letting old replays go. A run on a board, rated, sent to someone or in use as a ghost keeps its own."""

from halls_server.store.database import Transaction

RUNS_AT_ONCE = 200


def drop_replays(tx: Transaction, after_id: int, finished_before_ms: int) -> int:
    """Among the next few runs. Returns where to go on from, which after the last run is the first."""
    tx.run(
        "UPDATE runs SET record = NULL WHERE id > ? AND id <= ? AND finished_ms < ? AND record IS NOT NULL "
        "AND challenge_id IS NULL AND opponent_id IS NULL AND NOT is_rated "
        "AND NOT EXISTS (SELECT 1 FROM ghosts WHERE run_id = runs.id) "
        "AND NOT EXISTS (SELECT 1 FROM runs AS other WHERE other.rival_run_id = runs.id)",
        *(after_id, after_id + RUNS_AT_ONCE, finished_before_ms),
    )
    has_more = tx.row("SELECT 1 FROM runs WHERE id > ? LIMIT 1", after_id + RUNS_AT_ONCE)
    return after_id + RUNS_AT_ONCE if has_more else 0
