-- An id of a chat or a person had its door in the top bits of one number. It becomes text: `telegram:-100`, `local:0`.
-- SQLite cannot change a column's type, so each table that holds such an id is made anew, with its columns in the same order.

-- Each door's range of numbers. An id's text is its door's name and its distance from the base.
CREATE TEMPORARY TABLE doors AS
    WITH named (number, name) AS (VALUES (0, 'telegram'), (1, 'local'), (2, 'guest')),
        based AS (SELECT *, number << 60 AS base FROM named UNION SELECT *, -(number << 60) FROM named)
    SELECT *, name || ':' AS prefix, base - (1 << 59) AS low, base + (1 << 59) AS high FROM based;

-- Ids inside JSON, which are replaced one at a time.
CREATE TEMPORARY TABLE documents AS
    SELECT 'tables' AS source, id, state AS json, ' person opener inviter kept_for user ' AS keys FROM tables
    UNION ALL SELECT 'contests', id, state, ' organiser user ' FROM contests
    UNION ALL SELECT 'outbox', id, payload, ' origin owner awaited ' FROM outbox
    UNION ALL SELECT 'inbox', id, payload, ' id migrated left ' FROM inbox
    UNION ALL SELECT 'jobs', id, payload, ' id ' FROM jobs
    UNION ALL SELECT 'memos', json_array(chat, topic, person), value, ' user ' FROM memos WHERE name = 'results';
DELETE FROM documents WHERE NOT json_valid(json);
CREATE TEMPORARY TABLE found (source, id, step, path, new, PRIMARY KEY (source, id, step));
INSERT INTO found
    SELECT source, documents.id, row_number() OVER (PARTITION BY source, documents.id), fullkey, prefix || (atom - base)
    FROM documents, json_tree(documents.json) JOIN doors ON atom BETWEEN low AND high
    WHERE type = 'integer' AND (instr(keys, ' ' || key || ' ') OR path LIKE '%.voters' OR path LIKE '%.lingering.players');
CREATE TEMPORARY TABLE rewritten AS
    WITH RECURSIVE steps (source, id, step, json) AS (
        SELECT source, id, 0, json FROM documents
        UNION ALL SELECT source, id, found.step, json_replace(json, path, new)
            FROM steps JOIN found USING (source, id) WHERE found.step = steps.step + 1
    ) SELECT source, id, max(step), json FROM steps GROUP BY source, id;
UPDATE tables SET state = json FROM rewritten WHERE source = 'tables' AND rewritten.id = tables.id;
UPDATE contests SET state = json FROM rewritten WHERE source = 'contests' AND rewritten.id = contests.id;
UPDATE outbox SET payload = json FROM rewritten WHERE source = 'outbox' AND rewritten.id = outbox.id;
UPDATE inbox SET payload = json FROM rewritten WHERE source = 'inbox' AND rewritten.id = inbox.id;
UPDATE jobs SET payload = json FROM rewritten WHERE source = 'jobs' AND rewritten.id = jobs.id;
UPDATE memos SET value = json FROM rewritten WHERE name = 'results' AND id = json_array(chat, topic, person);

-- A memo of one of the bot's messages holds its chat and its number.
UPDATE memos SET value = json_array(prefix || ((value ->> 0) - base), value ->> 1) FROM doors
    WHERE substr(memos.name, 1, instr(memos.name || '-', '-') - 1) IN
        ('board', 'card', 'pinned', 'question', 'review', 'viewer', 'tally', 'league', 'knockout', 'counter', 'pick', 'post')
    AND CASE WHEN json_valid(value) THEN value ->> 0 BETWEEN low AND high END;

-- Mentions in messages. The local chat has twelve people.
UPDATE outbox SET payload = replace(payload, '<a href=\"user:', '<a href=\"user:telegram:') WHERE chat > -(1 << 59);
UPDATE outbox SET payload = (
    WITH RECURSIVE steps (number, text) AS (SELECT 0, payload UNION ALL
        SELECT number + 1, replace(text, 'user:' || ((1 << 60) + number), 'user:local:' || number) FROM steps WHERE number < 12
    ) SELECT text FROM steps WHERE number = 12
) WHERE instr(payload, 'user:1152921504');
UPDATE transcript SET message = (
    WITH RECURSIVE steps (number, text) AS (SELECT 0, message UNION ALL
        SELECT number + 1, replace(text, 'user:' || ((1 << 60) + number), 'user:local:' || number) FROM steps WHERE number < 12
    ) SELECT text FROM steps WHERE number = 12
) WHERE instr(message, 'user:1152921504');

