"""Everything that the store holds of one account: reading it out, and taking it away.

Others' runs and trades refer to the account, so its row stays, with no name and no way in. So do the runs
whose ghosts others have met, and its places in past seasons.
"""

from typing import Any

from halls_server.store.database import Transaction

DEPARTED = "Departed player"
MAX_EXPORTED_ROWS = 20_000
_EXPORTED = {
    "awards": "game, kind, name, amount FROM awards WHERE account_id = ?",
    "ratings": "game, mu, sigma, is_placed, wins, losses, draws FROM ratings WHERE account_id = ?",
    "season_points": "season, game, points FROM season_points WHERE account_id = ?",
    "season_ranks": "season, game, rank, wins, losses, draws FROM season_ranks WHERE account_id = ?",
    "friends_asked": "name FROM friends JOIN accounts ON id = friend_id WHERE account_id = ?",
    "muted": "name FROM mutes JOIN accounts ON id = muted_id WHERE account_id = ?",
    "chat": "at_ms, text FROM chat WHERE account_id = ? ORDER BY id DESC",
    "listings": (
        "game, holding, amount, price, status, proceeds FROM listings WHERE seller_id = ? ORDER BY id DESC"
    ),
    "ledger": (
        "game, holding, change, reason, run_id, at_ms FROM ledger WHERE account_id = ? ORDER BY id DESC"
    ),
}
_OWNED = (
    *(
        "tokens",
        "progress",
        "awards",
        "ledger",
        "seen_seeds",
        "entries",
        "disqualifications",
        "ghosts",
        "ratings",
    ),
    *("letters", "racers", "presence", "friends", "mutes", "chat", "notices", "invitations", "partners"),
    *("season_points", "run_counts"),
)
_MENTIONS = {"friends": "friend_id", "mutes": "muted_id", "notices": "sender_id"}


def tables_of(tx: Transaction, account_id: int) -> dict[str, list[dict[str, Any]]]:
    """The newest rows, where there are more than the limit."""
    found = {}
    for name, query in _EXPORTED.items():
        columns = query.partition(" FROM ")[0].split(", ")
        rows = tx.rows(f"SELECT {query} LIMIT ?", account_id, MAX_EXPORTED_ROWS)
        found[name] = [
            {
                key: bool(value) if key.startswith("is_") else value
                for key, value in zip(columns, row, strict=True)
            }
            for row in rows
        ]
    return found


def erase(tx: Transaction, account_id: int) -> None:
    """The account must be in no guild."""
    own_runs = "SELECT id FROM runs WHERE account_id = ?"
    boards = "SELECT challenge_id FROM entries WHERE account_id = ?"
    tx.run(f"UPDATE challenges SET entrants = entrants - 1 WHERE id IN ({boards})", account_id)
    tx.run("UPDATE challenges SET name = 'A challenge' WHERE creator_id = ?", account_id)
    tx.run(
        "UPDATE listings SET status = 'lapsed' WHERE seller_id = ? AND status IN ('open', 'unclaimed')",
        account_id,
    )
    tx.run(f"DELETE FROM letters WHERE run_id IN ({own_runs})", account_id)
    for table, column in (*((table, "account_id") for table in _OWNED), *_MENTIONS.items()):
        tx.run(f"DELETE FROM {table} WHERE {column} = ?", account_id)
    for (run_id,) in tx.rows(f"{own_runs} AND result IS NULL", account_id):
        tx.run("DELETE FROM run_chunks WHERE run_id = ?", run_id)
        tx.inputs.pass_over(run_id, expects_more=False)
    tx.run("UPDATE runs SET rival_run_id = NULL, opponent_id = NULL WHERE account_id = ?", account_id)
    is_met = "EXISTS (SELECT 1 FROM runs AS other WHERE other.rival_run_id = runs.id)"
    tx.run(f"DELETE FROM runs WHERE account_id = ? AND NOT {is_met}", account_id)
    # Names' keys are folded to lower case, so nobody can ask for this one or take it.
    tx.run(
        "UPDATE accounts SET name = ?, name_key = ?, password_hash = NULL, "
        "is_owner = FALSE, is_deleted = TRUE, "
        "is_watchable = FALSE, look = '{}', device = '', epoch = epoch + 1 WHERE id = ?",
        *(DEPARTED, f"DELETED {account_id}", account_id),
    )
