"""The tables of the third migration."""

OPERATIONS_SCHEMA = """
ALTER TABLE accounts ADD COLUMN ban TEXT;
ALTER TABLE accounts ADD COLUMN is_evicted BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX accounts_evicted ON accounts (id) WHERE is_evicted;
CREATE INDEX accounts_owning ON accounts (id) WHERE is_owner;

ALTER TABLE runs ADD COLUMN inputs_after BIGINT;
UPDATE runs SET inputs_after = 0 WHERE slot IS NOT NULL;
CREATE INDEX runs_in_play ON runs (inputs_after) WHERE inputs_after IS NOT NULL;

CREATE INDEX runs_by_game ON runs (account_id, game, finished_ms) WHERE finished_ms IS NOT NULL;
CREATE TABLE run_counts (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    finished BIGINT NOT NULL,
    PRIMARY KEY (account_id, game)
);
INSERT INTO run_counts
SELECT account_id, game, count(*) FROM runs WHERE finished_ms IS NOT NULL GROUP BY account_id, game;

CREATE TABLE invite (sign_up_key TEXT NOT NULL);

CREATE TABLE audit_log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at_ms BIGINT NOT NULL,
    actor TEXT NOT NULL,
    action TEXT NOT NULL,
    subject TEXT NOT NULL,
    detail TEXT NOT NULL
)
"""
