"""The schema, as migrations. A released migration never changes: a new one goes at the end."""

from sqlite_utils import Database, Migrations

MIGRATIONS = Migrations("halls")

_FIRST_SCHEMA = """
CREATE TABLE heartbeat (alive_ms BIGINT NOT NULL);
INSERT INTO heartbeat VALUES (0);

CREATE TABLE packs (hash TEXT PRIMARY KEY, data BLOB NOT NULL);

CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    is_bot BOOLEAN NOT NULL,
    is_owner BOOLEAN NOT NULL,
    created_ms BIGINT NOT NULL,
    seen_ms BIGINT NOT NULL,
    epoch BIGINT NOT NULL DEFAULT 0,
    device TEXT NOT NULL DEFAULT '',
    device_epoch BIGINT NOT NULL DEFAULT 0,
    last_command BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    device TEXT NOT NULL,
    used_epoch BIGINT NOT NULL
);
CREATE INDEX tokens_by_account ON tokens (account_id);

CREATE TABLE progress (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (account_id, game)
);

CREATE TABLE awards (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    amount BIGINT NOT NULL,
    PRIMARY KEY (account_id, game, kind, name)
);

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    schedule_key TEXT UNIQUE,
    name TEXT NOT NULL,
    header BLOB NOT NULL,
    opens_ms BIGINT NOT NULL,
    closes_ms BIGINT,
    grace_ms BIGINT NOT NULL,
    attempts BIGINT,
    sealed BOOLEAN NOT NULL
);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    slot TEXT,
    challenge_id BIGINT REFERENCES challenges (id),
    header BLOB NOT NULL,
    pays BOOLEAN NOT NULL,
    started_ms BIGINT NOT NULL,
    paced_ms BIGINT NOT NULL,
    closes_ms BIGINT,
    budget_ends_ms BIGINT,
    due_ms BIGINT,
    checkpoint BLOB,
    fault TEXT,
    finished_ms BIGINT,
    result BLOB,
    record BLOB,
    ghost BLOB,
    UNIQUE (account_id, slot)
);
CREATE INDEX runs_by_challenge ON runs (challenge_id, account_id);
CREATE INDEX runs_by_due ON runs (due_ms) WHERE due_ms IS NOT NULL;

CREATE TABLE run_chunks (
    run_id BIGINT NOT NULL REFERENCES runs (id),
    first_step BIGINT NOT NULL,
    record BLOB NOT NULL,
    PRIMARY KEY (run_id, first_step)
);

CREATE TABLE inputs (
    id INTEGER PRIMARY KEY,
    run_id BIGINT NOT NULL,
    paced_ms BIGINT NOT NULL,
    repeats BLOB NOT NULL
);

CREATE TABLE entries (
    challenge_id BIGINT NOT NULL REFERENCES challenges (id),
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    run_id BIGINT NOT NULL REFERENCES runs (id),
    score BIGINT NOT NULL,
    reached_ms BIGINT NOT NULL,
    headline TEXT NOT NULL,
    parts BLOB NOT NULL,
    PRIMARY KEY (challenge_id, account_id)
);
CREATE INDEX entries_in_order ON entries (challenge_id, score DESC, reached_ms, run_id);

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    holding TEXT NOT NULL,
    change BIGINT NOT NULL,
    reason TEXT NOT NULL,
    run_id BIGINT REFERENCES runs (id),
    at_ms BIGINT NOT NULL
);
CREATE INDEX ledger_by_account ON ledger (account_id, game)
"""


@MIGRATIONS()
def m001_accounts_runs_and_challenges(db: Database) -> None:
    # One statement at a time, because `executescript` would commit the migration's transaction.
    for statement in _FIRST_SCHEMA.split(";"):
        db.execute(statement)
