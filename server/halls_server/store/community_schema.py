"""The tables of the second migration."""

COMMUNITY_SCHEMA = """
ALTER TABLE accounts ADD COLUMN look TEXT NOT NULL DEFAULT '{}';
ALTER TABLE accounts ADD COLUMN is_deleted BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX ledger_idle ON ledger (account_id, at_ms) WHERE reason = 'idle';
CREATE INDEX ledger_by_run ON ledger (run_id) WHERE run_id IS NOT NULL;
CREATE INDEX entries_by_run ON entries (run_id);
CREATE INDEX ratings_by_account ON ratings (account_id);
CREATE INDEX runs_by_rival ON runs (rival_run_id) WHERE rival_run_id IS NOT NULL;

CREATE TABLE presence (
    account_id BIGINT PRIMARY KEY REFERENCES accounts (id),
    name_key TEXT NOT NULL,
    connection TEXT NOT NULL
);
CREATE INDEX presence_by_name ON presence (name_key);

CREATE TABLE friends (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    friend_id BIGINT NOT NULL REFERENCES accounts (id),
    PRIMARY KEY (account_id, friend_id)
);
CREATE INDEX friends_by_friend ON friends (friend_id);

CREATE TABLE mutes (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    muted_id BIGINT NOT NULL REFERENCES accounts (id),
    PRIMARY KEY (account_id, muted_id)
);
CREATE INDEX mutes_by_muted ON mutes (muted_id);

CREATE TABLE chat (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room BIGINT NOT NULL,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    text TEXT NOT NULL,
    at_ms BIGINT NOT NULL
);
CREATE INDEX chat_by_room ON chat (room, id);
CREATE INDEX chat_by_account ON chat (account_id);

CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    kind TEXT NOT NULL,
    at_ms BIGINT NOT NULL,
    sender_id BIGINT REFERENCES accounts (id),
    subject TEXT NOT NULL,
    amount BIGINT NOT NULL
);
CREATE INDEX notices_by_account ON notices (account_id, id);
CREATE INDEX notices_by_sender ON notices (sender_id) WHERE sender_id IS NOT NULL;

CREATE TABLE guilds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT UNIQUE,
    founded_ms BIGINT NOT NULL,
    treasury BIGINT NOT NULL DEFAULT 0,
    level BIGINT NOT NULL DEFAULT 0
);
ALTER TABLE challenges ADD COLUMN guild_id BIGINT REFERENCES guilds (id);

CREATE TABLE members (
    account_id BIGINT PRIMARY KEY REFERENCES accounts (id),
    guild_id BIGINT NOT NULL REFERENCES guilds (id),
    role TEXT NOT NULL,
    joined_ms BIGINT NOT NULL,
    given BIGINT NOT NULL
);
CREATE INDEX members_by_guild ON members (guild_id);

CREATE TABLE invitations (
    guild_id BIGINT NOT NULL REFERENCES guilds (id),
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    PRIMARY KEY (guild_id, account_id)
);
CREATE INDEX invitations_by_account ON invitations (account_id);

CREATE TABLE listings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    holding TEXT NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    words TEXT NOT NULL,
    amount BIGINT NOT NULL,
    price BIGINT NOT NULL,
    expires_ms BIGINT NOT NULL,
    status TEXT NOT NULL,
    buyer_id BIGINT REFERENCES accounts (id),
    proceeds BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX listings_by_seller ON listings (seller_id, game, id);
CREATE INDEX listings_open ON listings (expires_ms) WHERE status = 'open';

CREATE TABLE partners (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    partner_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    era BIGINT NOT NULL,
    PRIMARY KEY (account_id, partner_id, game)
);

CREATE TABLE seasons (number BIGINT PRIMARY KEY, opens_ms BIGINT NOT NULL, closes_ms BIGINT NOT NULL);

CREATE TABLE season_points (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    season BIGINT NOT NULL REFERENCES seasons (number),
    game TEXT NOT NULL,
    points BIGINT NOT NULL,
    day BIGINT NOT NULL,
    day_points BIGINT NOT NULL,
    PRIMARY KEY (account_id, season, game)
);

CREATE TABLE guild_points (
    season BIGINT NOT NULL REFERENCES seasons (number),
    guild_id BIGINT NOT NULL REFERENCES guilds (id),
    points BIGINT NOT NULL,
    PRIMARY KEY (season, guild_id)
);
CREATE INDEX guild_points_in_order ON guild_points (season, points DESC, guild_id);

CREATE TABLE season_ranks (
    season BIGINT NOT NULL REFERENCES seasons (number),
    game TEXT NOT NULL,
    rank BIGINT NOT NULL,
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    mu DOUBLE PRECISION NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    PRIMARY KEY (season, game, rank)
);
CREATE INDEX season_ranks_by_account ON season_ranks (account_id, season, game)
"""
