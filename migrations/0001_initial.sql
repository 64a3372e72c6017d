-- Times are milliseconds since 1970. A topic of 0 is the chat itself. Columns described as JSON are the host's.

CREATE TABLE chats (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL -- JSON
) STRICT;

-- Groups that became supergroups.
CREATE TABLE moved_chats (
    old INTEGER PRIMARY KEY,
    new INTEGER NOT NULL
) STRICT;
CREATE INDEX moved_chats_by_new ON moved_chats (new);

-- The only place where a player's name is kept.
CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

-- Open tables. An id is never used again, and passes to the finished game.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    cho INTEGER,
    han INTEGER,
    due INTEGER, -- the next deadline, in the bot's own time (see uptime)
    state TEXT NOT NULL, -- JSON
    UNIQUE (chat, topic)
) STRICT;
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;

-- Finished games. A seat with neither a person nor a level is someone who asked to be forgotten.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    cho INTEGER,
    han INTEGER,
    cho_level INTEGER,
    han_level INTEGER,
    given INTEGER NOT NULL,
    winner TEXT,
    reason TEXT, -- null for a cancelled game
    rated INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    start TEXT NOT NULL,
    rules TEXT NOT NULL,
    notes TEXT NOT NULL, -- JSON
    moves TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_chat ON games (chat, ended_at);
CREATE INDEX games_by_cho ON games (cho, chat);
CREATE INDEX games_by_han ON games (han, chat);

CREATE TABLE ratings (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    PRIMARY KEY (chat, person)
) STRICT, WITHOUT ROWID;

CREATE TABLE solved_exercises (
    person INTEGER NOT NULL,
    exercise INTEGER NOT NULL,
    PRIMARY KEY (person, exercise)
) STRICT, WITHOUT ROWID;

CREATE TABLE reports (
    id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;

CREATE TABLE daily_puzzles (
    chat INTEGER PRIMARY KEY,
    topic INTEGER NOT NULL,
    due INTEGER NOT NULL
) STRICT;

-- Replies not yet sent, and work not yet done. A row goes when it is.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    payload TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX outbox_by_chat ON outbox (chat);

CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    payload TEXT NOT NULL -- JSON
) STRICT;

-- Small things remembered about a place for a while: its latest board and card, a puzzle, a person's exercise.
CREATE TABLE memos (
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    person INTEGER NOT NULL, -- 0 for the whole place
    name TEXT NOT NULL,
    value TEXT NOT NULL, -- JSON
    expires INTEGER NOT NULL,
    PRIMARY KEY (chat, topic, person, name)
) STRICT, WITHOUT ROWID;

-- Imported records, kept for a while.
CREATE TABLE files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL,
    at INTEGER NOT NULL
) STRICT;

CREATE TABLE file_games (
    file INTEGER NOT NULL REFERENCES files (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    game TEXT NOT NULL, -- JSON
    PRIMARY KEY (file, number)
) STRICT;

CREATE TABLE seen_updates (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT;

-- The chat service's names for pictures that never change.
CREATE TABLE uploads (
    hash BLOB PRIMARY KEY,
    file TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- For each front door: when it last heard from its service, and how long it has been cut off in all.
CREATE TABLE uptime (
    door INTEGER PRIMARY KEY, -- the lowest of its chat ids
    heard INTEGER NOT NULL,
    lost INTEGER NOT NULL
) STRICT;

-- The local chat's messages.
CREATE TABLE transcript (
    id INTEGER PRIMARY KEY,
    message TEXT NOT NULL -- JSON
) STRICT;
