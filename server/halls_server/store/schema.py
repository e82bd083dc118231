"""The schema, as migrations. A released migration never changes: a new one goes at the end."""

from sqlite_utils import Database, Migrations

from halls_server.store.community_schema import COMMUNITY_SCHEMA
from halls_server.store.operations_schema import OPERATIONS_SCHEMA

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
    house_skill TEXT UNIQUE,
    is_watchable BOOLEAN NOT NULL DEFAULT TRUE,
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
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    seed BIGINT NOT NULL,
    header BLOB NOT NULL,
    opens_ms BIGINT NOT NULL,
    closes_ms BIGINT,
    grace_ms BIGINT NOT NULL,
    attempts BIGINT,
    sealed BOOLEAN NOT NULL,
    creator_id BIGINT REFERENCES accounts (id),
    is_listed BOOLEAN NOT NULL,
    is_seed_chosen BOOLEAN NOT NULL,
    is_revised BOOLEAN NOT NULL DEFAULT FALSE,
    entrants BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX challenges_by_seed ON challenges (game, seed);
CREATE INDEX challenges_by_close ON challenges (closes_ms);
CREATE INDEX challenges_by_creator ON challenges (creator_id);
CREATE INDEX challenges_revised ON challenges (id) WHERE is_revised;

CREATE TABLE races (
    challenge_id BIGINT PRIMARY KEY REFERENCES challenges (id),
    length_ms BIGINT NOT NULL,
    has_begun BOOLEAN NOT NULL
);

CREATE TABLE racers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    challenge_id BIGINT NOT NULL REFERENCES races (challenge_id),
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    is_ready BOOLEAN NOT NULL,
    UNIQUE (challenge_id, account_id)
);
CREATE INDEX racers_by_account ON racers (account_id);

CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    slot TEXT,
    challenge_id BIGINT REFERENCES challenges (id),
    game TEXT NOT NULL,
    seed BIGINT NOT NULL,
    header BLOB NOT NULL,
    pays BOOLEAN NOT NULL,
    rival_run_id BIGINT REFERENCES runs (id),
    opponent_id BIGINT REFERENCES accounts (id),
    is_rated BOOLEAN NOT NULL,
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
CREATE INDEX runs_by_finish ON runs (account_id, finished_ms);
CREATE INDEX runs_rated ON runs (account_id, started_ms) WHERE is_rated;
CREATE INDEX runs_open ON runs (paced_ms) WHERE slot IS NOT NULL;

CREATE TABLE seen_seeds (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    seed BIGINT NOT NULL,
    challenge_id BIGINT REFERENCES challenges (id),
    PRIMARY KEY (account_id, game, seed)
);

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
    knew_seed BOOLEAN NOT NULL,
    PRIMARY KEY (challenge_id, account_id)
);
CREATE INDEX entries_in_order ON entries (challenge_id, score DESC, reached_ms, run_id);
CREATE INDEX entries_by_account ON entries (account_id);

CREATE TABLE disqualifications (
    challenge_id BIGINT NOT NULL REFERENCES challenges (id),
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    PRIMARY KEY (challenge_id, account_id)
);

CREATE TABLE ghosts (
    run_id BIGINT PRIMARY KEY REFERENCES runs (id),
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    seed BIGINT NOT NULL,
    rules BIGINT NOT NULL,
    pack TEXT NOT NULL,
    elapsed_ms BIGINT NOT NULL,
    can_race BOOLEAN NOT NULL,
    can_fight BOOLEAN NOT NULL
);
CREATE INDEX ghosts_by_account ON ghosts (game, account_id, run_id);
CREATE INDEX ghosts_to_fight ON ghosts (pack, run_id) WHERE can_fight;

CREATE TABLE ratings (
    game TEXT NOT NULL,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    is_placed BOOLEAN NOT NULL,
    wins BIGINT NOT NULL DEFAULT 0,
    losses BIGINT NOT NULL DEFAULT 0,
    draws BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (game, account_id)
);
CREATE INDEX ratings_in_order ON ratings (game, mu DESC, account_id, is_placed);

CREATE TABLE letters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    kind TEXT NOT NULL,
    run_id BIGINT NOT NULL UNIQUE REFERENCES runs (id),
    verdict TEXT,
    rating_change BIGINT,
    is_read BOOLEAN NOT NULL DEFAULT FALSE,
    is_answered BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX letters_by_account ON letters (account_id, id);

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


def _execute(db: Database, script: str) -> None:
    """One statement at a time, because `executescript` would commit the migration's transaction."""
    for statement in script.split(";"):
        db.execute(statement)


@MIGRATIONS()
def m001_accounts_runs_and_challenges(db: Database) -> None:
    _execute(db, _FIRST_SCHEMA)


@MIGRATIONS()
def m002_community(db: Database) -> None:
    _execute(db, COMMUNITY_SCHEMA)


@MIGRATIONS()
def m003_operations(db: Database) -> None:
    _execute(db, OPERATIONS_SCHEMA)