-- This table is changed in place, because dropping it would drop its games.
ALTER TABLE files RENAME COLUMN chat TO old_chat;
ALTER TABLE files ADD COLUMN chat TEXT NOT NULL DEFAULT '';
UPDATE files SET chat = coalesce((SELECT prefix || (old_chat - base) FROM doors WHERE old_chat BETWEEN low AND high), '');
ALTER TABLE files DROP COLUMN old_chat;

DROP VIEW listed_games;

ALTER TABLE chats RENAME TO old_chats;
CREATE TABLE chats (id TEXT PRIMARY KEY, settings TEXT NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO chats SELECT prefix || (id - base), settings FROM old_chats LEFT JOIN doors ON id BETWEEN low AND high;
DROP TABLE old_chats;

-- Chats that have a new id, such as groups that became supergroups.
ALTER TABLE moved_chats RENAME TO old_migrated_chats;
CREATE TABLE migrated_chats (
    old TEXT PRIMARY KEY, new TEXT NOT NULL, at INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
INSERT INTO migrated_chats SELECT (SELECT prefix || (old - base) FROM doors WHERE old BETWEEN low AND high),
    (SELECT prefix || (new - base) FROM doors WHERE new BETWEEN low AND high), at FROM old_migrated_chats;
DROP TABLE old_migrated_chats;

-- The only place where a person's name is kept.
ALTER TABLE people RENAME TO old_people;
CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO people SELECT prefix || (id - base), old_people.name
    FROM old_people LEFT JOIN doors ON id BETWEEN low AND high;
DROP TABLE old_people;

-- People who play in a browser. Of their secrets only digests are kept.
ALTER TABLE guests RENAME TO old_guests;
CREATE TABLE guests (
    id TEXT PRIMARY KEY, secret TEXT NOT NULL, transfer TEXT, transfer_expires INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
INSERT INTO guests SELECT prefix || (id - base), secret, transfer, transfer_expires
    FROM old_guests LEFT JOIN doors ON id BETWEEN low AND high;
DROP TABLE old_guests;

-- Open tables. `due` and the times in `state` are in the own time of `door`.
ALTER TABLE tables RENAME TO old_tables;
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT, door TEXT NOT NULL, cho TEXT, han TEXT, due INTEGER, state TEXT NOT NULL
) STRICT;
INSERT INTO tables SELECT id, (SELECT name FROM doors WHERE number = door),
    (SELECT prefix || (cho - base) FROM doors WHERE cho BETWEEN low AND high),
    (SELECT prefix || (han - base) FROM doors WHERE han BETWEEN low AND high), due, state FROM old_tables;

ALTER TABLE table_places RENAME TO old_table_places;
CREATE TABLE table_places (
    table_id INTEGER NOT NULL, chat TEXT NOT NULL, topic INTEGER NOT NULL, UNIQUE (chat, topic, table_id)
) STRICT;
INSERT INTO table_places SELECT table_id, prefix || (chat - base), topic
    FROM old_table_places LEFT JOIN doors ON chat BETWEEN low AND high ORDER BY old_table_places.rowid;
DROP TABLE old_table_places;

-- How the touch board finds a table, and the game that it became.
ALTER TABLE boards RENAME TO old_boards;
CREATE TABLE boards (
    table_id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, invitation TEXT UNIQUE, version INTEGER NOT NULL DEFAULT 0,
    rematch INTEGER, rematch_wanted_by TEXT
) STRICT;
INSERT INTO boards SELECT table_id, key, invitation, version, rematch, prefix || (rematch_wanted_by - base)
    FROM old_boards LEFT JOIN doors ON rematch_wanted_by BETWEEN low AND high;
DROP TABLE old_boards;

-- Finished games. Each has the id of its table.
ALTER TABLE games RENAME TO old_games;
CREATE TABLE games (
    id INTEGER PRIMARY KEY, chat TEXT NOT NULL, topic INTEGER NOT NULL, cho TEXT, han TEXT, cho_level INTEGER,
    han_level INTEGER, given INTEGER NOT NULL, winner TEXT, reason TEXT, rated INTEGER NOT NULL,
    ended_at INTEGER NOT NULL, start TEXT NOT NULL, rules TEXT NOT NULL, notes TEXT NOT NULL, moves TEXT NOT NULL,
    cho_crowd INTEGER, han_crowd INTEGER
) STRICT;
INSERT INTO games SELECT id, (SELECT prefix || (chat - base) FROM doors WHERE chat BETWEEN low AND high), topic,
    (SELECT prefix || (cho - base) FROM doors WHERE cho BETWEEN low AND high),
    (SELECT prefix || (han - base) FROM doors WHERE han BETWEEN low AND high), cho_level, han_level, given, winner,
    reason, rated, ended_at, start, rules, notes, moves, cho_crowd, han_crowd FROM old_games;

ALTER TABLE game_places RENAME TO old_game_places;
CREATE TABLE game_places (
    game INTEGER NOT NULL REFERENCES games (id), chat TEXT NOT NULL, topic INTEGER NOT NULL, PRIMARY KEY (chat, game)
) STRICT, WITHOUT ROWID;
INSERT INTO game_places SELECT game, prefix || (chat - base), topic
    FROM old_game_places LEFT JOIN doors ON chat BETWEEN low AND high;
DROP TABLE old_game_places;
DROP TABLE old_games;

ALTER TABLE ratings RENAME TO old_ratings;
CREATE TABLE ratings (
    chat TEXT NOT NULL, person TEXT NOT NULL, rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL,
    wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL, PRIMARY KEY (chat, person)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings SELECT (SELECT prefix || (chat - base) FROM doors WHERE chat BETWEEN low AND high),
    (SELECT prefix || (person - base) FROM doors WHERE person BETWEEN low AND high), rating, deviation, volatility,
    wins, losses, draws FROM old_ratings;
DROP TABLE old_ratings;

-- Leagues and knockouts.
ALTER TABLE contests RENAME TO old_contests;
CREATE TABLE contests (
    id INTEGER PRIMARY KEY AUTOINCREMENT, chat TEXT NOT NULL, topic INTEGER NOT NULL, format TEXT NOT NULL, due INTEGER,
    ended_at INTEGER, state TEXT NOT NULL
) STRICT;
INSERT INTO contests SELECT id, prefix || (chat - base), topic, format, due, ended_at, state
    FROM old_contests LEFT JOIN doors ON chat BETWEEN low AND high;

ALTER TABLE contest_people RENAME TO old_contest_people;
CREATE TABLE contest_people (
    contest INTEGER NOT NULL, person TEXT NOT NULL, PRIMARY KEY (contest, person)
) STRICT, WITHOUT ROWID;
INSERT INTO contest_people SELECT contest, prefix || (person - base)
    FROM old_contest_people LEFT JOIN doors ON person BETWEEN low AND high;
DROP TABLE old_contest_people;

ALTER TABLE solved_exercises RENAME TO old_solved_exercises;
CREATE TABLE solved_exercises (
    person TEXT NOT NULL, exercise INTEGER NOT NULL, PRIMARY KEY (person, exercise)
) STRICT, WITHOUT ROWID;
INSERT INTO solved_exercises SELECT prefix || (person - base), exercise
    FROM old_solved_exercises LEFT JOIN doors ON person BETWEEN low AND high;
DROP TABLE old_solved_exercises;

ALTER TABLE daily_puzzles RENAME TO old_daily_puzzles;
CREATE TABLE daily_puzzles (chat TEXT PRIMARY KEY, topic INTEGER NOT NULL, due INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO daily_puzzles SELECT prefix || (chat - base), topic, due
    FROM old_daily_puzzles LEFT JOIN doors ON chat BETWEEN low AND high;
DROP TABLE old_daily_puzzles;

ALTER TABLE study_keys RENAME TO old_study_keys;
CREATE TABLE study_keys (
    key TEXT PRIMARY KEY, chat TEXT NOT NULL, topic INTEGER NOT NULL, game TEXT NOT NULL, UNIQUE (chat, topic, game)
) STRICT, WITHOUT ROWID;
INSERT INTO study_keys SELECT key, prefix || (chat - base), topic, game
    FROM old_study_keys LEFT JOIN doors ON chat BETWEEN low AND high;
DROP TABLE old_study_keys;

-- `person` is empty for a memo of the whole place.
ALTER TABLE memos RENAME TO old_memos;
CREATE TABLE memos (
    chat TEXT NOT NULL, topic INTEGER NOT NULL, person TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,
    expires INTEGER NOT NULL, PRIMARY KEY (chat, topic, person, name)
) STRICT, WITHOUT ROWID;
INSERT INTO memos SELECT (SELECT prefix || (chat - base) FROM doors WHERE chat BETWEEN low AND high), topic,
    iif(person = 0, '', (SELECT prefix || (person - base) FROM doors WHERE person BETWEEN low AND high)), name,
    value, expires FROM old_memos;
DROP TABLE old_memos;

ALTER TABLE outbox RENAME TO old_outbox;
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT, chat TEXT NOT NULL, topic INTEGER NOT NULL, payload TEXT NOT NULL,
    lane INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO outbox SELECT id, prefix || (chat - base), topic, payload, lane
    FROM old_outbox LEFT JOIN doors ON chat BETWEEN low AND high;

ALTER TABLE inbox RENAME TO old_inbox;
CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT, chat TEXT NOT NULL, topic INTEGER NOT NULL, payload TEXT NOT NULL,
    lane INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO inbox SELECT id, prefix || (chat - base), topic, payload, lane
    FROM old_inbox LEFT JOIN doors ON chat BETWEEN low AND high;

ALTER TABLE jobs RENAME TO old_jobs;
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, chat TEXT NOT NULL, topic INTEGER NOT NULL, payload TEXT NOT NULL,
    lane INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO jobs SELECT id, prefix || (chat - base), topic, payload, lane
    FROM old_jobs LEFT JOIN doors ON chat BETWEEN low AND high;

ALTER TABLE set_aside RENAME TO old_set_aside;
CREATE TABLE set_aside (
    id INTEGER PRIMARY KEY, queue TEXT NOT NULL, chat TEXT NOT NULL, payload TEXT NOT NULL, at INTEGER NOT NULL
) STRICT;
INSERT INTO set_aside SELECT id, queue, prefix || (chat - base), payload, at
    FROM old_set_aside LEFT JOIN doors ON chat BETWEEN low AND high;
DROP TABLE old_set_aside;

ALTER TABLE seen_updates RENAME TO old_seen_updates;
CREATE TABLE seen_updates (
    door TEXT NOT NULL, id INTEGER NOT NULL, at INTEGER NOT NULL, PRIMARY KEY (door, id)
) STRICT, WITHOUT ROWID;
INSERT INTO seen_updates SELECT 'telegram', id, at FROM old_seen_updates;
DROP TABLE old_seen_updates;

ALTER TABLE uptime RENAME TO old_uptime;
CREATE TABLE uptime (door TEXT PRIMARY KEY, heard INTEGER NOT NULL, lost INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO uptime SELECT (SELECT name FROM doors WHERE number = door), heard, lost FROM old_uptime;
DROP TABLE old_uptime;

-- An id that was used once is never used again.
DELETE FROM sqlite_sequence WHERE 'old_' || name IN (SELECT name FROM sqlite_sequence);
UPDATE sqlite_sequence SET name = substr(name, 5) WHERE name GLOB 'old_*';
DROP TABLE old_tables;
DROP TABLE old_contests;
DROP TABLE old_outbox;
DROP TABLE old_inbox;
DROP TABLE old_jobs;
DROP TABLE doors;
DROP TABLE documents;
DROP TABLE found;
DROP TABLE rewritten;

CREATE INDEX migrated_chats_by_new ON migrated_chats (new);
CREATE INDEX tables_by_due ON tables (door, due) WHERE due IS NOT NULL;
CREATE INDEX games_by_chat ON games (chat, ended_at);
CREATE INDEX games_by_cho ON games (cho, chat);
CREATE INDEX games_by_han ON games (han, chat);
CREATE INDEX outbox_by_chat ON outbox (chat);
CREATE INDEX table_places_by_table ON table_places (table_id);
CREATE INDEX game_places_by_game ON game_places (game);
CREATE INDEX contests_by_chat ON contests (chat, topic, format);
CREATE INDEX contests_by_due ON contests (due) WHERE due IS NOT NULL;
