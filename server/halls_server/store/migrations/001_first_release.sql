CREATE TABLE heartbeat (alive_ms BIGINT NOT NULL);
INSERT INTO heartbeat VALUES (0);

CREATE TABLE nodes (id BIGINT PRIMARY KEY, edition TEXT NOT NULL);

CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);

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
    last_command BIGINT NOT NULL DEFAULT 0,
    look TEXT NOT NULL DEFAULT '{}',
    is_deleted BOOLEAN NOT NULL DEFAULT FALSE,
    ban TEXT,
    is_evicted BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX accounts_evicted ON accounts (id) WHERE is_evicted;
CREATE INDEX accounts_owning ON accounts (id) WHERE is_owner;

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

CREATE TABLE guilds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT UNIQUE,
    founded_ms BIGINT NOT NULL,
    treasury BIGINT NOT NULL DEFAULT 0,
    level BIGINT NOT NULL DEFAULT 0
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
    guild_id BIGINT REFERENCES guilds (id),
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
    node BIGINT,
    is_watched BOOLEAN NOT NULL DEFAULT FALSE,
    inputs_after BIGINT,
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
CREATE INDEX runs_in_play ON runs (inputs_after) WHERE inputs_after IS NOT NULL;
CREATE INDEX runs_by_rival ON runs (rival_run_id) WHERE rival_run_id IS NOT NULL;
CREATE INDEX runs_by_game ON runs (account_id, game, finished_ms) WHERE finished_ms IS NOT NULL;

CREATE TABLE run_counts (
    account_id BIGINT NOT NULL REFERENCES accounts (id),
    game TEXT NOT NULL,
    finished BIGINT NOT NULL,
    PRIMARY KEY (account_id, game)
);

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
CREATE INDEX entries_by_run ON entries (run_id);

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
CREATE INDEX ratings_by_account ON ratings (account_id);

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
CREATE INDEX ledger_by_account ON ledger (account_id, game);
CREATE INDEX ledger_idle ON ledger (account_id, at_ms) WHERE reason = 'idle';
CREATE INDEX ledger_by_run ON ledger (run_id) WHERE run_id IS NOT NULL;

CREATE TABLE presence (
    account_id BIGINT PRIMARY KEY REFERENCES accounts (id),
    name_key TEXT NOT NULL,
    node BIGINT NOT NULL,
    connection TEXT NOT NULL
);
CREATE INDEX presence_by_name ON presence (name_key);
CREATE INDEX presence_by_node ON presence (node);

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
CREATE INDEX season_ranks_by_account ON season_ranks (account_id, season, game);

CREATE TABLE audit_log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at_ms BIGINT NOT NULL,
    actor TEXT NOT NULL,
    action TEXT NOT NULL,
    subject TEXT NOT NULL,
    detail TEXT NOT NULL
);
