-- A chat's and a person's id now say which door they are behind (see `chat::ids`). Those stored so far already do.

-- Open tables. An id is never used again, and passes to the finished game.
CREATE TABLE new_tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    door INTEGER NOT NULL, -- whose own time `due` and the times in `state` are in
    cho INTEGER,
    han INTEGER,
    due INTEGER,
    state TEXT NOT NULL -- JSON
) STRICT;
INSERT INTO new_tables (id, door, cho, han, due, state)
SELECT id, chat = -(1 << 60), cho, han, due, state FROM tables;
DELETE FROM sqlite_sequence WHERE name = 'new_tables';
INSERT INTO sqlite_sequence (name, seq) SELECT 'new_tables', seq FROM sqlite_sequence WHERE name = 'tables';

-- Where each table is shown, the place at which it was opened first. A table with none has been set aside.
CREATE TABLE table_places (
    table_id INTEGER NOT NULL,
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    UNIQUE (chat, topic, table_id)
) STRICT;
CREATE INDEX table_places_by_table ON table_places (table_id);
INSERT INTO table_places (table_id, chat, topic) SELECT id, chat, topic FROM tables WHERE chat != 0;

-- A board, a card and a question belong to a table, not to its place.
UPDATE memos SET name = name || '-' || tables.id FROM tables
WHERE (tables.chat, tables.topic) = (memos.chat, memos.topic) AND name IN ('board', 'card', 'pinned', 'question');
UPDATE outbox SET payload = json_set(payload, '$.table', tables.id) FROM tables
WHERE (tables.chat, tables.topic) = (outbox.chat, outbox.topic) AND json_valid(payload);

DROP TABLE tables;
ALTER TABLE new_tables RENAME TO tables;
CREATE INDEX tables_by_due ON tables (door, due) WHERE due IS NOT NULL;

-- The places that showed a finished game, besides the one in `games`.
CREATE TABLE game_places (
    game INTEGER NOT NULL REFERENCES games (id),
    chat INTEGER NOT NULL,
    topic INTEGER NOT NULL,
    PRIMARY KEY (chat, game)
) STRICT, WITHOUT ROWID;

-- Each finished game once for each chat that showed it.
CREATE VIEW listed_games AS
SELECT id, chat, topic, cho, han, cho_level, han_level, given, winner, reason, rated, ended_at, start, rules, notes, moves
FROM games
UNION ALL
SELECT id, game_places.chat, game_places.topic, cho, han, cho_level, han_level, given, winner, reason, rated, ended_at,
    start, rules, notes, moves
FROM game_places JOIN games ON id = game;

UPDATE OR REPLACE uptime SET door = (door = -(1 << 60));
